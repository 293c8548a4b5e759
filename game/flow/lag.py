"""How long the latest frames took on this machine. The game's loop measures them."""

from collections import deque
from statistics import median
from typing import NamedTuple

FRAMES_KEPT = 600


class FrameTimes(NamedTuple):
    """The parts of one frame, in order and in seconds."""

    sleep: float
    poll: float  # reading the devices
    work: float  # the ticks and the drawing
    wait: float  # the swap, which may wait for the display
    ticks: int  # all but the last are never shown

    @property
    def poll_to_swap(self) -> float:
        return self.poll + self.work + self.wait


class LagMeter:
    """The figures for the lab's Lag page and for a bug report. Nothing in play depends on them."""

    def __init__(self) -> None:
        self.frames: deque[FrameTimes] = deque(maxlen=FRAMES_KEPT)
        self.missed_ticks = 0  # since launch
        self.is_locked = False  # to the display's refreshes
        self.hertz: float | None = None  # the display's rate, if the system tells
        self.driver = ""
        self.stall = 0.0  # seconds that the next frame should waste, as a demonstration

    def add(self, frame: FrameTimes) -> None:
        self.frames.append(frame)
        self.missed_ticks += frame.ticks - 1

    def figures(self) -> dict[str, str]:
        """Each in words, under its label. There are none before the first frame."""
        if not self.frames:
            return {}
        lags = [frame.poll_to_swap * 1000 for frame in self.frames]
        seconds = sum(lags) / 1000 + sum(frame.sleep for frame in self.frames)
        missed = sum(frame.ticks - 1 for frame in self.frames)
        rate = f"{self.hertz:.5g} Hz" if self.hertz else "rate unknown"
        return {
            "Display": f"{rate}, and frames {'are' if self.is_locked else 'are not'} locked to it",
            "Frames": f"{len(self.frames) / seconds:.1f} a second",
            "Poll to swap": f"{median(lags):.1f} ms, and {max(lags):.1f} at worst",
            "Missed ticks": f"{missed} in {seconds:.0f} s, and {self.missed_ticks} since launch",
            "Driver": self.driver,
        }
