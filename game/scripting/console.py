"""A command's standard output and standard error, which may be closed, full or not UTF-8."""

import errno
import io
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from input_core.files.reading import BadFile

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class ReaderGone(Exception):
    """The program that read our output has stopped, as after `| head`."""


def escape_what_cannot_be_encoded() -> None:
    """Make standard output escape the characters that its encoding lacks.

    Python does so for standard error only. Redirected output on Windows is not UTF-8.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def output(text: str = "", *, flush: bool = True) -> None:
    """Writes to standard output. Raises ReaderGone or BadFile."""
    if sys.stdout is None:
        if text:
            raise BadFile("standard output: it is closed")
        return
    try:
        if text:
            sys.stdout.write(text)
        if flush:
            sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        if error.errno in _READER_GONE:
            raise ReaderGone from error
        raise BadFile(f"standard output: {error.strerror}") from error


def tell(text: str, end: str = "\n") -> None:
    """Writes to standard error. If that fails, there is nowhere left to say so."""
    if sys.stderr is not None:
        try:
            print(text, end=end, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def one_line(text: str) -> str:
    """Escapes line breaks and other control characters, in a name that came from outside."""
    return _CONTROLS.sub(lambda found: repr(found[0])[1:-1], text)


def _discard(stream: TextIO) -> None:
    """Send a failed stream to the null device.

    Otherwise Python tries the write again as it exits, and changes the exit status.
    """
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
