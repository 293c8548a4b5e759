"""Reads a file that a person may have typed, with errors that name the place and the cause."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

# tomllib's time and memory grow with the square of a dotted key's length.
_LONG_KEY = re.compile(r"""(\.[ \t]*+([\w-]++|"(\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){64}""")
_LONG_NUMBER = re.compile(r"[=\[,]\s*+[+-]?(0[xob]\w{250}|\d[\d_]{300})")  # no float can hold it
# Text that is pasted from a web page brings no-break spaces. Those in quotes are meant.
_STRAY_SPACE = re.compile(r"""("(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|#.*)|\xa0""")


class BadFile(ValueError):
    """A file that cannot be used. The message names the file, the place and the cause."""


class NewerFile(BadFile):
    """A file from a later release. It is not damaged, so it must be left as it is."""


class UnreadableFile(BadFile):
    """A file that the system refuses to read. It may be whole, so it must be left as it is."""


@contextmanager
def reading(name: Path | str) -> Iterator[None]:
    """Turns the system's errors into `UnreadableFile`."""
    try:
        yield
    except OSError as error:
        raise UnreadableFile(f"{name}: {error.strerror}") from error


def read_bytes(path: Path, limit: int) -> bytes:
    with reading(path), path.open("rb") as file:
        return read_stream(file, str(path), limit)


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    with reading(name):
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise BadFile(f"{name}: larger than the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int) -> str:
    return as_text(read_bytes(path, limit), str(path))


def as_text(data: bytes, name: str) -> str:
    """Decodes UTF-8. Every kind of line end becomes a line feed."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{name}:{line}: not UTF-8 text; save the file as UTF-8") from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _STRAY_SPACE.sub(lambda found: found[1] or " ", text) if "\xa0" in text else text


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if _LONG_KEY.search(line) or _LONG_NUMBER.search(line):
            raise BadFile(f"{path}: line {number} has a key or a number that is far too long")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        at = re.search(r"at line (\d+), column \d+\)$", str(error))
        line = lines[int(at[1]) - 1] if at else ""
        quoted = f": {line[:120]!r}" if at else ""  # which shows up a curly quote
        if line.count("{") > line.count("}"):
            quoted += "; keep a { table } on one line"
        raise BadFile(f"{path}: not valid TOML: {error}{quoted}") from error
    except RecursionError as error:
        raise BadFile(f"{path}: brackets are nested too deeply") from error


def take_version(table: dict[str, Any], path: Path, version: int, *, default: int = 0) -> None:
    """Removes the table's `version`, and raises BadFile unless this game reads it."""
    key = next((key for key in table if key.lower() == "version"), "version")
    number = re.fullmatch(r"(\d{1,9})(\.0)?", str(table.pop(key, default)).strip())
    found = int(number[1]) if number else 0
    if found > version:
        raise NewerFile(f"{path}: version {found} needs a newer game; this one reads {version}")
    if found < 1:
        raise BadFile(f"{path}: field 'version': begin the file with `version = {version}`")
