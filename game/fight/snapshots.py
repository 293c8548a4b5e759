"""Snapshots: the world as plain values, to restore or to hash. A name stands for each move.

Replays and scripts store hashes, so a fight that uses nothing new must hash as it always did.
To add state to `Fighter`, `Projectile` or `Prop`, add a field at the END of the class, with a
default that means "not in use". Nothing here changes: snapshots take every field, and the hash
leaves out the added fields at the end that hold their defaults. Never reorder or remove a field.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields

from game.fight.fighter import Fighter
from game.fight.props import move_named
from game.fight.world import Projectile, Prop, World

_FIGHTER_FIELDS = Fighter.__struct_fields__[2:]  # after `data` and `move`
_PROJECTILE_FIELDS = Projectile.__struct_fields__[1:]  # after `shot`


def _defaults_after(kind: type[Struct], last_released: str) -> tuple[Any, ...]:
    """The defaults of the fields that were added after release 1.0.0's last one."""
    added = fields(kind)[kind.__struct_fields__.index(last_released) + 1 :]
    return tuple(field.default for field in added)


_ADDED_TO_FIGHTER = _defaults_after(Fighter, "mounted")
_ADDED_TO_PROJECTILE = _defaults_after(Projectile, "rest")
_ADDED_TO_PROP = _defaults_after(Prop, "swings")


def of_world(world: World) -> tuple[Any, ...]:
    return (
        tuple([(each.move and each.move.name, astuple(each)[2:]) for each in world.fighters]),
        tuple([astuple(each)[1:] for each in world.projectiles]),
        tuple([astuple(each) for each in world.props]),
        (world.flash, world.last_attacker, world.lead),
        tuple(world.locked_ticks),
    )


def hashed(snapshot: tuple[Any, ...]) -> tuple[Any, ...]:
    """The part of a world's snapshot that goes into the state hash."""
    # The lock clocks run after every blow, so hashing them would change the hashes in old scripts.
    fighters, projectiles, props, rest, _ = snapshot
    return (
        [(move, _without_unused(values, _ADDED_TO_FIGHTER)) for move, values in fighters],
        [_without_unused(values, _ADDED_TO_PROJECTILE) for values in projectiles],
        [_without_unused(values, _ADDED_TO_PROP) for values in props],
        rest,
    )


def _without_unused(values: tuple[Any, ...], added_defaults: tuple[Any, ...]) -> tuple[Any, ...]:
    for default in reversed(added_defaults):
        if values[-1] != default:
            break
        values = values[:-1]
    return values


def restore_world(world: World, snapshot: tuple[Any, ...]) -> None:
    fighters, projectiles, props, rest, world.locked_ticks[:] = snapshot
    world.flash, world.last_attacker, world.lead = rest
    for fighter, (move, values) in zip(world.fighters, fighters, strict=True):
        fighter.move = move_named(fighter.data, move) if move else None
        for name, value in zip(_FIGHTER_FIELDS, values, strict=True):
            setattr(fighter, name, value)
    world.projectiles = [_projectile(world, values) for values in projectiles]
    world.props = [Prop(**dict(zip(Prop.__struct_fields__, each, strict=True))) for each in props]


def _projectile(world: World, values: tuple[Any, ...]) -> Projectile:
    state = dict(zip(_PROJECTILE_FIELDS, values, strict=True))
    shot = move_named(world.fighters[state["owner"]].data, state["name"]).shot
    assert shot is not None
    return Projectile(shot=shot, **state)
