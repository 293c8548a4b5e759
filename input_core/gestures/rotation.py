"""Circles, on a stick, a d-pad or keys: directions that keep turning the same way."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from input_core.directions import CLOCKWISE, NEUTRAL, axes, relative, turn
from input_core.gestures.detector import Progress
from input_core.gestures.history import History
from input_core.gestures.near_miss import LENIENCY, NearMiss

FOUR_QUADRANTS = 270  # from the first of them to the last
_HALF_CIRCLE = 180
_WIDEST_STEP = 90  # keys skip the diagonals; any wider, and there is no telling which way it went


class Sweep(NamedTuple):
    """A run of directions in the history that all turn the same way."""

    degrees: int
    clockwise: bool  # on screen
    ticks: int  # from leaving the first direction to entering the last
    age: int  # ticks since entering the last
    spans: range  # indices into `History.spans`


@dataclass(frozen=True)
class Rotation:
    """A circle, begun in any direction. With `clockwise` None it may go either way round."""

    degrees: int = FOUR_QUADRANTS
    ticks: int = 32
    button_ticks: int = 9
    clockwise: bool | None = None

    def match(self, history: History) -> Sweep | None:
        """The widest sweep that a button pressed on this tick would complete."""
        return max(self.sweeps(history), key=lambda sweep: sweep.degrees, default=None)

    def just_completed(self, history: History) -> Sweep | None:
        """The sweep, on the tick that makes it wide enough and on each full turn after that."""
        if history.entered in (None, NEUTRAL):
            return None
        last = len(history.spans) - 1
        sweeps = list(self._sweeps_ending_at(history, last))
        if not sweeps:
            return None
        earlier = (span.direction for span in reversed(history.spans[:last]))
        before = next(direction for direction in earlier if direction != NEUTRAL)
        last_step = abs(turn(before, history.spans[last].direction))
        widest = sweeps[-1]
        return widest if (widest.degrees - self.degrees) % 360 < last_step else None

    def still_turning(self, history: History) -> bool:
        """Whether the latest direction ends a sweep, and it is not yet time for the next step.

        Each eighth of a turn in its last step earns `button_ticks`: keys move in quarters.
        """
        turned = [i for i, span in enumerate(history.spans) if span.direction != NEUTRAL][-2:]
        if not turned or not any(self._sweeps_ending_at(history, turned[-1])):
            return False
        before, last = (history.spans[index] for index in turned)
        eighths = max(1, abs(turn(before.direction, last.direction)) // 45)
        return history.now - last.entered <= self.button_ticks * eighths

    def near_miss(self, history: History) -> NearMiss | None:
        """Why `match` refused, found by matching again with wider limits."""
        late = replace(self, button_ticks=self.button_ticks * LENIENCY)
        if sweep := next(late.sweeps(history), None):
            return NearMiss("late_button", sweep.age, self.button_ticks)
        slow = replace(late, ticks=self.ticks * LENIENCY)
        if quickest := min((sweep.ticks for sweep in slow.sweeps(history)), default=None):
            return NearMiss("slow_motion", quickest, self.ticks)
        return self._stopped_half_way(history)

    def progress(self, history: History) -> Progress:
        """The angle swept so far."""
        sweep = replace(self, degrees=1).match(history)
        if sweep is None:
            return Progress(0, self.degrees)
        return Progress(sweep.degrees, self.degrees, spans=tuple(sweep.spans))

    def _stopped_half_way(self, history: History) -> NearMiss | None:
        """A brisk half circle from side to side. A slower one is walking and crouching."""
        if not _HALF_CIRCLE < self.degrees <= FOUR_QUADRANTS:
            return None
        half = replace(self, degrees=_HALF_CIRCLE, ticks=self.ticks // LENIENCY)
        for sweep in half.sweeps(history):
            last = history.spans[sweep.spans[-1]].direction
            if sweep.degrees == _HALF_CIRCLE and axes(last)[1] == 0:
                way = 1 if sweep.clockwise else -1
                due = CLOCKWISE[(CLOCKWISE.index(last) + way) % len(CLOCKWISE)]
                return NearMiss("skipped_direction", direction=relative(due, history.facing))
        return None

    def sweeps(self, history: History) -> Iterator[Sweep]:
        """Every sweep that is wide, quick and recent enough, the latest first."""
        for last in range(len(history.spans) - 1, 0, -1):
            if history.now - history.spans[last].entered > self.button_ticks:
                break
            if history.spans[last].direction != NEUTRAL:
                yield from self._sweeps_ending_at(history, last)

    def _sweeps_ending_at(self, history: History, last: int) -> Iterator[Sweep]:
        later, ended, _ = history.spans[last]
        swept = 0
        for span in range(last - 1, -1, -1):
            direction, ticks = history.spans[span].direction, ended - history.left_on(span)
            if ticks > self.ticks:
                return
            if direction == NEUTRAL:  # keys pass through it between one direction and the next
                continue
            step = turn(direction, later)
            turned_back = step * swept < 0
            if abs(step) > _WIDEST_STEP or turned_back or (step == swept == 0):
                return
            swept, later = swept + step, direction
            if abs(swept) >= self.degrees and self.clockwise in (None, swept > 0):
                spans = range(span, last + 1)
                yield Sweep(abs(swept), swept > 0, ticks, history.now - ended, spans)
