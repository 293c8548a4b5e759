"""Each kind of prop: its data, and what Use does with it. docs/modding.md adds one."""

from game.fight import cannon, states
from game.fight.data import FULL_HEALTH
from game.fight.events import FightEvent
from game.fight.fighter import Fighter, FighterState
from game.fight.setup import Setup
from game.fight.world import PropPrompt, World
from input_core.gestures import HoldDetector

PICK_UP_TICKS = 8
PEACH_HEALTH = 150
GATE_TICKS = 40
GATE_COOLDOWN_TICKS = 300  # only in old replays, whose stages have no `gate_trips`

KINDS: dict[str, "PropKind"] = {}  # by name. Each subclass of `PropKind` adds itself


class PropKind:
    """What all props of one kind share. In its methods, `index` is the prop's in `world.props`."""

    name: str  # as stages and scripts write it
    verb: str  # for its prompt
    picture: str  # a baked one, which stands on the floor
    weight = 0  # of two that are equally near, Use takes the heavier
    cpu_room = 0  # how far off the other must be, for the CPU to fetch it
    cpu_worth = 0.0  # how much the CPU wants it; 0 leaves it alone

    def __init_subclass__(cls) -> None:
        KINDS[cls.name] = cls()

    def use(self, world: World, fighter: Fighter, index: int) -> None:
        """Called as the fighter presses Use on it."""
        raise NotImplementedError

    def tend(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
        """Called on each tick, if `use` has set `fighter.prop` to keep them at it."""

    def is_open_to(self, world: World, fighter: Fighter) -> bool:
        return True

    def prompt(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> PropPrompt:
        return PropPrompt(self.name, self.verb, world.props[index].x)


class Staff(PropKind):
    name, verb, picture, weight = "staff", "Take", "staff", 3
    cpu_room, cpu_worth = 240, 1

    def use(self, world: World, fighter: Fighter, index: int) -> None:
        staff = world.props[index]
        world.report("use", fighter, self.name)
        fighter.enter(FighterState.PICK_UP, PICK_UP_TICKS)
        fighter.staff, fighter.staff_swings, staff.present = index, staff.swings, False


class Peach(PropKind):
    name, verb, picture, weight = "peach", "Eat", "peach", 2
    cpu_room, cpu_worth = 520, 4

    def use(self, world: World, fighter: Fighter, index: int) -> None:
        fighter.enter(FighterState.EATING)
        fighter.prop = index

    def tend(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
        if fighter.state is not FighterState.EATING:
            return
        if hold.elapsed_ticks is None:
            states.stand(fighter)
        elif hold.elapsed_ticks >= hold.ticks:
            healed = min(PEACH_HEALTH, FULL_HEALTH - fighter.health)
            fighter.health += healed
            world.props[index].present, fighter.chosen_prop = False, None
            states.stand(fighter)
            world.report("use", fighter, self.name)
            healing = FightEvent("heal", fighter.player, self.name, fighter.x, amount=healed)
            world.events.append(healing)

    def prompt(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> PropPrompt:
        held = (hold.elapsed_ticks or 0) if fighter.state is FighterState.EATING else 0
        return PropPrompt(self.name, self.verb, world.props[index].x, held, hold.ticks)


class Gate(PropKind):
    name, verb, picture = "gate", "Enter", "gate"
    cpu_worth = 3

    def use(self, world: World, fighter: Fighter, index: int) -> None:
        world.report("use", fighter, self.name)
        _step_up_to(world, fighter, index)
        fighter.enter(FighterState.GATE, GATE_TICKS)
        fighter.gate_trips += 1
        if world.setup.stage.gate_trips is None:
            for gate in (each for each in world.props if each.kind == self.name):
                gate.cooldown = GATE_COOLDOWN_TICKS

    def tend(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
        if fighter.in_gate and fighter.state_ticks == GATE_TICKS // 2:
            exits = [each.x for each in world.props if each.kind == self.name]
            fighter.x = world.inside(max(exits, key=lambda x: abs(x - world.props[index].x)))
            fighter.pushback = 0

    def is_open_to(self, world: World, fighter: Fighter) -> bool:
        return trips_left(world.setup, fighter) != 0

    def prompt(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> PropPrompt:
        trips = trips_left(world.setup, fighter)
        return PropPrompt(self.name, self.verb, world.props[index].x, trips=trips)


class Cannon(PropKind):
    name, verb, picture, weight = "cannon", "Mount", "carriage", 1
    cpu_room, cpu_worth = 760, 1.5

    def use(self, world: World, fighter: Fighter, index: int) -> None:
        world.report("use", fighter, self.name)
        _step_up_to(world, fighter, index)
        cannon.mount(world, fighter, world.props[index])

    def tend(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> None:
        if fighter.mounted:
            cannon.steer(fighter, world.props[index])

    def prompt(self, world: World, fighter: Fighter, index: int, hold: HoldDetector) -> PropPrompt:
        return cannon.prompt(world, world.props[index], self.verb, world.props[index].x)


def trips_left(setup: Setup, fighter: Fighter) -> int | None:
    """How many more times the fighter may take the gates in this round. None if endless."""
    allowed = setup.stage.gate_trips
    return None if allowed is None else allowed - fighter.gate_trips


def _step_up_to(world: World, fighter: Fighter, index: int) -> None:
    way = world.inside(world.props[index].x) - fighter.x
    fighter.prop, fighter.pushback, fighter.recoils = index, way, False
