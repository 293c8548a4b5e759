"""The one reader of a file of timed lines: a recording, or a game's own kind of script."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from input_core.files.reading import BadFile, read_text
from input_core.recording.words import RecordingError, Words

SIZE_LIMIT = 50_000_000  # bytes
LINE_LIMIT = 1_000_000
LINE_LENGTH_LIMIT = 10_000  # characters, not counting a comment


class TimedText(NamedTuple):
    """The lines that every such file has. Their meaning is not checked yet."""

    events: list[tuple[int, str, str]]  # each one's tick, the rest of its line, and its place
    expectations: list[Words]  # what follows each `expect`
    end: int | None


def text_of(path: str | PathLike[str]) -> str:
    try:
        return read_text(Path(path), SIZE_LIMIT)
    except BadFile as error:
        raise RecordingError(str(error)) from None


def read_timed_text(text: str, name: str, read_other: Callable[[Words, str], None]) -> TimedText:
    """`read_other` gets each line that begins with any other word: as words, and as written."""
    if text.count("\n") > LINE_LIMIT:
        raise RecordingError(f"{name}: longer than the limit of {LINE_LIMIT:,} lines")
    events, expectations = [], []
    end: int | None = None
    for number, written in enumerate(text.split("\n"), start=1):
        line = written.partition("#")[0].strip()
        words = Words(line, f"{name}:{number}")
        if len(line) > LINE_LENGTH_LIMIT:
            words.fail(f"over the limit of {LINE_LENGTH_LIMIT:,} characters")
        if line and not line[0].isalpha():
            events.append((words.tick(), words.left(), words.place))
        elif words.take_if("expect"):
            expectations.append(words)
        elif words.take_if("end"):
            earlier, end = end, words.tick()
            words.finish()
            if earlier not in (None, end):
                words.fail(f"this contradicts 'end {earlier}'")
        elif line:
            read_other(words, line)
    return TimedText(events, expectations, end)
