"""Moving the bodies: speed, gravity, pushback, the floor, the walls and each other."""

from game.fight import states
from game.fight.fighter import Fighter, FighterState
from game.fight.world import World

PUSHBACK_EASE = 4  # each tick of pushback covers this fraction of what is left
AIR_SHOVE = 20  # the most that a body is moved in a tick to make room for a falling one


def share(distance: int, parts: int) -> int:
    """Divides, rounding away from zero: `//` would treat left and right differently."""
    return -(-distance // parts) if distance > 0 else distance // parts


def move(world: World, fighter: Fighter) -> int:
    """Advance one tick. Returns the pushback that a wall stopped, for the attacker to take."""
    current = fighter.move
    if current and current.travel and fighter.state is FighterState.MOVE:
        for thrust in current.travel:
            if thrust.at == fighter.state_ticks:
                halted = current.stops and fighter.contact_tick >= 0
                fighter.speed_x = 0 if halted else thrust.forward * fighter.facing
                fighter.speed_y = thrust.up
    if (fighter.y or fighter.speed_y) and not fighter.gripped:
        _fly(world, fighter)
    if not (fighter.speed_x or fighter.pushback):
        return 0
    slid = share(fighter.pushback, PUSHBACK_EASE) if fighter.pushback else 0
    fighter.pushback -= slid
    wanted = fighter.x + fighter.speed_x + slid
    fighter.x = world.inside(wanted)
    return wanted - fighter.x if slid and fighter.recoils else 0


def separate(world: World) -> None:
    """Two bodies that overlap each give half the way, unless one has a wall behind it."""
    first, second = world.fighters
    width = first.data.body.half_width + second.data.body.half_width
    overlap = width - abs(first.x - second.x)
    if overlap <= 0 or _intangible(first) or _intangible(second):
        return
    if not first.push_box().overlaps(second.push_box()):
        return
    left, right = (first, second) if _is_left_of(world, first, second) else (second, first)
    shove = share(overlap, 2)
    if first.y or second.y:
        shove = min(shove, AIR_SHOVE)
    left_x, right_x = left.x - shove, right.x + shove
    off_wall = world.inside(left_x) - left_x + world.inside(right_x) - right_x
    left.x, right.x = left_x + off_wall, right_x + off_wall


def _intangible(fighter: Fighter) -> bool:
    return fighter.gripped or (fighter.move is not None and fighter.during(fighter.move.passes))


def _is_left_of(world: World, first: Fighter, second: Fighter) -> bool:
    if first.x != second.x:
        return first.x < second.x
    if abs(first.x) == world.wall and first.y != second.y:  # a jump cannot steal the corner
        return (first.y < second.y) == (first.x < 0)
    higher = second if second.y > first.y else first
    return (higher is first) == (higher.facing > 0)  # they stay on the side they came from


def _fly(world: World, fighter: Fighter) -> None:
    fighter.y += fighter.speed_y
    if not (fighter.move and fighter.during(fighter.move.weightless)):
        fighter.speed_y -= fighter.data.gravity
    if fighter.y <= 0:
        fighter.y = fighter.speed_y = fighter.speed_x = 0
        _land(world, fighter)


def _land(world: World, fighter: Fighter) -> None:
    if fighter.state is FighterState.JUGGLED:
        fighter.hits_taken = 0
        if fighter.health:
            fighter.enter(FighterState.KNOCKED_DOWN, states.KNOCKED_DOWN_TICKS)
        else:
            fighter.enter(FighterState.KO)
        world.report("knockdown", fighter, weight="heavy")
        return
    world.report("land", fighter)
    if fighter.move and (fighter.move.stance != "air" or fighter.state is FighterState.THROWING):
        return  # a throw, or a leap that began on the ground, plays out its own recovery
    if fighter.landing:
        fighter.enter(FighterState.LAND, fighter.landing)
    else:
        states.stand(fighter)
