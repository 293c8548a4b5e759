"""Decides when each frame starts, and how many ticks it runs. It reads no clock and never sleeps.

A frame reads the input, runs one tick and shows it. There are three problems:

- A sleep always ends a little late. So each frame is due one tick after the last was *due*, not
  after it was shown, and the delays do not add up.
- No display runs at exactly 60 Hz. Frames that follow the clock slide past its refreshes, and now
  and then one is shown twice or never. But a swap that waits for the display ends at a refresh.
  When that moment is close to our schedule, the schedule moves a little towards it. This is a
  phase-locked loop: on a display of 59.94 Hz the game runs 59.94 ticks a second.
- A frame that is drawn early only waits, and its input grows old. So a locked frame starts late:
  when it is due, less the slowest recent work and a margin. This is known as frame delay.

At 75 or 144 Hz the nudges nearly cancel out, and with a swap that does not wait there are none.
Then there is no lock, and frames follow the clock.
"""

from collections import deque
from math import remainder

TICK = 1 / 60  # seconds, as are all times here
MOST_TICKS = 4  # in one frame; the rest of a stall is dropped, so play never races ahead

_GRID = TICK / 2  # the refreshes of both 60 Hz and 120 Hz displays fall on it
_SHORTEST_WAIT = 0.002  # a quicker swap only copied the picture
_JITTER = 0.0012  # a swap that ends this near to the grid is on the beat
_MOST_NUDGE = TICK / 200  # so the game's speed changes by 0.5% at most
_MOST_LEAD = TICK + _JITTER  # so a frame that needs all its time never sleeps first
_LEAST_MARGIN = 0.0025  # more than the shortest wait, or a late start would lose the lock
_MARGIN_RISE = 0.002  # after a miss
_MARGIN_FALL = 0.001 / 3600  # on each frame: a millisecond a minute


class Pacer:
    """For each frame: call `start_frame`, tick, draw and swap, then `end_frame` and sleep."""

    def __init__(self) -> None:
        self.starts_late = True
        self._due = 0.0  # when the latest frame should be shown
        self._start = 0.0  # when it should have started
        self._was_late_by = 0  # steps of the grid, for the frame before
        self._margin = _LEAST_MARGIN
        self._on_the_beat = deque([False] * 30, maxlen=30)  # whether each recent swap was
        self._works: deque[float] = deque(maxlen=180)  # from each start to the end of the drawing

    @property
    def is_locked(self) -> bool:
        """Whether most swaps wait for the display, and end where the schedule says."""
        return sum(self._on_the_beat) > 0.7 * len(self._on_the_beat)

    def start_frame(self, now: float) -> int:
        """How many ticks to run: one, and one more for each refresh that it is too late for."""
        if not self._works:  # the first frame
            self._start = now
            return 1
        ticks = max(1, int((now + _JITTER - self._due) / TICK) + 1)
        self._due += ticks * TICK
        return min(ticks, MOST_TICKS)

    def end_frame(self, drawn_at: float, swapped_at: float) -> float:
        """When the next frame should start."""
        if not self._works:
            self._due = swapped_at
        self._works.append(drawn_at - self._start)
        error, waited = remainder(swapped_at - self._due, _GRID), swapped_at - drawn_at
        self._on_the_beat.append(waited > _SHORTEST_WAIT and abs(error) < _JITTER)
        # The longer the swap waited, the surer we are that it ended at a refresh.
        if waited > _SHORTEST_WAIT and abs(error) < waited / 2:
            self._due += max(-_MOST_NUDGE, min(error, _MOST_NUDGE))

        self._learn_from_lateness(round((swapped_at - self._due) / _GRID), self._due - drawn_at)
        self._start = max(swapped_at, self._due + TICK - self._lead())
        return self._start

    def _learn_from_lateness(self, late_by: int, spare: float) -> None:
        """The frame was shown `late_by` steps of the grid, and drawn with `spare` seconds left."""
        self._margin = max(_LEAST_MARGIN, self._margin - _MARGIN_FALL)
        if self.is_locked and late_by > 0 and self._was_late_by == 0 and spare > _SHORTEST_WAIT:
            # It was drawn in time and still missed, so a compositor wants the picture earlier.
            self._margin = min(TICK, self._margin + _MARGIN_RISE)
        elif self.is_locked and late_by == self._was_late_by == 1:
            self._due += _GRID  # the schedule lay half way between two refreshes at 60 Hz
        self._was_late_by = late_by

    def _lead(self) -> float:
        """How long before it is due a frame starts."""
        if self.starts_late and self.is_locked:
            return min(_MOST_LEAD, max(self._works) + self._margin)
        return _MOST_LEAD
