"""One Use button for four props: the staff, the peach, the gates and the cannon."""

from functools import lru_cache

from game.fight import states
from game.fight.data import FULL_HEALTH, Box, FighterData, Move, Shot, Stun, Velocity
from game.fight.events import FightEvent
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.record import FULL_AIM
from game.fight.setup import PropKind
from game.fight.world import Prop, PropPrompt, World
from input_core.gestures import Candidate, Chooser, HoldDetector

REACH = 120
BEHIND_PENALTY = 30
STEADY_MARGIN = 30
PICK_UP_TICKS = 8
PEACH_HEALTH = 150
GATE_TICKS = 40
GATE_COOLDOWN_TICKS = 300
HIGHEST_ELEVATION = 65  # degrees
AIM_SPEED = 2  # degrees a tick, with the stick all the way
PIVOT_HEIGHT, BARREL_LENGTH, FIREWORK_SPEED = 120, 165, 34

_FURTHEST = REACH + STEADY_MARGIN
_WEIGHTS = {"staff": 3, "peach": 2, "cannon": 1, "gate": 0}
_ACTIONS = {"staff": "Take", "peach": "Eat", "cannon": "Mount", "gate": "Enter"}
_PROMPTED = FREE | {FighterState.MOVE, FighterState.LAND, FighterState.EATING}

