"""Looks up a move's effect and its colour. The picture and the sound both use it."""

from itertools import pairwise

from game.fight.data import Move
from game.fight.fighter import Fighter, FighterState
from game.storage.puppet_data import Dye, Effect, PuppetData
from game.view.kit.style import INK, WHITE, Colour

# Brighter than the HUD's colours, because they must show on a puppet that is in shadow.
_DYES: dict[Dye, Colour] = {
    "vermilion": (236, 52, 30),
    "indigo": (44, 104, 232),
    "jade": (40, 186, 150),
    "ochre": (255, 186, 40),
    "sky": (140, 196, 255),
    "rose": (255, 150, 140),
    "ink": INK,
    "white": WHITE,
}
SIDE_COLOURS = _DYES["vermilion"], _DYES["indigo"]
_PLAIN = Effect(name="plain")


def effect_of(puppet: PuppetData, move: Move | None) -> Effect:
    """The move's own effect, or else the common one for its kind."""
    if move is None:
        return _PLAIN
    return puppet.effects.get(move.name) or puppet.effects.get(f"any_{move.kind}", _PLAIN)


def colour_of(effect: Effect, side: int) -> Colour:
    return SIDE_COLOURS[side] if effect.dye == "side" else _DYES[effect.dye]


def slams_midway(thrower: Fighter) -> bool:
    """Whether a throw beats its victim on the floor on this tick, and then carries on.

    The fight reports only a throw's last slam, which is the one that does the damage.
    """
    if thrower.state is not FighterState.THROWING or not (thrower.move and thrower.move.grab):
        return False
    carry = thrower.move.grab.carry
    return any(
        before.up > 0 and point.up == 0 and point.at == thrower.state_ticks
        for before, point in pairwise(carry[:-1])
    )
