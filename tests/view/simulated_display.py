"""A machine and a display in simulated time, for trying a way of pacing frames."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from game.view.pacing import Pacer


class Frame(NamedTuple):
    ticks: int
    polled_at: float
    refresh: int  # the number of the first refresh that could show it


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

    swap_blocks: bool
    work: tuple[float, float] = (0.003, 0.005)
    wakes_late: tuple[float, float] = (0.0, 0.001)
    seed: int = 0
    frames: list[Frame] = field(default_factory=list, kw_only=True, repr=False)

    def __post_init__(self):
        self._random = Random(self.seed)
        self.now = self._random.random()  # anywhere between two refreshes

    def sleep_until(self, moment):
        if moment > self.now:
            self.now = moment + self._random.uniform(*self.wakes_late)

    def run_frame(self, ticks):
        """Returns the seconds that its swap took."""
        polled_at = self.now
        self.now += self._random.uniform(*self.work)
        refresh = ceil(self.now * self.hertz)
        self.frames.append(Frame(ticks, polled_at, refresh))
        drawn_at = self.now
        if self.swap_blocks:
            self.sleep_until(refresh / self.hertz)
        return self.now - drawn_at

    def play(self, seconds, pacer=None):
        """As the game's loop does. The film is then of these seconds alone."""
        pacer, end = pacer or Pacer(), self.now + seconds
        self.frames.clear()
        while self.now < end:
            swap_took = self.run_frame(pacer.start_frame(self.now))
            self.sleep_until(pacer.end_frame(self.now, swap_took))
        return pacer
