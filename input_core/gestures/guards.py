"""Stricter rules for the commands that ordinary movement makes by accident: 623, 22 and 66.

A player who walks forward and throws a fireball enters 6, 2, 3, 6, which contains 623. One who
crouches twice enters 22. A guard accepts such a match only if the player must have meant it.
"""

from abc import ABC, abstractmethod
from dataclasses import replace

from input_core.directions import NEUTRAL, contains, relative
from input_core.gestures.detector import Progress
from input_core.gestures.history import History
from input_core.gestures.motion import Motion, MotionMatch
from input_core.gestures.near_miss import LENIENCY, NearMiss
from input_core.gestures.notation import Step
from input_core.gestures.timing import Timing

# Each Z motion, and the quarter circle that it turns into when the stick rolls on too far.
Z_MOTIONS = {
    tuple(map(Step, (6, 2, 3))): tuple(map(Step, (2, 3, 6))),
    tuple(map(Step, (4, 2, 1))): tuple(map(Step, (2, 1, 4))),
}


class GuardedMotion(ABC):
    """A motion that matches, or is a near miss, only if it was meant."""

    def __init__(self, steps: tuple[Step, ...], timing: Timing) -> None:
        self._exact = Motion(steps, timing)
        step, button = timing.step_ticks * LENIENCY, timing.button_ticks * LENIENCY
        self._lenient = Motion(steps, replace(timing, step_ticks=step, button_ticks=button))

    def match(self, history: History) -> MotionMatch | None:
        return self._meant_match(self._exact, history)

    def near_miss(self, history: History) -> NearMiss | None:
        return self._exact.near_miss(history) if self._meant_match(self._lenient, history) else None

    def progress(self, history: History) -> Progress:
        progress = self._exact.progress(history)
        refused = progress.done == progress.needed and not self.match(history)
        return Progress(0, progress.needed) if refused else progress

    def _meant_match(self, motion: Motion, history: History) -> MotionMatch | None:
        match = motion.match(history)
        return match if match and self._was_meant(history, match) else None

    @abstractmethod
    def _was_meant(self, history: History, match: MotionMatch) -> bool: ...


class ZMotion(GuardedMotion):
    """623, which lies inside a walk followed by 236, and inside two 236s in a row.

    Ending on 3 is always 623. Rolling on to 6 is 623 only when the opening 6 can have had no
    other purpose: it was a tap, and did not finish a 236.
    """

    def __init__(self, steps: tuple[Step, ...], timing: Timing) -> None:
        quick = replace(timing, step_ticks=timing.z_step_ticks)
        super().__init__(steps, quick)
        self._tap_ticks = timing.z_tap_ticks
        self._opening, self._corner = steps[0].direction, steps[-1].direction
        self._quarter_circle = Motion(Z_MOTIONS[steps], timing)
        self._without_corner = Motion((*steps[:-1], steps[0]), quick)  # 626

    def near_miss(self, history: History) -> NearMiss | None:
        if self._meant_match(self._lenient, history):
            return self._exact.near_miss(history)
        if self._meant_match(self._without_corner, history):
            return NearMiss("skipped_direction", direction=self._corner)
        return None

    def _was_meant(self, history: History, match: MotionMatch) -> bool:
        opening, forward = match.steps[0].span, relative(self._opening, match.facing)
        if all(span.direction != forward for span in history.spans[match.steps[-1].span :]):
            return True
        return (
            history.duration(opening) <= self._tap_ticks
            and not history.spans[opening].carried
            and not self._quarter_circle.ending_at(history, opening)
        )


class TappedMotion(GuardedMotion):
    """22, which lies inside any two crouches in a row. So its first down must be a tap."""

    def __init__(self, steps: tuple[Step, ...], timing: Timing) -> None:
        super().__init__(steps, timing)
        self._tap_ticks = timing.tap_ticks

    def _was_meant(self, history: History, match: MotionMatch) -> bool:
        # The diagonals before and after count as down, so a low block that ends on 2 is no tap.
        spans = history.spans
        first = after = match.steps[0].span
        tapped = spans[first].direction
        while first > 0 and contains(spans[first - 1].direction, tapped):
            first -= 1
        while contains(spans[after].direction, tapped):  # a match has a release after it
            after += 1
        held = spans[after].entered - spans[first].entered
        return held <= self._tap_ticks and not spans[first].carried


def guarded(steps: tuple[Step, ...], timing: Timing) -> GuardedMotion | None:
    """The motion with its guard, if it is one that needs a guard."""
    if steps in Z_MOTIONS:
        return ZMotion(steps, timing)
    if len(steps) > 1 and steps[0] == steps[1] and not any(step.charged for step in steps):
        return TappedMotion(steps, timing)
    return None


def double_tap(history: History, tap_ticks: int = 8, gap_ticks: int = 8) -> int | None:
    """The screen direction that was tapped, let go to true neutral, and entered again just now.

    This is the dash. It is stricter than the motion 66, which a pause in a walk would match.
    """
    if len(history.spans) < 3 or history.spans[-2].direction != NEUTRAL:
        return None
    tap, gap, again = history.spans[-3:]
    if tap.direction != history.entered or tap.carried:
        return None
    in_time = gap.entered - tap.entered <= tap_ticks and again.entered - gap.entered <= gap_ticks
    return again.direction if in_time else None


def dash_progress(history: History, direction: int, timing: Timing) -> Progress:
    """How many of a dash's two taps have been made. In `direction`, 6 is forward."""
    spans, last = history.spans, len(history.spans) - 1
    wanted = relative(direction, history.facing)
    if double_tap(history, timing.tap_ticks, timing.tap_gap_ticks) == wanted:
        return Progress(2, 2, spans=(last - 2, last))
    waiting = spans[last].direction == NEUTRAL and history.duration(last) < timing.tap_gap_ticks
    tap = last - 1 if waiting else last
    is_tap = history.duration(tap) <= timing.tap_ticks and not spans[tap].carried
    if is_tap and spans[tap].direction == wanted:
        return Progress(1, 2, spans=(tap,))
    return Progress(0, 2)
