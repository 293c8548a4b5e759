"""The recording format. docs/input/files.md has every kind of line.

recording 2            # the format's version, before any other line
note {"seed": 7}       # set-up: the game's notes, the players' controls, and what was held
0 pad1 plug xbox
12 pad1 press south
12 check score 3       # the game's state, when it changed
end 90                 # the last tick
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

from input_core.recording.names import ALWAYS_THERE, CHECK, FRAME
from input_core.recording.parsing import parse_event
from input_core.recording.timed_text import read_timed_text, text_of
from input_core.recording.words import RecordingError, Words
from input_core.wording import nearest

VERSION = 2
SET_UP = -1  # the tick of a set-up line
LONGEST_FRAME = 1_000_000  # seconds; a laptop may sleep between two frames
LONGEST_LEAD_IN = 600  # ticks


@dataclass(frozen=True, repr=False)
class Recording:
    """A run: `lines` of a tick and an event line, in order, and `end`, the last tick.

    A line with tick -1 is set-up. `str(recording)` is the text of its file.
    """

    lines: tuple[tuple[int, str], ...]
    end: int
    expectations: tuple[str, ...] = ()  # `expect` lines, less that word

    def __repr__(self) -> str:
        """It names the oldest version that has all of its lines."""
        is_new = any(tick == SET_UP or line.startswith(f"{CHECK} ") for tick, line in self.lines)
        return f"recording {2 if is_new or self.expectations else 1}\n{self.body()}"

    def body(self) -> str:
        """The text with no first line, as a game's own kind of script has it."""
        lines = [line if tick == SET_UP else f"{tick} {line}" for tick, line in self.lines]
        expected = [f"expect {each}" for each in self.expectations]
        return "\n".join([*lines, *expected, f"end {self.end}", ""])

    @staticmethod
    def load(path: str | PathLike[str]) -> "Recording":
        """Read a file. Raises `RecordingError`, with the line and the cause."""
        return _read(text_of(path), str(path))

    @property
    def notes(self) -> dict[str, Any]:
        """What the game gave the `Recorder` to keep, such as its seed."""
        return {name: value for each in self.set_up("note") for name, value in each.items()}

    def set_up(self, keyword: str) -> list[dict[str, Any]]:
        """The data of each `note` line, or of each `controls` line."""
        lines = (line.partition(" ") for tick, line in self.lines if tick == SET_UP)
        return [json.loads(data) for first, _, data in lines if first == keyword]

    def ticks(self) -> Iterator[list[str]]:
        """The lines of each tick, from 0 to `end`."""
        by_tick: dict[int, list[str]] = {}
        for tick, line in self.lines:
            by_tick.setdefault(tick, []).append(line)
        return (by_tick.get(tick, []) for tick in range(self.end + 1))


def data_line(keyword: str, data: object) -> str:
    """A `note` or `controls` line. A `#` would begin a comment, so JSON's escape stands for it."""
    return f"{keyword} {json.dumps(data)}".replace("#", "\\u0023")


def frame_seconds(words: Words) -> float | None:
    """The seconds that the rest of a `frame` line gives, or None for `frame fixed`."""
    is_fixed = words.take_if("fixed")
    seconds = None if is_fixed else words.number("'fixed' or the frame's seconds", 0, LONGEST_FRAME)
    words.finish()
    return seconds


def frame_line(seconds: float | None) -> str:
    return f"{FRAME} {'fixed' if seconds is None else float(seconds)}"


def _read(text: str, name: str) -> Recording:
    """It checks every event line, so that none is refused in the middle of a run."""
    set_up: list[tuple[int, str]] = []
    earlier: list[tuple[str, str]] = []  # the events of `before` lines, with their places

    def read_set_up(words: Words, line: str) -> None:
        keyword = words.one_of(("recording", "note", "controls", "before"), "a tick or a keyword")
        if keyword == "before":
            words.whole("the ticks before tick 0", 1, LONGEST_LEAD_IN)
            earlier.append((words.left(), words.place))
            set_up.append((SET_UP, str(words)))
        elif keyword != "recording":
            set_up.append((SET_UP, data_line(keyword, _table(words, line[len(keyword) :]))))

    has_lines = _check_version(text, name)
    events, expectations, end = read_timed_text(text, name, read_set_up)
    if not has_lines:
        raise RecordingError(f"{name}: it is empty; a recording begins with 'recording {VERSION}'")
    _check_events([*earlier, *((line, place) for _, line, place in events)])
    lines = sorted([*set_up, *(each[:2] for each in events)], key=lambda each: each[0])
    expected = tuple(words.left() for words in expectations)
    if end is None:
        end = max([0, *(tick for tick, _ in lines), *map(_last_tick_of, expected)])
    return Recording(tuple(lines), end, expected)


def _last_tick_of(expectation: str) -> int:
    """The number before its subject, as in `10..20 p1 started jump`. Playing checks the rest."""
    found = re.search(r"(\d{1,7}) (p\d|game)", expectation)
    return int(found[1]) if found else 0


def _check_version(text: str, name: str) -> bool:
    """Returns whether the text has any line but comments."""
    if not (first := re.search(r"^[^\S\n]*[^#\s].*", text, re.MULTILINE)):
        return False
    number = text.count("\n", 0, first.start()) + 1
    words = Words(first[0], f"{name}:{number}")
    if not words.take_if("recording"):
        words.fail(f"a recording begins with the line 'recording {VERSION}'")
    if (version := words.whole("the format's version", 1, 1_000_000)) > VERSION:
        words.fail(f"version {version} is from a newer release; this reads {VERSION}")
    words.finish()
    return True


def _table(words: Words, text: str) -> object:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        words.fail('expected a table in JSON, such as {"seed": 7}')
    return data


def _check_events(events: list[tuple[str, str]]) -> None:
    plugs = (line.split() for line, _ in events if " plug" in line)
    devices = [*ALWAYS_THERE, *{words[0] for words in plugs if words[1] == "plug"}]
    for line, place in events:
        words = Words(line, place)
        if (device := words.take("a device")) in devices:
            parse_event(line, place)
        elif device == FRAME:
            frame_seconds(words)
        elif device == CHECK:
            words.take("a name")
            words.take("its value")
        else:
            hint = nearest(device, devices)
            words.fail(f"no device is called {device[:60]!r}, and no 'plug' line adds it{hint}")
