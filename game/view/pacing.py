"""Decides when each frame starts, and how many ticks it runs. It reads no clock and never sleeps.

A frame runs one tick and shows it. Two things can make that uneven:

- A sleep always ends a little late. So each tick is due one tick after the last was *due*, not
  after it began, and the delays do not add up.
- No display runs at exactly 60 Hz. Ticks that follow the clock slide past its refreshes, and now
  and then one is shown twice or never. But a swap that waits for the display ends at a refresh.
  When that moment is close to our schedule, the schedule moves a little towards it. This is a
  phase-locked loop: on a display of 59.94 Hz the game runs 59.94 ticks a second.

At 75 or 144 Hz the nudges nearly cancel out. With a swap that does not wait, there are none.
"""

from math import remainder

TICK = 1 / 60  # seconds, as are all times here
MOST_TICKS = 4  # in one frame; the rest of a stall is dropped, so play never races ahead

_REFRESH = TICK / 2  # the refreshes of both 60 Hz and 120 Hz displays fall on this grid
_SHORTEST_WAIT = 0.002  # a quicker swap only copied the picture
_MOST_NUDGE = TICK / 200  # so the game's speed changes by 0.5% at most
_GRACE = TICK / 4  # one missed refresh makes a frame a whole tick late; that alone doubles no tick


class Pacer:
    """For each frame: call `start_frame`, tick, draw and swap, then `end_frame` and sleep."""

    def __init__(self) -> None:
        self._due: float | None = None  # when the next tick should start; None at first

    def start_frame(self, now: float) -> int:
        """How many ticks to run: one, unless the machine has fallen behind."""
        if self._due is None:
            return 1
        ticks = 1 + int(max(0.0, now - self._due - _GRACE) / TICK)
        if ticks > MOST_TICKS:
            self._due = now
            return MOST_TICKS
        self._due += ticks * TICK
        return ticks

    def end_frame(self, swapped_at: float, swap_took: float) -> float:
        """When the next frame should start. That may be in the past."""
        if self._due is None:
            self._due = swapped_at  # just after a refresh, a frame has the most time to spare
        error = remainder(swapped_at - self._due, _REFRESH)
        # The longer the swap waited, the surer we are that it ended at a refresh.
        if swap_took > _SHORTEST_WAIT and abs(error) < swap_took / 2:
            self._due += max(-_MOST_NUDGE, min(error, _MOST_NUDGE))
        return self._due
