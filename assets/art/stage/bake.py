"""Bakes the sheets of pictures and the sheet of letters."""

from pathlib import Path

from assets.art.stage import (
    effects,
    frame,
    glyphs,
    hud,
    mountain,
    props,
    river,
    scenery,
    sparks,
    widgets,
)
from assets.art.stage.letters import save_letters
from assets.art.stage.packing import Piece, save_sheet

BAKED = Path(__file__).parents[1] / "baked"


def bake_pieces() -> None:
    pieces: dict[str, Piece] = {}
    for module in (glyphs, hud, props, sparks, widgets):
        pieces |= module.pieces()
    save_sheet(pieces, BAKED / "pieces")


def bake_effects() -> None:
    save_sheet(effects.pieces(), BAKED / "effects")


def bake_blurred() -> None:
    """The game draws these with no filtering, which is quicker: none may have fine detail."""
    for name, module in (("scenery", scenery), ("river", river), ("mountain", mountain)):
        save_sheet(module.pieces(), BAKED / name, spread=3)
    soft = {"gate": props.distant_gate(), "parchment": widgets.parchment()}
    save_sheet(soft, BAKED / "soft", spread=3)


def bake_stage() -> None:
    bake_pieces()
    bake_effects()
    bake_blurred()
    save_sheet(frame.pieces(), BAKED / "frame")
    save_letters(BAKED / "letters")
