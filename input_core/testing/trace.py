"""The trace of a run: what happened, as lines such as `14 p1 move fireball`.

An event is traced when it happens. A state is traced at first, and then whenever it changes.
"""

import json
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict
from typing import NamedTuple


class TraceEntry(NamedTuple):
    """One line of the trace, such as `14 p1 move fireball`."""

    tick: int
    who: str
    kind: str
    value: str = ""

    def __str__(self) -> str:
        return f"{self.tick} {self.who} {self.kind} {self.value}".rstrip()

    def as_json(self) -> str:
        return json.dumps(self._asdict())


class Trace:
    """All the entries of a run, indexed so that many expectations are checked quickly."""

    def __init__(self) -> None:
        self.entries: list[TraceEntry] = []
        self._index: dict[tuple[str, ...], list[TraceEntry]] = defaultdict(list)
        self._indexed = 0  # how many entries; most runs never ask for one

    def find(self, first: int, last: int, *about: str, most: int = sys.maxsize) -> list[TraceEntry]:
        """The entries from tick `first` to `last`. `about` is who, kind and perhaps a value."""
        entries = self._about(about)
        start = bisect_left(entries, first, key=_tick)
        return entries[start : min(start + most, bisect_right(entries, last, key=_tick))]

    def state(self, tick: int, who: str, kind: str) -> TraceEntry | None:
        """The latest change to this state, on or before that tick."""
        entries = self._about((who, kind))
        place = bisect_right(entries, tick, key=_tick)
        return entries[place - 1] if place else None

    def between(self, first: int, last: int) -> list[TraceEntry]:
        start = bisect_left(self.entries, first, key=_tick)
        return self.entries[start : bisect_right(self.entries, last, key=_tick)]

    def _about(self, about: tuple[str, ...]) -> list[TraceEntry]:
        for entry in self.entries[self._indexed :]:
            self._index[entry[1:3]].append(entry)
            self._index[entry[1:]].append(entry)
        self._indexed = len(self.entries)
        return self._index.get(about, [])


def _tick(entry: TraceEntry) -> int:
    return entry.tick
