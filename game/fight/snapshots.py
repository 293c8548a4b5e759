"""Snapshots: the world as immutable values, to be restored. A name stands for each move."""

from typing import Any

from msgspec.structs import astuple

from game.fight.fighter import Fighter
from game.fight.props import move_named
from game.fight.world import Projectile, Prop, World

_FIGHTER_FIELDS = Fighter.__struct_fields__[2:]  # after `data` and `move`


def of_world(world: World) -> tuple[Any, ...]:
    return (
        tuple([(each.move and each.move.name, astuple(each)[2:]) for each in world.fighters]),
        tuple([astuple(each) for each in world.projectiles]),
        tuple([astuple(each) for each in world.props]),
        (world.flash, world.last_attacker, world.lead),
        tuple(world.locked_ticks),
    )


def restore_world(world: World, snapshot: tuple[Any, ...]) -> None:
    fighters, projectiles, props, rest, world.locked_ticks[:] = snapshot
    world.flash, world.last_attacker, world.lead = rest
    for fighter, (move, values) in zip(world.fighters, fighters, strict=True):
        fighter.move = move_named(fighter.data, move) if move else None
        for name, value in zip(_FIGHTER_FIELDS, values, strict=True):
            setattr(fighter, name, value)
    world.projectiles = [
        Projectile(**dict(zip(Projectile.__struct_fields__, each, strict=True)))
        for each in projectiles
    ]
    world.props = [Prop(**dict(zip(Prop.__struct_fields__, each, strict=True))) for each in props]
