"""Which prop Use takes, and the handling of a staff. `prop_kinds` has what each prop does."""

from game.fight import cannon, states
from game.fight.data import Box, FighterData, Move, Shot, Stun, Velocity
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.prop_kinds import KINDS, trips_left
from game.fight.world import PropPrompt, World
from input_core.gestures import Candidate, Chooser, HoldDetector

REACH = 120
BEHIND_PENALTY = 30
STEADY_MARGIN = 30

_FURTHEST = REACH + STEADY_MARGIN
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
SHARED_MOVES = {move.name: move for move in (STAFF_THROW, cannon.FIRE)}  # USE starts no move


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
    kind = KINDS[world.props[fighter.chosen_prop].kind]
    return kind.prompt(world, fighter, fighter.chosen_prop, hold)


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
        fighter.speed_x = 0
        KINDS[world.props[fighter.chosen_prop].kind].use(world, fighter, fighter.chosen_prop)


def tend(world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
    """Advance one tick of riding the cannon, eating the peach or passing through a gate."""
    KINDS[world.props[index].kind].tend(world, fighter, index, hold)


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
        kind, ahead = KINDS[prop.kind], (prop.x - fighter.x) * fighter.facing
        is_free = prop.present and not prop.cooldown and index != world.other(fighter).prop
        if is_free and abs(ahead) <= _FURTHEST and kind.is_open_to(world, fighter):
            candidates.append(Candidate(index, abs(ahead), ahead < 0, kind.weight))
    chooser: Chooser[int] = Chooser(REACH, BEHIND_PENALTY, STEADY_MARGIN, weight_bonus=0)
    chooser.choice = fighter.chosen_prop
    return chooser.update(candidates)
