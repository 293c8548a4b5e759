"""A replay as a file: a line that names the format, then two lines of JSON in gzip."""

import gzip
import re
import zlib
from io import BytesIO
from pathlib import Path
from typing import TypeVar

import msgspec

from game.storage.replay import Replay, Summary, Tape
from input_core.files.reading import BadFile, NewerFile, read_bytes

FORMAT_VERSION = 3  # earlier versions lack some fields, whose defaults are their rules
SIZE_LIMIT = 2_000_000  # bytes; a match takes about 10,000
UNPACKED_LIMIT = 10_000_000

_HEADING = b"Lantern Duel replay "
_Part = TypeVar("_Part", Summary, Tape)


def encode_replay(replay: Replay) -> bytes:
    lines = [msgspec.json.encode(_in_full(part)) + b"\n" for part in replay]
    return b"%s%d\n%s" % (_HEADING, FORMAT_VERSION, gzip.compress(b"".join(lines), 6, mtime=0))


def read_summary(path: Path) -> Summary:
    """Read only the summary. That is quicker, and still finds a cut or damaged file."""
    return _decode(path, _unpack(path)[0], Summary)


def read_replay(path: Path) -> Replay:
    first, second = _unpack(path)
    summary, tape = _decode(path, first, Summary), _decode(path, second, Tape)
    for player, runs in enumerate(tape.runs, 1):
        if (ticks := sum(run.ticks for run in runs)) != summary.ticks:
            raise _damaged(path, f"player {player} has {ticks} ticks of input, not {summary.ticks}")
    if max(tape.hashes, default=None) != summary.ticks:
        raise _damaged(path, f"its hashes do not end on its last tick, {summary.ticks}")
    return Replay(summary, tape)


def _in_full(value: object) -> object:
    """The value with every default written out, since a later release may change them."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: _in_full(each) for key, each in value.items()}
    if type(value) is tuple:
        return [_in_full(each) for each in value]
    return value


def _unpack(path: Path) -> tuple[bytes, bytes]:
    packed = _after_heading(path, read_bytes(path, SIZE_LIMIT))
    try:
        text = gzip.GzipFile(fileobj=BytesIO(packed)).read(UNPACKED_LIMIT + 1)
    except EOFError as error:
        raise _cut_short(path) from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise _damaged(path, "its bytes are not the ones that were saved") from error
    if len(text) > UNPACKED_LIMIT:
        raise BadFile(f"{path}: larger than the limit of {UNPACKED_LIMIT:,} bytes when unpacked")
    summary, _, tape = text.partition(b"\n")
    return summary, tape


def _after_heading(path: Path, data: bytes) -> bytes:
    heading, _, packed = data.partition(b"\n")
    named = re.fullmatch(_HEADING + rb"([1-9]\d{0,8})", heading)
    if not (named or _HEADING.startswith(data)):
        raise BadFile(f"{path}: not a Lantern Duel replay")
    if named and (version := int(named[1])) > FORMAT_VERSION:
        raise NewerFile(
            f"{path}: version {version} needs a newer game; this one reads {FORMAT_VERSION}"
        )
    if len(packed) < 2:  # too little for gzip to know as its own
        raise _cut_short(path)
    return packed


def _decode(path: Path, line: bytes, kind: type[_Part]) -> _Part:
    try:
        return msgspec.json.decode(line, type=kind)
    except ValueError as error:  # msgspec's own errors, and bytes that are not UTF-8
        raise _damaged(path, str(error)[:300]) from error


def _cut_short(path: Path) -> BadFile:
    return BadFile(f"{path}: the replay is cut short; copy the whole file again")


def _damaged(path: Path, cause: str) -> BadFile:
    return BadFile(f"{path}: the replay is damaged: {cause}")