# The moves that every fighter has through the props.
USE = Move(name="use", kind="prop", command="use", ticks=1)
STAFF_THROW = Move(
    name="staff_throw",
    kind="prop",
    ticks=26,
    shot=Shot(
        at=9,
        box=Box(40, 190, 260, 240),
        speed=Velocity(20, 0),
        damage=80,
        chip=10,
        weight="medium",
        stun=Stun(24, 18),
    ),
)
CANNON_FIRE = Move(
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
SHARED_MOVES = {move.name: move for move in (USE, STAFF_THROW, CANNON_FIRE)}


def move_named(fighter: FighterData, name: str) -> Move:
    return SHARED_MOVES.get(name) or fighter.moves[name]


def choose(world: World) -> None:
    """Which prop each player's Use would take. It is never the same one for both."""
    for fighter in world.fighters:
        fighter.chosen_prop = _choice(world, fighter)
    first, second = world.fighters
    if first.chosen_prop is not None and first.chosen_prop == second.chosen_prop:
        x = world.props[first.chosen_prop].x
        for fighter in world.fighters:
            if abs(fighter.x - x) >= abs(world.other(fighter).x - x):
                fighter.chosen_prop = None  # the nearer one keeps it


def prompt(world: World, fighter: Fighter, hold: HoldDetector) -> PropPrompt | None:
    if fighter.mounted:
        return PropPrompt("cannon", "Leave", fighter.x)
    if fighter.staff is not None:
        return PropPrompt("staff", "Throw", fighter.x)
    if fighter.chosen_prop is None:
        return None
    prop = world.props[fighter.chosen_prop]
    held = (hold.elapsed_ticks or 0) if fighter.state is FighterState.EATING else 0
    needed = hold.ticks if prop.kind == "peach" else 0
    return PropPrompt(prop.kind, _ACTIONS[prop.kind], prop.x, held, needed)


def can_use(fighter: Fighter) -> bool:
    has_a_use = fighter.staff is not None or fighter.chosen_prop is not None
    return fighter.mounted or (has_a_use and fighter.state in FREE)


def use(world: World, fighter: Fighter) -> None:
    if fighter.mounted:
        let_go(fighter)
        states.stand(fighter)
        world.report("use", fighter, "cannon")
    elif fighter.staff is not None:
        world.report("use", fighter, "staff")
        world.start_move(fighter, STAFF_THROW)
    elif fighter.chosen_prop is not None:
        _take_up(world, fighter, fighter.chosen_prop)


def tend(world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
    """One tick of riding, eating or passing."""
    prop = world.props[index]
    if fighter.mounted:
        turn = abs(fighter.aim) * AIM_SPEED // FULL_AIM or 1
        turn *= (fighter.aim > 0) - (fighter.aim < 0)
        prop.elevation = min(HIGHEST_ELEVATION, max(0, prop.elevation + turn))
        prop.facing = fighter.facing
        if not fighter.pushback:  # once they are astride, it rolls wherever they are pushed
            prop.x = fighter.x
    elif fighter.state is FighterState.EATING:
        _eat(world, fighter, prop, hold)
    elif fighter.in_gate and fighter.state_ticks == GATE_TICKS // 2:
        exits = [each for each in world.props if each.kind == "gate"]
        fighter.x = world.inside(max(exits, key=lambda each: abs(each.x - prop.x)).x)
        fighter.pushback = 0


def let_go(fighter: Fighter) -> None:
    """Off the cannon, away from the peach, out of the gate."""
    fighter.prop, fighter.mounted, fighter.aim = None, False, 0


def give_up(fighter: Fighter) -> None:
    """As `let_go`, for a fighter whom no blow has put in another state."""
    busy = fighter.prop is not None and fighter.health > 0
    let_go(fighter)
    if busy:
        states.stand(fighter)


def clear(world: World) -> None:
    for fighter in world.fighters:
        give_up(fighter)
        part_with_staff(world, fighter)
        fighter.chosen_prop, fighter.swinging = None, False
        if fighter.move is STAFF_THROW:
            states.stand(fighter)
    world.projectiles = [each for each in world.projectiles if each.staff is None]
    world.props = []


def muzzle(world: World, fighter: Fighter) -> tuple[tuple[int, int], Velocity]:
    """Where a firework leaves the cannon, from its rider's feet, and how fast."""
    assert fighter.prop is not None
    up = world.props[fighter.prop].elevation
    place = _sine(BARREL_LENGTH, 90 - up), PIVOT_HEIGHT + _sine(BARREL_LENGTH, up)
    return place, Velocity(_sine(FIREWORK_SPEED, 90 - up), _sine(FIREWORK_SPEED, up))


def swing_staff(fighter: Fighter) -> None:
    if fighter.staff is not None:
        fighter.swinging, fighter.swung_staff = True, fighter.staff
        fighter.staff_swings -= 1
        if not fighter.staff_swings:  # it breaks with this swing
            fighter.staff = None


def take_back_swing(fighter: Fighter) -> None:
    """A Heavy that was replaced as it began does not wear the staff."""
    fighter.staff = fighter.swung_staff
    fighter.staff_swings += 1


def part_with_staff(world: World, fighter: Fighter) -> int | None:
    """Empties their hands, and returns which prop it was."""
    staff = fighter.staff
    if staff is not None:
        world.props[staff].swings = fighter.staff_swings
        fighter.staff, fighter.staff_swings = None, 0
    return staff


def drop_staff(world: World, fighter: Fighter) -> None:
    if (staff := part_with_staff(world, fighter)) is not None:
        lay_down(world, staff, fighter.x)


def lay_down(world: World, staff: int, x: int) -> None:
    world.props[staff].x, world.props[staff].present = world.inside(x), True


def _choice(world: World, fighter: Fighter) -> int | None:
    if fighter.state not in _PROMPTED or fighter.y or fighter.mounted or fighter.staff is not None:
        return None
    if fighter.prop is not None:  # the peach that they are eating
        return fighter.prop
    near, left, right = [], fighter.x - _FURTHEST, fighter.x + _FURTHEST
    for index, prop in enumerate(world.props):
        usable = left <= prop.x <= right and prop.present and not prop.cooldown
        if usable and index != world.other(fighter).prop:
            near.append((index, (prop.x - fighter.x) * fighter.facing, prop.kind))
    return _best(tuple(near), fighter.chosen_prop) if near else None


@lru_cache(maxsize=1024)  # it is asked on every tick, mostly with the same props and places
def _best(near: tuple[tuple[int, int, PropKind], ...], current: int | None) -> int | None:
    """The prop that Use means. Each is given by its index, how far ahead it lies, and its kind."""
    chooser: Chooser[int] = Chooser(REACH, BEHIND_PENALTY, STEADY_MARGIN)
    chooser.choice = current
    return chooser.update(
        Candidate(index, abs(ahead), ahead < 0, _WEIGHTS[kind]) for index, ahead, kind in near
    )


def _take_up(world: World, fighter: Fighter, index: int) -> None:
    prop = world.props[index]
    fighter.speed_x = 0
    if prop.kind == "peach":
        fighter.enter(FighterState.EATING)
        fighter.prop = index
        return
    world.report("use", fighter, prop.kind)
    if prop.kind == "staff":
        fighter.enter(FighterState.PICK_UP, PICK_UP_TICKS)
        fighter.staff, fighter.staff_swings, prop.present = index, prop.swings, False
        return
    fighter.prop, fighter.pushback, fighter.recoils = index, world.inside(prop.x) - fighter.x, False
    if prop.kind == "cannon":
        fighter.enter(FighterState.CANNON)
        fighter.mounted = True
    else:
        fighter.enter(FighterState.GATE, GATE_TICKS)
        for gate in world.props:
            if gate.kind == "gate":
                gate.cooldown = GATE_COOLDOWN_TICKS


def _eat(world: World, fighter: Fighter, peach: Prop, hold: HoldDetector) -> None:
    if hold.elapsed_ticks is None:
        states.stand(fighter)
    elif hold.elapsed_ticks >= hold.ticks:
        healed = min(PEACH_HEALTH, FULL_HEALTH - fighter.health)
        fighter.health += healed
        peach.present, fighter.chosen_prop = False, None
        states.stand(fighter)
        world.report("use", fighter, "peach")
        world.events.append(FightEvent("heal", fighter.player, "peach", fighter.x, amount=healed))


def _sine(length: int, degrees: int) -> int:
    """Bhaskara's approximation, in integers: a float's last digit can differ between machines."""
    product = degrees * (180 - degrees)
    return length * 4 * product // (40500 - product)
