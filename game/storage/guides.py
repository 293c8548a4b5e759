"""`guide.toml`: what a fighter's moves are for, and the combos that are their trials.

It is a file apart from `fighter.toml` because a replay stores all of that one.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from game.fight.data import Data, FighterData, Name
from game.storage.assets import assets_dir
from game.storage.fighters import GIANT, fighter_folder, fighter_names
from game.storage.files import Faults, exists
from game.storage.tables import convert, convert_each, in_small_letters, read_table
from input_core.wording import nearest

FORMAT_VERSION = 1
SIZE_LIMIT = 50_000  # bytes
FILE_NAME = "guide.toml"
MOST_COMBOS = 20
_AS_TYPED = ("use", "title", "input", "tip")

_Sentence = Annotated[str, Meta(max_length=120)]


class MoveNote(Data, frozen=True, kw_only=True):
    name: Name  # the move's
    use: _Sentence


class Combo(Data, frozen=True, kw_only=True):
    title: Annotated[str, Meta(min_length=1, max_length=24)]
    input: Annotated[str, Meta(min_length=1, max_length=200)]  # as `game.combos` reads it
    tip: _Sentence = ""


class Guide(Data, frozen=True, kw_only=True):
    name: Name  # the fighter's
    moves: dict[str, MoveNote] = field(default_factory=dict)
    combos: Annotated[tuple[Combo, ...], Meta(max_length=MOST_COMBOS)] = ()

    def use_of(self, move: str) -> str:
        return self.moves[move].use if move in self.moves else ""


def load_guide(fighter: FighterData) -> Guide:
    """The fighter's guide, if they have one, over the notes on the moves that all have."""
    own = Guide(name=fighter.name)
    has_a_folder = fighter.name in (*fighter_names(), GIANT)
    if has_a_folder and exists(path := fighter_folder(fighter.name) / FILE_NAME):
        own = read_guide(path, fighter)
    common = read_guide_file(assets_dir() / FILE_NAME)
    return replace(own, moves=common.moves | own.moves)


def read_guide(path: Path, fighter: FighterData) -> Guide:
    return replace(read_guide_file(path, fighter.moves), name=fighter.name)


def read_guide_file(path: Path, moves: Collection[str] | None = None) -> Guide:
    """A guide that is no fighter's yet. If `moves` are given, it may speak only of those."""
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path, _AS_TYPED)
    faults, notes = Faults(), table.get("moves")
    if moves is not None and isinstance(notes, dict):
        faults.add(
            f"{path}: move '{move}': the fighter has no such move{nearest(move, moves)}"
            for move in notes
            if move not in moves
        )
    convert_each(table, "move", MoveNote, path, faults)
    with faults.noted():
        guide = convert(table, Guide, "guide", str(path))
    faults.raise_any()
    return guide
