"""Presses in order, such as A-B-A or A-B-A-left-right-left."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from input_core.directions import NEUTRAL
from input_core.gestures.detector import Detector, Progress


class Press(NamedTuple):
    """One step of a sequence: a bitmask of buttons, or a direction."""

    buttons: int = 0
    direction: int = NEUTRAL


class SequenceDetector(Detector):
    """Detects a sequence by comparing it with the latest presses. It keeps no place in it.

    A detector that keeps its place must decide what a wrong press means, and the usual answer,
    back to the start, misses A-A-B-A. Here the second A is simply the oldest of the last three.
    """

    _STATE = ("_now", "_recent")

    def __init__(
        self, steps: Sequence[Press], total_ticks: int | None = 36, step_ticks: int | None = None
    ) -> None:
        self._steps = tuple(steps)
        self._total_ticks = total_ticks
        self._step_ticks = step_ticks
        self.has_directions = any(step.direction != NEUTRAL for step in steps)
        self.reset()

    def reset(self) -> None:
        self._now = 0
        self._recent: tuple[tuple[tuple[int, int], int], ...] = ()  # each press, and its tick

    def update(self, pressed: int, entered: int | None = None) -> bool:
        """Advance one tick, with the buttons pressed and the direction entered on it."""
        self._now += 1
        done = False
        if self.has_directions and entered is not None and entered != NEUTRAL:
            done = self._add((0, entered))
        if pressed:
            done |= self._add((pressed, NEUTRAL))
        return done

    def progress(self) -> Progress:
        """The longest run of the latest presses that begins the sequence and is still in time."""
        for count in range(min(len(self._recent), len(self._steps) - 1), 0, -1):
            presses, ticks = zip(*self._recent[-count:], strict=True)
            if presses == self._steps[:count] and self._in_time((*ticks, self._now + 1)):
                limits = ((ticks[0], self._total_ticks), (ticks[-1], self._step_ticks))
                ends = [tick + limit for tick, limit in limits if limit is not None]
                return Progress(count, len(self._steps), min(ends) - self._now if ends else None)
        return Progress(0, len(self._steps))

    def _add(self, press: tuple[int, int]) -> bool:
        self._recent = (*self._recent, (press, self._now))[-len(self._steps) :]
        if press != self._steps[-1]:
            return False
        presses, ticks = zip(*self._recent, strict=True)
        if presses != self._steps or not self._in_time(ticks):
            return False
        self.reset()
        return True

    def _in_time(self, ticks: Sequence[int]) -> bool:
        if self._total_ticks is not None and ticks[-1] - ticks[0] > self._total_ticks:
            return False
        limit = self._step_ticks
        return limit is None or all(later - earlier <= limit for earlier, later in pairwise(ticks))
