"""A fighter put through each move and state alone, tick by tick, with no fight around them."""

from typing import NamedTuple

from msgspec.structs import replace

from game.fight.data import FighterData, Grab, Move
from game.fight.fighter import Fighter, FighterState
from game.storage.puppet_data import PuppetData
from game.view.puppets.attacks import blows

_JUMP_HEIGHT = 200


class Scene(NamedTuple):
    fighters: list[Fighter]  # one for each tick
    captions: dict[int, str]  # for the ticks worth a picture
    animation: str | None = None  # played by name, because no state of the fight shows it


def scenes(data: FighterData, puppet: PuppetData) -> dict[str, Scene]:
    standing = Fighter(data=data, player=0, x=0, facing=1)
    found = {}
    for name, move in data.moves.items():
        found[name] = _move(standing, move)
        if move.grab:
            found[f"{name}_carry"] = _carry(standing, move, move.grab)
        if move.kind == "normal" and move.command == "H":
            found[f"staff_{name}"] = _move(replace(standing, swinging=True), move)
    for name, animation in puppet.animations.items():
        if name not in found:
            found[name] = _animation(standing, name, animation.ticks if animation.keys[1:] else 1)
    return found


def _move(standing: Fighter, move: Move) -> Scene:
    fighter = replace(standing, state=FighterState.MOVE, move=move, stance=move.own_stance)
    fighter.y = _JUMP_HEIGHT if move.stance == "air" else 0
    thrusts = {thrust.at: thrust for thrust in move.travel}
    fighters = []
    for tick in range(move.ticks):
        if tick in thrusts:
            _, fighter.speed_x, fighter.speed_y = thrusts[tick]
        fighter.x += fighter.speed_x
        if move.stance != "air" and fighter.airborne and not fighter.during(move.weightless):
            fighter.y = max(0, fighter.y + fighter.speed_y)
            fighter.speed_y -= fighter.data.gravity
        fighter.state_ticks = tick
        fighters.append(replace(fighter))
    strikes = blows(move)
    if not strikes:
        return Scene(fighters, _evenly(move.ticks))
    first, last = strikes[0], strikes[-1]
    captions = {max(0, first.first - 3): "wind-up", (last.last + 2 * move.ticks) // 3: "recovery"}
    struck = [last.last, *(blow.first for blow in strikes)]
    return Scene(fighters, captions | dict.fromkeys(struck, "strike"))


def _carry(standing: Fighter, move: Move, grab: Grab) -> Scene:
    fighters = [
        replace(standing, state=FighterState.THROWING, move=move, state_ticks=tick)
        for tick in range(grab.carry[-1].at + grab.recovery)
    ]
    return Scene(fighters, {0: "catch"} | {waypoint.at: "" for waypoint in grab.carry})


def _animation(standing: Fighter, name: str, ticks: int) -> Scene:
    return Scene([standing] * ticks, _evenly(ticks), name)


def _evenly(ticks: int) -> dict[int, str]:
    """Four pictures, or eight of something long."""
    count = 8 if ticks > 100 else 4
    return {ticks * number // count: "" for number in range(count)}
