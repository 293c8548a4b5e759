"""Keeps a command that came a little early until it can be used."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from input_core.errors import check_counts
from input_core.gestures.detector import Detector

Item = TypeVar("Item")


class Buffer(Detector, Generic[Item]):
    """An input buffer: it keeps each command for `ticks`, so that one entered early still counts.

    On each tick: `age` (but not during hitstop), `add` what was entered, and then `take`.
    """

    _STATE = ("_waiting",)

    def __init__(self, ticks: int = 5) -> None:
        check_counts(self, ticks=ticks)
        self._ticks = ticks
        self._waiting: tuple[tuple[Item, int], ...] = ()  # newest first, each with its age

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __iter__(self) -> Iterator[Item]:
        return (item for item, _ in self._waiting)

    def reset(self) -> None:
        """Empty the buffer."""
        self._waiting = ()

    def age(self) -> None:
        """Advance one tick, dropping the commands that are now too old."""
        self._waiting = tuple((item, age + 1) for item, age in self._waiting if age < self._ticks)

    def add(self, readings: Iterable[Item]) -> None:
        """Add everything that one tick's input could mean, best first."""
        fresh = dict.fromkeys(readings, 0)
        for item, age in self._waiting:
            fresh.setdefault(item, age)
        self._waiting = tuple(fresh.items())

    def take(
        self, usable: Callable[[Item], bool], rank: Callable[[Item], int] = lambda _: 0
    ) -> Item | None:
        """The usable command of lowest rank, and the newest of those. It empties the buffer."""
        for item in sorted(self, key=rank):
            if usable(item):
                self.reset()
                return item
        return None
