"""Puts habits together into a run of random play."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from input_core.devices.controls import Control, bits_of
from input_core.devices.echoes import ECHO_TICKS
from input_core.devices.events import KEYBOARD, MOUSE
from input_core.recording import Recording
from input_core.recording.names import WINDOW
from input_core.testing.exploring.habits import HABITS, TROUBLES, Lines, Person, people_with

_Thing = TypeVar("_Thing")
_KEPT = 0.75  # the chance that a run uses any one habit, control or person
_DOUBLED = 0.1  # the chance that a run has a pad that is seen twice


def random_play(
    seed: int, controls: Sequence[Control], ticks: int, *, pads: int = 2, trouble: float = 0.003
) -> Recording:
    """About `ticks` of input like a person's. It ends at rest, plugged in and focused.

    It has taps, holds, mashing, rolls, near-miss chords and drift, on the keyboard, the mouse and
    `pads` pads. A control that is listed twice is used twice as often. `trouble` is the chance on
    each tick that a pad is unplugged or the focus lost; with any, a pad is sometimes seen twice.
    """
    bits_of(controls)  # refuses what is not a control
    random = Random(seed)
    # Each run leaves some controls out, because one button can keep hiding another's fault.
    used = _some_of(random, [*dict.fromkeys(controls)])
    everyone = people_with([each for each in controls if each in used], pads)
    lines = [line for each in _some_of(random, everyone) for line in _play(random, each, ticks)]
    for tick in range(ticks if everyone else 0):
        if random.random() < trouble:
            habit = random.choice(TROUBLES)(random, random.choice(everyone))
            lines += [(tick + later, line) for later, line in habit]
    lines = [*plugs_for(everyone), *lines]
    if trouble and random.random() < _DOUBLED:
        lines += _copied(lines, f"pad{pads + 1}", lag=random.randint(0, ECHO_TICKS))
    return as_recording(lines, ticks)


def plugs_for(people: Iterable[Person]) -> list[tuple[int, str]]:
    """The lines that plug in these people's pads on tick 0."""
    return [(0, f"{each.device} plug") for each in people if each.device != KEYBOARD]


def as_recording(lines: Iterable[tuple[int, str]], ticks: int) -> Recording:
    heard = tuple(_heard(sorted(lines, key=lambda line: line[0])))
    return Recording(heard, max([ticks - 1, *(tick for tick, _ in heard)]))


def _some_of(random: Random, things: Sequence[_Thing]) -> list[_Thing]:
    return [each for each in things if random.random() < _KEPT] or [*things]


def _play(random: Random, person: Person, ticks: int) -> Lines:
    habits = _some_of(random, HABITS)
    longest_gap = random.choice((4, 15, 60))
    tick = random.randint(1, longest_gap)
    while tick < ticks:
        lines = [*random.choice(habits)(random, person)]
        yield from ((tick + later, line) for later, line in lines)
        length = max((later for later, _ in lines), default=0)
        # People have two hands, so half of the habits begin before the last one is over.
        tick += random.choice((length, length // 4))
        tick += random.randint(1, longest_gap if lines else 1)


def _copied(lines: list[tuple[int, str]], twin: str, lag: int) -> list[tuple[int, str]]:
    """The first pad's lines again, as from the copy that a layer such as Steam Input adds."""
    own = ((tick, line) for tick, line in lines if line.startswith("pad1 "))
    return [(tick + lag, line.replace("pad1", twin)) for tick, line in own]


def _heard(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The lines that would reach a game. A key's release in another window would not."""
    away: set[str] = set()
    for tick, line in lines:
        device, verb, *_ = line.split()
        if verb in ("plug", "focus"):
            away.discard(device)
        if (WINDOW if device in (KEYBOARD, MOUSE) else device) not in away:
            yield tick, line
        if verb in ("unplug", "blur"):
            away.add(device)
