"""Repel, the defence that every fighter has: it turns a projectile, or pushes an attacker off.

It is added to a fighter's moves as they load. So a replay carries it, and an older replay has none.
"""

from msgspec.structs import replace

from game.fight import props
from game.fight.data import Box, FighterData, Move, TickRange
from game.fight.events import FightEvent
from game.fight.fighter import IN_HITSTUN, Fighter, FighterState
from game.fight.world import Projectile, World

REPEL = Move(name="repel", kind="defence", command="K+H", shortcut=1, ticks=26)
ACTIVE = TickRange(0, 17)
BOX = Box(0, 0, 220, 400)
PUSH = 260
FREEZE_TICKS = 8


def with_defence(fighter: FighterData) -> FighterData:
    """The fighter with Repel. A move of their own keeps that name, if it has it."""
    if fighter.defence:
        return fighter
    name = REPEL.name
    while name in fighter.moves:
        name = f"shared_{name}"
    return replace(fighter, moves={**fighter.moves, name: replace(REPEL, name=name)})


def repel(world: World) -> None:
    """Let each defence act. It runs before the strikes, so it beats one on the same tick."""
    pushing = []
    for fighter in world.fighters:
        if fighter.move and fighter.move.kind == "defence" and fighter.during(ACTIVE):
            box = BOX.placed(fighter.x, fighter.y, fighter.facing)
            other = world.other(fighter)
            for each in world.projectiles:
                if each.owner == other.player and each.box().overlaps(box):
                    _turn(world, each, fighter, fighter.move)
            if not fighter.spent and _can_be_pushed(other) and other.body_box().overlaps(box):
                pushing.append((fighter, fighter.move.ticks - fighter.state_ticks))
    for fighter, ticks in pushing:  # only now, so that two defences push each other
        _push_off(world, fighter, ticks)


def _turn(world: World, projectile: Projectile, fighter: Fighter, move: Move) -> None:
    """Send it back the way it came, as this fighter's own. A super cannot be turned."""
    if props.move_named(world.other(fighter).data, projectile.name).kind == "super":
        return
    projectile.owner, projectile.name, projectile.age = fighter.player, move.name, 1
    projectile.facing = -projectile.facing
    projectile.speed_x, projectile.speed_y = -projectile.speed_x, -projectile.speed_y
    world.events.append(FightEvent("repel", fighter.player, "", projectile.x, projectile.y))


def _can_be_pushed(fighter: Fighter) -> bool:
    if fighter.move and (fighter.move.grab or fighter.move.kind == "super"):
        return False
    is_helpless = fighter.state in IN_HITSTUN or fighter.state is FighterState.DIZZY
    return bool(fighter.hurt_boxes()) and not is_helpless


def _push_off(world: World, fighter: Fighter, ticks: int) -> None:
    """The other staggers for as many ticks as the defence has left, so neither is free first."""
    other = world.other(fighter)
    props.let_go(other)
    if other.airborne:
        other.enter(FighterState.FALL)
    else:
        other.enter(FighterState.THROW_BREAK, ticks)
    other.speed_x, other.pushback, other.recoils = 0, PUSH * fighter.facing, True
    fighter.spent = 1
    fighter.hitstop = other.hitstop = FREEZE_TICKS
    between = fighter.x + BOX.right // 2 * fighter.facing
    world.events.append(FightEvent("repel", fighter.player, "", between, BOX.top // 2))
