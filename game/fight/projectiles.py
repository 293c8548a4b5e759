"""Projectiles (fireballs, fireworks and the thrown staff): their release, flight and hits."""

from game.fight import cannon, props, strikes
from game.fight.data import Move, Shot
from game.fight.events import EventKind, FightEvent
from game.fight.fighter import Fighter
from game.fight.physics import share
from game.fight.strikes import Blow, Contact
from game.fight.world import Projectile, World

_OFF_STAGE = 200  # past a wall, and out of sight


def release(world: World, fighter: Fighter, move: Move, shot: Shot) -> None:
    box = shot.box
    forward, height = share(box.left + box.right, 2), (box.bottom + box.top) // 2
    speed = shot.speed
    if move is cannon.FIRE:
        (forward, height), speed = cannon.fire(world, fighter)
    projectile = Projectile(
        shot=shot,
        name=move.name,
        owner=fighter.player,
        x=fighter.x + forward * fighter.facing,
        y=fighter.y + height,
        facing=fighter.facing,
        speed_x=speed.forward * fighter.facing,
        speed_y=speed.up,
        hits_left=shot.times,
        by_shortcut=fighter.by_shortcut,
        staff=props.part_with_staff(world, fighter) if move is props.STAFF_THROW else None,
    )
    world.projectiles.append(projectile)
    _report(world, "shot", projectile)


def fly(world: World) -> None:
    for projectile in world.projectiles:
        if projectile.rest:
            projectile.rest -= 1
            continue
        if projectile.age:  # it shows where it was let go for one tick
            projectile.x += projectile.speed_x
            projectile.y += projectile.speed_y
            projectile.speed_y -= projectile.shot.gravity
        projectile.age += 1
        if projectile.y <= 0:
            _report(world, "burst", projectile)
        gone = abs(projectile.x) > world.wall + _OFF_STAGE or projectile.y <= 0
        if gone or projectile.age > projectile.shot.active:
            projectile.hits_left = 0


def clash(world: World) -> None:
    """Opposing projectiles cost each other one hit."""
    for ours in world.projectiles:
        for theirs in world.projectiles:
            opposed = ours.owner < theirs.owner and _is_live(ours) and _is_live(theirs)
            if opposed and ours.box().overlaps(theirs.box()):
                x, y = share(ours.x + theirs.x, 2), (ours.y + theirs.y) // 2
                world.events.append(FightEvent("clash", None, "", x, y, "medium"))
                _spend(ours)
                _spend(theirs)


def contact(world: World, owner: Fighter) -> Contact | None:
    """The first of this fighter's projectiles that touches the other."""
    for projectile in world.projectiles:
        if projectile.owner != owner.player or not _is_live(projectile):
            continue
        blow = Blow(
            owner,
            props.move_named(owner.data, projectile.name),
            projectile.shot,
            projectile.box(),
            projectile.facing,
            first=not projectile.connected,
            last=projectile.hits_left == 1,
            by_shortcut=projectile.by_shortcut,
            ranged=True,
        )
        if found := strikes.judge(world, blow):
            projectile.connected = True
            _spend(projectile)
            return found
    return None


def sweep(world: World) -> None:
    """Clears away the spent ones. A staff falls where it stopped, to be picked up again."""
    for projectile in world.projectiles:
        if not projectile.hits_left and projectile.staff is not None:
            props.lay_down(world, projectile.staff, projectile.x)
    world.projectiles = [each for each in world.projectiles if each.hits_left]


def _is_live(projectile: Projectile) -> bool:
    return projectile.hits_left > 0 and not projectile.rest


def _spend(projectile: Projectile) -> None:
    projectile.hits_left -= 1
    projectile.rest = projectile.shot.every


def _report(world: World, kind: EventKind, projectile: Projectile) -> None:
    name, weight = projectile.name, projectile.shot.weight
    world.events.append(
        FightEvent(kind, projectile.owner, name, projectile.x, projectile.y, weight)
    )
