"""The recording format.

recording 1            # the format's version, before any other line
0 pad1 plug xbox
0 frame 0.016          # only with a variable time step: each tick's seconds, from here on
12 pad1 press south
end 90                 # the last tick
"""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from input_core.recording.names import ALWAYS_THERE
from input_core.recording.parsing import parse_event
from input_core.recording.words import RecordingError, Words
from input_core.wording import nearest

VERSION = 1
HEADER = f"recording {VERSION}"
FRAME = "frame"
SIZE_LIMIT = 50_000_000  # bytes
LINE_LIMIT = 1_000_000
LINE_LENGTH_LIMIT = 10_000  # characters, not counting a comment
LAST_TICK = 2_160_000  # ten hours, at 60 ticks a second
LONGEST_FRAME = 1_000_000  # seconds; a laptop may sleep between two frames


@dataclass(frozen=True, repr=False)
class Recording:
    """A run's input: `lines` of a tick and an event line, in order, and `end`, the last tick.

    `str(recording)` is the text of its file.
    """

    lines: tuple[tuple[int, str], ...]
    end: int

    def __repr__(self) -> str:
        timed = (f"{tick} {line}" for tick, line in self.lines)
        return "\n".join([HEADER, *timed, f"end {self.end}", ""])

    @staticmethod
    def load(path: str | PathLike[str]) -> "Recording":
        """Read a file. Raises `RecordingError`, with the line and the cause."""
        return _Reader(str(path)).read(_text_of(Path(path)))

    def ticks(self) -> Iterator[list[str]]:
        """The lines of each tick, from 0 to `end`."""
        by_tick: dict[int, list[str]] = {}
        for tick, line in self.lines:
            by_tick.setdefault(tick, []).append(line)
        return (by_tick.get(tick, []) for tick in range(self.end + 1))


def frame_seconds(line: str) -> float | None:
    """The seconds that a `frame` line gives, or None for `frame fixed`."""
    words = Words(line.removeprefix(FRAME))
    if [*words] == ["fixed"]:
        return None
    seconds = words.number("'fixed' or the frame's seconds", 0, LONGEST_FRAME)
    words.finish()
    return seconds


def frame_line(seconds: float | None) -> str:
    return f"{FRAME} {'fixed' if seconds is None else float(seconds)}"


def is_frame(line: str) -> bool:
    return line.partition(" ")[0] == FRAME


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise RecordingError(f"{path}: {error.strerror}") from None
    if len(data) > SIZE_LIMIT:
        raise RecordingError(f"{path}: larger than the limit of {SIZE_LIMIT:,} bytes")
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise RecordingError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


class _Reader:
    """Checks the whole file, so that nothing is refused in the middle of a run."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._has_header = False
        self._lines: list[tuple[int, str]] = []
        self._end: int | None = None
        self._devices = [*ALWAYS_THERE, FRAME]  # and each pad that is plugged in at some time

    def read(self, text: str) -> Recording:
        if text.count("\n") > LINE_LIMIT:
            raise RecordingError(f"{self._name}: longer than the limit of {LINE_LIMIT:,} lines")
        lines = [line.partition("#")[0].strip().lower() for line in text.split("\n")]
        plugs = (line.split() for line in lines if "plug" in line)
        self._devices += {words[1] for words in plugs if words[2:3] == ["plug"]}
        for number, line in enumerate(lines, start=1):
            try:
                self._read_line(line)
            except RecordingError as error:
                raise RecordingError(f"{self._name}:{number}: {error}") from None
        if not self._has_header:
            raise RecordingError(f"{self._name}: it is empty; a recording begins with '{HEADER}'")
        self._lines.sort(key=lambda line: line[0])
        last = self._lines[-1][0] if self._lines else 0
        return Recording(tuple(self._lines), last if self._end is None else self._end)

    def _read_line(self, line: str) -> None:
        if len(line) > LINE_LENGTH_LIMIT:
            raise RecordingError(f"over the limit of {LINE_LENGTH_LIMIT:,} characters")
        if not (words := Words(line)):
            return
        if not self._has_header:
            self._read_header(words)
        elif words[0] == "end":
            words.popleft()
            earlier, self._end = self._end, words.whole("a tick", 0, LAST_TICK)
            words.finish()
            if earlier not in (None, self._end):
                raise RecordingError(f"this contradicts 'end {earlier}'")
        else:
            tick = words.whole("a tick", 0, LAST_TICK)
            self._lines.append((tick, self._checked_event(words)))

    def _read_header(self, words: Words) -> None:
        if words.take("") != "recording":
            raise RecordingError(f"a recording begins with the line '{HEADER}'")
        if (version := words.whole("the format's version", 1, 1_000_000)) > VERSION:
            raise RecordingError(f"version {version} is from a newer release; this reads {VERSION}")
        words.finish()
        self._has_header = True

    def _checked_event(self, words: Words) -> str:
        line, device = " ".join(words), words.take("a device")
        if device not in self._devices:
            raise RecordingError(
                f"no device is called {device[:60]!r}, and no 'plug' line adds it"
                + nearest(device, self._devices)
            )
        (frame_seconds if device == FRAME else parse_event)(line)
        return line
