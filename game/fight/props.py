"""The props: the staff, the peach, the gates and the cannon, and which one Use takes."""

from game.fight import cannon, states
from game.fight.data import FULL_HEALTH, Box, FighterData, Move, Shot, Stun, Velocity
from game.fight.events import FightEvent
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.setup import Setup
from game.fight.world import Prop, PropPrompt, World
from input_core.gestures import Candidate, Chooser, HoldDetector

REACH = 120
BEHIND_PENALTY = 30
STEADY_MARGIN = 30
PICK_UP_TICKS = 8
PEACH_HEALTH = 150
GATE_TICKS = 40
GATE_COOLDOWN_TICKS = 300  # only in old replays, whose stages have no `gate_trips`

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
SHARED_MOVES = {move.name: move for move in (USE, STAFF_THROW, cannon.FIRE)}


def move_named(fighter: FighterData, name: str) -> Move:
    return SHARED_MOVES.get(name) or fighter.moves[name]


def choose(world: World) -> None:
    """Choose the prop that each player's Use would take. It is never the same one for both."""
    first, second = world.fighters
    first.chosen_prop, second.chosen_prop = _choice(world, first), _choice(world, second)
    if first.chosen_prop is not None and first.chosen_prop == second.chosen_prop:
        x = world.props[first.chosen_prop].x
        for fighter in world.fighters:
            if abs(fighter.x - x) >= abs(world.other(fighter).x - x):
                fighter.chosen_prop = None  # the nearer one keeps it


def prompt(world: World, fighter: Fighter, hold: HoldDetector) -> PropPrompt | None:
    if fighter.mounted:
        return cannon.prompt(world, cannon.ridden_by(world, fighter), "Leave", fighter.x)
    if fighter.staff is not None:
        return PropPrompt("staff", "Throw", fighter.x)
    if fighter.chosen_prop is None:
        return None
    prop = world.props[fighter.chosen_prop]
    if prop.kind == "cannon":
        return cannon.prompt(world, prop, _ACTIONS[prop.kind], prop.x)
    if prop.kind == "gate":
        return PropPrompt("gate", _ACTIONS["gate"], prop.x, trips=trips_left(world.setup, fighter))
    held = (hold.elapsed_ticks or 0) if fighter.state is FighterState.EATING else 0
    needed = hold.ticks if prop.kind == "peach" else 0
    return PropPrompt(prop.kind, _ACTIONS[prop.kind], prop.x, held, needed)


def trips_left(setup: Setup, fighter: Fighter) -> int | None:
    """How many more times the fighter may take the gates in this round. None if endless."""
    allowed = setup.stage.gate_trips
    return None if allowed is None else allowed - fighter.gate_trips


def is_refused_by_a_gate(world: World, fighter: Fighter) -> bool:
    """Whether the fighter stands at a gate with no trip left, and Use has nothing else to do."""
    if can_use(fighter) or fighter.state not in FREE or trips_left(world.setup, fighter) != 0:
        return False
    return any(each.kind == "gate" and abs(each.x - fighter.x) <= REACH for each in world.props)


def can_use(fighter: Fighter) -> bool:
    has_a_use = fighter.staff is not None or fighter.chosen_prop is not None
    return fighter.mounted or (has_a_use and fighter.state in FREE)


def use(world: World, fighter: Fighter) -> None:
    if fighter.mounted:
        cannon.dismount(world, fighter)
        world.report("use", fighter, "cannon")
    elif fighter.staff is not None:
        world.report("use", fighter, "staff")
        world.start_move(fighter, STAFF_THROW)
    elif fighter.chosen_prop is not None:
        _take_up(world, fighter, fighter.chosen_prop)


def tend(world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
    """Advance one tick of riding the cannon, eating the peach or passing through a gate."""
    prop = world.props[index]
    if fighter.mounted:
        cannon.steer(fighter, prop)
    elif fighter.state is FighterState.EATING:
        _eat(world, fighter, prop, hold)
    elif fighter.in_gate and fighter.state_ticks == GATE_TICKS // 2:
        exits = [each for each in world.props if each.kind == "gate"]
        fighter.x = world.inside(max(exits, key=lambda each: abs(each.x - prop.x)).x)
        fighter.pushback = 0


def let_go(fighter: Fighter) -> None:
    """End any use of the cannon, the peach or a gate. The caller sets the fighter's state."""
    fighter.prop, fighter.mounted, fighter.aim = None, False, 0


def give_up(fighter: Fighter) -> None:
    """As `let_go`, and also stand the fighter up."""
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


def swing_staff(fighter: Fighter) -> None:
    if fighter.staff is not None:
        fighter.swinging, fighter.swung_staff = True, fighter.staff
        fighter.staff_swings -= 1
        if not fighter.staff_swings:  # it breaks with this swing
            fighter.staff = None


def take_back_swing(fighter: Fighter) -> None:
    """Undo `swing_staff`, for a Heavy that another move replaced as it began."""
    fighter.staff = fighter.swung_staff
    fighter.staff_swings += 1


def part_with_staff(world: World, fighter: Fighter) -> int | None:
    """Take the staff from the fighter's hands. Returns its index among the props."""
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
    candidates = []
    for index, prop in enumerate(world.props):
        if prop.kind == "gate" and trips_left(world.setup, fighter) == 0:
            continue
        ahead = (prop.x - fighter.x) * fighter.facing
        is_free = prop.present and not prop.cooldown and index != world.other(fighter).prop
        if is_free and abs(ahead) <= _FURTHEST:
            candidates.append(Candidate(index, abs(ahead), ahead < 0, _WEIGHTS[prop.kind]))
    chooser: Chooser[int] = Chooser(REACH, BEHIND_PENALTY, STEADY_MARGIN, weight_bonus=0)
    chooser.choice = fighter.chosen_prop
    return chooser.update(candidates)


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
        cannon.mount(world, fighter, prop)
        return
    fighter.enter(FighterState.GATE, GATE_TICKS)
    fighter.gate_trips += 1
    if world.setup.stage.gate_trips is None:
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
