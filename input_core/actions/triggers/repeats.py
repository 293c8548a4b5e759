"""Triggers that time one press against the last."""

from input_core.actions.states import State
from input_core.actions.triggers.base import Sample, Trigger, TriggerKind
from input_core.actions.triggers.holds import Tap
from input_core.errors import check_counts, check_numbers
from input_core.gestures.mash import HOLD_GAP_TICKS, MashDetector


class RepeatedTap(Tap):
    """A trigger for a double tap, or more. It fires as the last tap ends.

    Each tap is shorter than `seconds`, and begins within `gap_seconds` of the one before.
    """

    def __init__(
        self,
        taps: int = 2,
        *,
        gap_seconds: float = 0.3,
        seconds: float = 0.2,
        threshold: float = 0.5,
    ) -> None:
        check_counts(self, 2, taps=taps)
        check_numbers(self, 0, gap_seconds=gap_seconds)
        super().__init__(seconds, threshold=threshold)
        self._taps, self._gap_seconds = taps, gap_seconds

    def reset(self) -> None:
        super().reset()
        self._done = self._gap_ticks = 0

    @property
    def can_rest(self) -> bool:
        return super().can_rest and not self._done

    def update(self, sample: Sample) -> State:
        tap = super().update(sample)
        self._gap_ticks = self._gap_ticks + sample.ticks_passed if tap is State.NONE else 0
        if tap is State.TRIGGERED:
            self._done += 1
        if self._done == self._taps:
            self._done = 0
            return State.TRIGGERED
        held_too_long = tap is State.NONE and sample.down
        if held_too_long or self._gap_ticks >= sample.ticks(self._gap_seconds):
            self._done = 0
        return State.ONGOING if self._done or tap is State.ONGOING else State.NONE


class Mash(Trigger):
    """A trigger that fires while a button is pressed again and again, quickly.

    It is ONGOING from the first press, and fires from the `presses`-th until they stop coming.
    A 1D action's value is the presses a second. With `or_hold`, holding counts as mashing.
    """

    def __init__(self, max_gap_ticks: int = 12, presses: int = 2, *, or_hold: bool = False) -> None:
        check_counts(self, 1, max_gap_ticks=max_gap_ticks)
        check_counts(self, 2, presses=presses)
        self._max_gap_ticks, self._presses, self._or_hold = max_gap_ticks, presses, or_hold

    def reset(self) -> None:
        self._mash = MashDetector(self._max_gap_ticks, self._presses)

    def update(self, sample: Sample) -> State:
        self._mash.max_gap_ticks = sample.limit(self._max_gap_ticks)
        self._mash.hold_gap_ticks = sample.limit(HOLD_GAP_TICKS)
        self._mash.update(sample.pressed, sample.down and self._or_hold, sample.ticks_passed)
        self.output = (self._mash.frequency(sample.ticks(1)), 0.0, 0.0)
        if self._mash.valid:
            return State.TRIGGERED
        return State.ONGOING if self._mash.count else State.NONE


class Cooldown(Trigger):
    """A blocking trigger: for `seconds` after the action fires, it cannot fire again.

    A cancel does not end it. Its time stops only while its context is frozen.
    """

    kind = TriggerKind.BLOCKER

    def __init__(self, seconds: float) -> None:
        check_numbers(self, 0, seconds=seconds)
        self._seconds = seconds

    def reset(self) -> None:
        self._ticks_left = 0

    def update(self, sample: Sample) -> State:
        if sample.fired:
            self._ticks_left = sample.ticks(self._seconds)
        self._ticks_left = max(0, self._ticks_left - sample.ticks_passed)
        return State.TRIGGERED if self._ticks_left else State.NONE
