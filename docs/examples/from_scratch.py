"""The textbook's ways to read a pad, and a small input system. It needs no library.

Run it with `python docs/examples/from_scratch.py`. docs/input/from-scratch.md explains it.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, radians, sin

# Part 1: the textbook's methods


def edges(before: int, now: int) -> tuple[int, int]:
    """The buttons that went down, and those that went up. Each button is one bit."""
    changed = before ^ now
    return changed & now, changed & before


def low_pass(filtered: float, value: float, time_constant: float, seconds: float) -> float:
    """The next filtered value: a step of the way from the last one towards the input."""
    share = seconds / (time_constant + seconds)
    return (1 - share) * filtered + share * value


def moving_average(recent: deque[float], value: float) -> float:
    """The mean of the latest values. `recent` has a `maxlen`, so the oldest drops out."""
    recent.append(value)
    return sum(recent) / len(recent)


class SequenceMachine:
    """A state machine that detects presses in order. Its state is its place in the sequence."""

    def __init__(self, steps: Sequence[object], limit: int) -> None:
        self.steps, self.limit = steps, limit  # ticks from the first press to the last
        self.place = self.began = 0

    def press(self, button: object, tick: int) -> bool:
        if self.place == 0:
            self.began = tick
        if button == self.steps[self.place] and tick - self.began <= self.limit:
            self.place += 1
        else:
            self.place = 0  # back to the start
        done = self.place == len(self.steps)
        if done:
            self.place = 0
        return done


class QuadrantCircle:
    """Detects a clockwise circle, as a sequence of the stick's four quadrants."""

    def __init__(self, limit: int) -> None:
        orders = [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1), (3, 0, 1, 2)]
        self.machines = [SequenceMachine(order, limit) for order in orders]
        self.quadrant: int | None = None  # 0 is up and right

    def update(self, x: float, y: float, tick: int) -> bool:
        before = self.quadrant
        self.quadrant = int(degrees(atan2(x, y)) // 90) % 4 if hypot(x, y) > 0.5 else None
        if self.quadrant in (before, None):
            return False
        results = [machine.press(self.quadrant, tick) for machine in self.machines]
        return any(results)


# Part 2: a small input system, with the same stages as input_core, in the same order

NONE, ONGOING, TRIGGERED = range(3)
Events = Sequence[tuple[str, float]]  # each is a control and its new value


class Device:
    """Turns events into the state for one tick. `pressed` is latched, so no tap is lost."""

    def __init__(self) -> None:
        self.values: dict[str, float] = {}
        self.pressed: set[str] = set()

    def update(self, events: Events) -> None:
        self.pressed = set()
        for control, value in events:
            if value == 1 and self.values.get(control) != 1:
                self.pressed.add(control)
            self.values[control] = value

    def read(self, control: str) -> float:
        return 1 if control in self.pressed else self.values.get(control, 0)


def dead_zone(value: float) -> float:
    """A modifier: it changes a value."""
    return value if abs(value) > 0.2 else 0


class Hold:
    """A trigger: it turns a value into a state."""

    def __init__(self, ticks: int = 0) -> None:
        self.ticks, self.held = ticks, 0

    def update(self, value: float) -> int:
        if not value:
            self.reset()
            return NONE
        self.held += 1
        return TRIGGERED if self.held > self.ticks else ONGOING

    def reset(self) -> None:
        self.held = 0


class Action:
    """Compares its state with the last tick's, and makes events of the change."""

    def __init__(self, trigger: Hold | None = None) -> None:
        self.trigger = trigger or Hold(0)
        self.state, self.value = NONE, 0.0
        self.events: list[str] = []

    def advance(self, value: float) -> None:
        before, self.state, self.value = self.state, self.trigger.update(value), value
        if before == NONE and self.state != NONE:
            self.events.append("started")
        if self.state == TRIGGERED:
            self.events.append("triggered")
        if before != NONE and self.state == NONE:
            self.events.append("completed" if before == TRIGGERED else "canceled")

    def cancel(self) -> None:
        if self.state != NONE:
            self.events.append("canceled")
        self.state = NONE
        self.trigger.reset()


@dataclass
class Mapping:
    """Joins one control to one action. A context is a list of mappings."""

    control: str
    action: Action
    modifiers: Sequence[Callable[[float], float]] = ()
    waiting: bool = True  # for the end of a press that began in another context

    def check_access(self, has_control: bool, device: Device) -> None:
        if not has_control:
            if not self.waiting and device.read(self.control):
                self.action.cancel()
            self.waiting = True
        elif self.waiting:
            self.waiting = device.read(self.control) == 1 and self.control not in device.pressed

    def read(self, device: Device) -> float:
        value = 0 if self.waiting else device.read(self.control)
        for modifier in self.modifiers:
            value = modifier(value)
        return value


class InputSystem:
    """Runs the stages, once on each tick."""

    def __init__(self, *contexts: list[Mapping]) -> None:
        self.device = Device()
        self.mappings = [mapping for context in contexts for mapping in context]
        self.stack: list[list[Mapping]] = []  # the contexts in use, highest first

    def tick(self, events: Events = ()) -> None:
        self.device.update(events)  # devices
        values: dict[Action, list[float]] = {mapping.action: [] for mapping in self.mappings}
        for action in values:
            action.events = []

        owners = {m.control: context for context in reversed(self.stack) for m in context}
        for mapping in self.mappings:
            has_control = any(mapping is each for each in owners.get(mapping.control, []))
            mapping.check_access(has_control, self.device)  # contexts
            values[mapping.action].append(mapping.read(self.device))  # mappings and modifiers

        for action, candidates in values.items():
            action.advance(max(candidates, key=abs))  # merge, trigger and events


# Part 3: trying them. Change the input, and run it again.


def try_edges() -> None:
    for before, now in [(0b011, 0b110), (0b000, 0b000)]:  # the second may hide a whole tap
        down, up = edges(before, now)
        print(f"Buttons {before:03b}, then {now:03b}: down {down:03b}, up {up:03b}")


def try_filters() -> None:
    filtered, recent = 0.0, deque([0.0] * 3, maxlen=3)
    for value in [1, 1, 1, 0, 0, 0]:
        filtered = low_pass(filtered, value, time_constant=1 / 60, seconds=1 / 60)
        average = moving_average(recent, value)
        print(f"Stick {value}: low-pass {filtered:.2f}, moving average {average:.2f}")


def try_sequences() -> None:
    for presses in ["ABA", "AABA"]:
        machine = SequenceMachine("ABA", limit=36)
        results = [machine.press(button, tick) for tick, button in enumerate(presses)]
        print(f"Presses {presses}: {'found' if any(results) else 'missed'}")


def try_circles() -> None:
    for angles in [[45, 135, 225, 315], [45, 135, 183, 177, 225, 315]]:
        circle = QuadrantCircle(limit=32)
        places = [(sin(radians(angle)), cos(radians(angle))) for angle in angles]
        results = [circle.update(x, y, tick) for tick, (x, y) in enumerate(places)]
        print(f"Angles {angles}: {'found' if any(results) else 'missed'}")


def try_the_system() -> None:
    walk, jump, reload, confirm = Action(), Action(), Action(Hold(2)), Action()
    play = [Mapping("x", walk, [dead_zone]), Mapping("a", jump), Mapping("r", reload)]
    menu = [Mapping("a", confirm)]
    system = InputSystem(play, menu)

    system.stack = [menu, play]
    system.tick([("a", 1), ("x", 0.1)])
    print(f"A in the menu: confirm {confirm.events}, jump {jump.events}, walk {walk.value}")

    system.stack = [play]
    system.tick([("r", 1)])
    print(f"The menu closes: confirm {confirm.events}, jump {jump.events}, reload {reload.events}")

    system.tick([("a", 0)])
    system.tick([("a", 1), ("a", 0)])
    print(f"A tap inside one tick: jump {jump.events}, reload {reload.events}")


if __name__ == "__main__":
    for trial in (try_edges, try_filters, try_sequences, try_circles, try_the_system):
        trial()
        print()
