"""The stick's part of a special, with the fight's own rules for 623 and for 22."""

from abc import ABC, abstractmethod
from dataclasses import replace

from game.fight.commands import Z_MOTIONS
from game.fight.setup import Windows
from input_core.directions import contains, relative
from input_core.gestures.command_detector import motion_of
from input_core.gestures.history import History
from input_core.gestures.motion import Motion, MotionMatch
from input_core.gestures.near_miss import LENIENCY, NearMiss
from input_core.gestures.notation import Notation, Step
from input_core.gestures.rotation import Rotation
from input_core.gestures.timing import Timing


def timing_of(windows: Windows) -> Timing:
    return Timing(
        step_ticks=windows.step,
        button_ticks=windows.button,
        charge_ticks=windows.charge,
        charge_kept_ticks=windows.charge_kept,
        circle_ticks=windows.circle,
        extra_circle_ticks=windows.double_circle - windows.circle,
        chord_ticks=windows.chord,
        sequence_ticks=windows.sequence,
    )


class GuardedMotion(ABC):
    """One that ordinary play passes through, so it counts, or is missed, only if it was meant."""

    def __init__(self, steps: tuple[Step, ...], timing: Timing) -> None:
        self._exact = Motion(steps, timing)
        step, button = timing.step_ticks * LENIENCY, timing.button_ticks * LENIENCY
        self._lenient = Motion(steps, Timing(step_ticks=step, button_ticks=button))

    def match(self, history: History) -> MotionMatch | None:
        return self._meant_match(self._exact, history)

    def near_miss(self, history: History) -> NearMiss | None:
        if self._meant_match(self._lenient, history):
            return self._exact.near_miss(history)
        return self._other_miss(history)

    def _other_miss(self, history: History) -> NearMiss | None:
        return None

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

    def __init__(self, steps: tuple[Step, ...], windows: Windows) -> None:
        timing = timing_of(windows)
        quick = replace(timing, step_ticks=windows.uppercut_step)
        super().__init__(steps, quick)
        self._tap_ticks = windows.uppercut_tap
        self._opening, self._corner = steps[0].direction, steps[-1].direction
        self._quarter_circle = Motion(Z_MOTIONS[steps], timing)
        self._without_corner = Motion((*steps[:-1], steps[0]), quick)  # 626

    def _other_miss(self, history: History) -> NearMiss | None:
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

    def __init__(self, steps: tuple[Step, ...], windows: Windows) -> None:
        super().__init__(steps, timing_of(windows))
        self._tap_ticks = windows.dash_tap

    def _was_meant(self, history: History, match: MotionMatch) -> bool:
        """The diagonals on either side count: a low block that ends on 2 is no tap."""
        spans = history.spans
        first = after = match.steps[0].span
        tapped = spans[first].direction
        while first > 0 and contains(spans[first - 1].direction, tapped):
            first -= 1
        while contains(spans[after].direction, tapped):  # a match has a release after it
            after += 1
        held = spans[after].entered - spans[first].entered
        return held <= self._tap_ticks and not spans[first].carried


StickMotion = Motion | Rotation | GuardedMotion


def needs_a_tap(notation: Notation) -> bool:
    steps = notation.steps
    return len(steps) > 1 and steps[0] == steps[1] and not any(step.charged for step in steps)


def stick_motion(notation: Notation, windows: Windows) -> StickMotion:
    if notation.steps in Z_MOTIONS:
        return ZMotion(notation.steps, windows)
    if needs_a_tap(notation):
        return TappedMotion(notation.steps, windows)
    motion = motion_of(notation, timing_of(windows))
    assert motion is not None, "only commands with a motion come here"
    return motion
