"""One button pressed again and again."""

from input_core.gestures.detector import Detector, Progress

HOLD_GAP_TICKS = 6  # between the presses that a held button stands for


class MashDetector(Detector):
    """Detects mashing. It is `valid` from the `presses`-th quick press until pressing stops.

    The least frequency is one press in `max_gap_ticks`. Every press restarts the gap, even one
    that came too late, so a slow press can be the first of a quick run.
    """

    _STATE = ("count", "gap_ticks", "_idle_ticks")

    def __init__(self, max_gap_ticks: int = 12, presses: int = 2) -> None:
        if presses < 2:
            raise ValueError("one press is not a mash: `presses` must be 2 or more")
        self.max_gap_ticks = max_gap_ticks
        self._presses = presses
        self.hold_gap_ticks = HOLD_GAP_TICKS
        self.reset()

    def reset(self) -> None:
        """Forget the presses so far."""
        self.count = 0  # presses in this run
        self.gap_ticks = 0  # between the last two of them; 0 until there are two
        self._idle_ticks = 0

    @property
    def valid(self) -> bool:
        """Whether the button is being mashed now."""
        return self.count >= self._presses

    def frequency(self, ticks_per_second: int = 60) -> float:
        """Presses a second, or 0 while it is not valid."""
        return ticks_per_second / max(1, self.gap_ticks) if self.valid else 0.0

    def progress(self) -> Progress:
        """The presses in this run, and the time left for the next."""
        ticks_left = self.max_gap_ticks - self._idle_ticks if self.count else None
        return Progress(self.count, self._presses, ticks_left, self.gap_ticks)

    def update(self, pressed: bool, holding: bool = False, ticks: int = 1) -> bool:
        """Advance by `ticks`. True on each press that makes or keeps the mash valid.

        For a player who cannot mash, pass `holding`: it presses every `hold_gap_ticks`.
        """
        if self.count:
            self._idle_ticks += ticks
            if self._idle_ticks > self.max_gap_ticks:
                self.reset()
        hold_gap = min(self.hold_gap_ticks, self.max_gap_ticks)
        if not (pressed or (holding and self._idle_ticks >= hold_gap)):
            return False
        self.count += 1
        self.gap_ticks, self._idle_ticks = self._idle_ticks, 0
        return self.valid
