"""The cannon: a prop that a fighter rides, aims and fires. The stage's `CannonRules` limit it."""

from game.fight import states
from game.fight.data import Box, Move, Shot, Velocity
from game.fight.fighter import Fighter, FighterState
from game.fight.record import FULL_AIM
from game.fight.setup import CannonRules
from game.fight.world import Prop, PropPrompt, World

HIGHEST_ELEVATION = 65  # degrees
AIM_SPEED = 2  # degrees a tick, with the stick all the way
PIVOT_HEIGHT, BARREL_LENGTH, FIREWORK_SPEED = 120, 165, 34

FIRE = Move(
    name="cannon_fire",
    kind="prop",
    command="P",
    ticks=20,
    shot=Shot(
        at=4,
        box=Box(-40, -40, 40, 40),
        speed=Velocity(FIREWORK_SPEED, 0),
        gravity=1,
        damage=70,
        chip=8,
        weight="heavy",
        launch=Velocity(6, 20),
    ),
)


def shots_left(cannon: Prop, rules: CannonRules) -> int | None:
    """The shots that it can fire before it must reload. None if they are endless."""
    if rules.shots is None:
        return None
    return 0 if cannon.cooldown else rules.shots - cannon.fired


def ridden_by(world: World, rider: Fighter) -> Prop:
    assert rider.prop is not None
    return world.props[rider.prop]


def prompt(world: World, cannon: Prop, action: str, x: int) -> PropPrompt:
    rules = world.setup.stage.cannon
    reloaded = 1 - cannon.cooldown / rules.reload if cannon.cooldown else 1.0
    return PropPrompt("cannon", action, x, shots=shots_left(cannon, rules), reloaded=reloaded)


def mount(world: World, rider: Fighter, cannon: Prop) -> None:
    rider.enter(FighterState.CANNON)
    rider.mounted = True
    if not world.setup.stage.cannon.turns:
        rider.facing = cannon.facing


def dismount(world: World, rider: Fighter) -> None:
    """Get off by choice. It takes time, so a rider cannot block an attack on sight."""
    rider.prop, rider.mounted, rider.aim = None, False, 0
    states.stand(rider)
    if recovery := world.setup.stage.cannon.dismount:
        rider.enter(FighterState.LAND, recovery)


def steer(rider: Fighter, cannon: Prop) -> None:
    """One tick of riding: the barrel follows the aim, and the carriage follows the rider."""
    turn = abs(rider.aim) * AIM_SPEED // FULL_AIM or 1
    turn *= (rider.aim > 0) - (rider.aim < 0)
    cannon.elevation = min(HIGHEST_ELEVATION, max(0, cannon.elevation + turn))
    cannon.facing = rider.facing
    if not rider.pushback:  # while it lasts, the rider is still sliding into the seat
        cannon.x = rider.x


def fire(world: World, rider: Fighter) -> tuple[tuple[int, int], Velocity]:
    """Spend a shot. Returns where the firework starts, from the rider's feet, and its speed."""
    cannon, rules = ridden_by(world, rider), world.setup.stage.cannon
    if rules.shots is not None:
        cannon.fired += 1
        if cannon.fired == rules.shots:
            cannon.fired, cannon.cooldown = 0, rules.reload
    up = cannon.elevation
    place = _sine(BARREL_LENGTH, 90 - up), PIVOT_HEIGHT + _sine(BARREL_LENGTH, up)
    return place, Velocity(_sine(FIREWORK_SPEED, 90 - up), _sine(FIREWORK_SPEED, up))


def _sine(length: int, degrees: int) -> int:
    """Bhaskara's approximation, in integers: a float's last digit can differ between machines."""
    product = degrees * (180 - degrees)
    return length * 4 * product // (40500 - product)
