"""A machine, a driver and a display in simulated time, for trying a way of pacing frames."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from game.view.pacing import Pacer

WAITS = "waits"  # the swap returns at the refresh that shows the picture
COMPOSITOR = "compositor"  # the same, but the picture must be in 6 ms before that refresh
NEVER_WAITS = "never waits"  # and the game cannot see the refreshes
MESA = "Mesa"  # the swap joins a queue, and the next drawing waits if two pictures are in it
MACOS = "macOS"  # the swap never waits, and a newer picture replaces one that is not yet shown
DRIVERS = (WAITS, COMPOSITOR, MESA, MACOS, NEVER_WAITS)


class Frame(NamedTuple):
    ticks: int
    polled_at: float
    refresh: int  # the number of the first refresh that could show it
    drawn_at: float = 0.0


@dataclass
class Film:
    """Frames as a display of this many hertz shows them."""

    hertz: float
    frames: list[Frame]

    @property
    def ticks_a_second(self):
        seconds = self.frames[-1].polled_at - self.frames[0].polled_at
        return sum(frame.ticks for frame in self.frames[1:]) / seconds

    @property
    def holds(self):
        """For how many refreshes each frame stayed on the display."""
        return [after.refresh - frame.refresh for frame, after in pairwise(self.frames)]

    @property
    def unseen_ticks(self):
        """Those that shared a frame with a later one, or whose frame no refresh showed."""
        return sum(max(0, frame.ticks - 1) for frame in self.frames) + self.holds.count(0)

    @property
    def long_holds(self):
        """Frames that stayed for more refreshes than a tick needs on this display."""
        return sum(hold > ceil(self.hertz / 60 - 0.02) for hold in self.holds)

    @property
    def lags(self):
        """From each frame's poll to the refresh that shows it."""
        return [frame.refresh / self.hertz - frame.polled_at for frame in self.frames]


@dataclass
class Machine(Film):
    """Times are in seconds. A pair is the least and the most, and each use draws between them."""

    driver: str
    work: tuple[float, float] = (0.003, 0.005)
    wakes_late: tuple[float, float] = (0.0, 0.001)
    slow_share: float = 0.0  # of frames, which take 2 to 8 ms more
    low_lag: bool = True  # the setting
    seed: int = 0
    frames: list[Frame] = field(default_factory=list, kw_only=True, repr=False)

    def __post_init__(self):
        self._random = Random(self.seed)
        self.now = self._random.random()  # anywhere between two refreshes
        self.pacer = Pacer()
        self.pacer.starts_late = self.low_lag
        self._queue = [0, 0]  # the refreshes of the last two pictures

    def play(self, seconds):
        """As the game's loop does. The film is then of these seconds alone."""
        end = self.now + seconds
        self.frames.clear()
        while self.now < end:
            ticks, polled_at = self.pacer.start_frame(self.now), self.now
            self._draw()
            drawn_at = self.now
            self.frames.append(Frame(ticks, polled_at, self._swap(), drawn_at))
            self._sleep_until(self.pacer.end_frame(drawn_at, self.now))
        return self

    def _sleep_until(self, moment):
        if moment > self.now:
            self.now = moment + self._random.uniform(*self.wakes_late)

    def _draw(self):
        if self.driver == MESA:
            self._sleep_until(self._queue[0] / self.hertz)
        self.now += self._random.uniform(*self.work)
        if self._random.random() < self.slow_share:
            self.now += self._random.uniform(0.002, 0.008)

    def _swap(self):
        """Returns the refresh that shows the picture."""
        refresh = ceil((self.now + (0.006 if self.driver == COMPOSITOR else 0)) * self.hertz)
        if self.driver == MESA:
            refresh = max(refresh, self._queue[1] + 1)
            self._queue = [self._queue[1], refresh]
        # With low lag, `game/view/desktops` does the waiting that these two drivers do not.
        if self.driver in (WAITS, COMPOSITOR) or (self.low_lag and self.driver in (MESA, MACOS)):
            self._sleep_until(refresh / self.hertz)
        return refresh
