"""Things that people do with their devices. Each habit leaves its controls at rest.

Evenly random events almost never hold a button for a second, or roll a quarter circle. So random
play is made of these habits, and only their controls and timing are random.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from input_core.backends.virtual import DPAD_BUTTONS, ways_held
from input_core.devices.controls import Control, Mouse, Pad
from input_core.devices.events import KEYBOARD, MOUSE
from input_core.devices.keys import Key
from input_core.directions import CLOCKWISE, NEUTRAL, axes
from input_core.recording.names import BUTTON_NAMES, FAMILIES, STICKS, TRIGGERS

Lines = Iterator[tuple[int, str]]  # event lines, each with the ticks since the habit began

_DIRECTION_SETS = (  # left, right, down and up
    DPAD_BUTTONS,
    (Key.A, Key.D, Key.S, Key.W),
    (Key.LEFT, Key.RIGHT, Key.DOWN, Key.UP),
)
_WINDOW_SIZE = 1280, 720


@dataclass
class Person:
    """Someone with a pad, or with the keyboard and mouse, and the controls that they use."""

    device: str
    controls: Sequence[Control]

    def __post_init__(self) -> None:
        parts = {axis for control in self.controls for axis in control.axes or [control]}
        self.buttons = [each for each in self.controls if each in BUTTON_NAMES]
        self.sticks = [side for side, stick in STICKS.items() if parts.intersection(stick.axes)]
        self.triggers = [side for side, trigger in TRIGGERS.items() if trigger in parts]
        self.direction_sets = [each for each in _DIRECTION_SETS if parts.intersection(each)]
        self.has_mouse = any(isinstance(each, Mouse) for each in self.controls)

    def line(self, verb: str, button: Control) -> str:
        device = MOUSE if isinstance(button, Mouse) else self.device
        return f"{device} {verb} {BUTTON_NAMES[button]}"

    def push(self, button: Control, start: int, ticks: int) -> Lines:
        yield start, self.line("press", button)
        yield start + ticks, self.line("release", button)


Habit = Callable[[Random, Person], Lines]


def people_with(controls: Sequence[Control], pads: int) -> list[Person]:
    """One person for each pad, and one for the keyboard and mouse, if they have any controls."""
    on_pad = [each for each in controls if isinstance(each, Pad)]
    people = [Person(f"pad{number + 1}", on_pad) for number in range(pads)]
    people.append(Person(KEYBOARD, [each for each in controls if not isinstance(each, Pad)]))
    return [person for person in people if person.controls]


def tap(random: Random, person: Person) -> Lines:
    """A short press. Some begin and end within one tick."""
    if person.buttons:
        yield from person.push(random.choice(person.buttons), 0, random.randint(0, 8))


def hold(random: Random, person: Person) -> Lines:
    """A long press. A held key also repeats, as the OS makes it."""
    if person.buttons:
        button, ticks = random.choice(person.buttons), random.randint(10, 130)
        yield from person.push(button, 0, ticks)
        if isinstance(button, Key):
            yield from ((tick, person.line("press", button)) for tick in range(30, ticks, 20))


def mash(random: Random, person: Person) -> Lines:
    """One button, or two by turns, as fast as a thumb goes."""
    if person.buttons:
        buttons = [random.choice(person.buttons) for _ in range(random.randint(1, 2))]
        period = random.randint(4, 10)
        for count in range(random.randint(2, 10)):
            yield from person.push(buttons[count % len(buttons)], count * period, period // 2)


def chord(random: Random, person: Person) -> Lines:
    """Buttons that are meant to go down together, and miss by a few ticks."""
    for _ in range(random.randint(2, 3) if person.buttons else 0):
        start, ticks = random.randint(0, 5), random.randint(3, 20)
        yield from person.push(random.choice(person.buttons), start, ticks)


def roll(random: Random, person: Person) -> Lines:
    """A direction, or a roll through several, and often a button near the end."""
    if not (ways := [*person.direction_sets, *person.sticks]):
        return
    way, first, turn = random.choice(ways), random.randrange(8), random.choice((1, -1))
    steps = random.choice((1, 1, 2, 3, 3, 3, 5, 9))
    path = [CLOCKWISE[(first + turn * step) % 8] for step in range(steps)]
    tick, before = 0, NEUTRAL
    for direction in path:
        yield from ((tick, line) for line in _steer(person, way, before, direction))
        tick, before = tick + random.randint(1, 5 if steps > 1 else 60), direction
    if person.buttons and random.random() < 0.7:
        start = max(0, tick + random.randint(-3, 2))
        yield from person.push(random.choice(person.buttons), start, random.randint(2, 6))
    yield from ((tick, line) for line in _steer(person, way, before, NEUTRAL))


def drift(random: Random, person: Person) -> Lines:
    """A stick that rests off centre, or is pushed gently, and trembles there."""
    if person.sticks:
        stick = f"{person.device} stick {random.choice(person.sticks)}"
        angle, reach = random.uniform(0, tau), random.choice((0.05, 0.12, 0.25, 0.5))
        ticks = random.randint(10, 90)
        for tick in range(0, ticks, 8):
            radius = reach * random.uniform(0.7, 1.3)
            yield tick, f"{stick} {radius * cos(angle):.2f} {radius * sin(angle):.2f}"
        yield ticks, f"{stick} 0 0"


def squeeze(random: Random, person: Person) -> Lines:
    """A trigger that is pulled part of the way."""
    if person.triggers:
        trigger = f"{person.device} trigger {random.choice(person.triggers)}"
        for tick in (0, 2, 4):
            yield tick, f"{trigger} {random.uniform(0, 1):.2f}"
        yield random.randint(5, 60), f"{trigger} 0"


def move_mouse(random: Random, person: Person) -> Lines:
    """A sweep of the mouse to a new place, and perhaps a turn of its wheel."""
    if person.has_mouse:
        ticks, x, y = random.randint(1, 6), random.randint(-80, 80), random.randint(-80, 80)
        yield from ((tick, f"mouse move {x} {y}") for tick in range(ticks))
        yield ticks, "mouse point {} {}".format(*map(random.randrange, _WINDOW_SIZE))
        if Mouse.WHEEL in person.controls and random.random() < 0.5:
            yield ticks, f"mouse wheel {random.choice((-3, -1, 0.25, 1, 3))}"


def unplug(random: Random, person: Person) -> Lines:
    """A loose cable, or a flat battery. The pad may come back as another make."""
    if person.device != KEYBOARD:
        if random.random() < 0.3:
            yield 0, f"{person.device} battery low"
        yield 1, f"{person.device} unplug"
        ticks_away = random.randint(0, random.choice((3, 100, 250)))
        yield 1 + ticks_away, f"{person.device} plug {random.choice([*FAMILIES])}"


def lose_focus(random: Random, _: Person) -> Lines:
    """Another window comes to the front."""
    yield 0, "window blur"
    yield random.randint(0, random.choice((3, 40, 150))), "window focus"


HABITS: tuple[Habit, ...] = (tap, hold, mash, chord, roll, drift, squeeze, move_mouse)
TROUBLES: tuple[Habit, ...] = (unplug, unplug, lose_focus)


def _steer(person: Person, way: str | Sequence[Control], before: int, after: int) -> Iterator[str]:
    """The lines that take a stick, or four buttons, from one direction to another."""
    if isinstance(way, str):
        x, y = axes(after)
        scale = 0.71 if x and y else 1
        yield f"{person.device} stick {way} {x * scale:g} {y * scale:g}"
        return
    for button, was_down, is_down in zip(way, ways_held(before), ways_held(after), strict=True):
        if was_down != is_down:
            yield person.line("press" if is_down else "release", button)
