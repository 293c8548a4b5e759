"""The file of a player's changes to their controls. It is TOML, with one slot to a line.

    version = 1
    jump = ["w", "north"]
    save = "ctrl+s"
    taunt = []

Each line is read by itself, so that one mistake costs one slot. A save keeps comments, and any
line that could not be used.
"""

import errno
import json
import shutil
import stat
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from input_core.actions.bindings import Bindings
from input_core.errors import MappingError

VERSION = 1
Use = Callable[[str, Any], None]  # takes a slot and what is in it, or raises MappingError


def read_changes(path: Path, use: Use) -> list[str]:
    """Pass each entry to `use`. Returns a message for each line that could not be used."""
    try:
        lines = _lines_of(path)
    except OSError as error:
        return [f"{path}: {error.strerror}"]
    causes = [(number, _use_line(line, use)) for number, line in enumerate(lines, start=1)]
    return [f"{path}:{number}: {cause}" for number, cause in causes if cause]


def write_changes(path: Path, changes: Bindings, check: Use) -> None:
    """Replace the file. Its comments are kept, and so are the lines that `check` refuses."""
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "the file is read-only", str(path))
    saved = changes.saved()
    kept = [
        line
        for line in _lines_of(path)
        if line.lstrip().startswith("#") or (_use_line(line, check) and _key_of(line) not in saved)
    ]
    # A JSON string, or a list of them, is TOML too.
    entries = [f"{_as_toml(slot)} = {_as_toml(sources)}" for slot, sources in saved.items()]
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")  # so that a crash leaves the old file whole
    draft.write_text("\n".join([f"version = {VERSION}", *entries, *kept, ""]), "utf-8")
    if path.exists():
        shutil.copymode(path, draft)
    draft.replace(path)


def _lines_of(path: Path) -> list[str]:
    """The file's lines. Raises `OSError` if it must not be used or overwritten."""
    try:
        # Text that is pasted from a web page brings no-break spaces, which TOML refuses.
        lines = path.read_text("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ").split("\n")
    except FileNotFoundError:
        return []
    except UnicodeDecodeError:
        raise OSError(0, "not UTF-8 text; save the file as UTF-8", str(path)) from None
    for line in lines:
        if _key_of(line) == "version" and _use_line(line, lambda slot, sources: None):
            raise OSError(0, f"this game reads only version = {VERSION}", str(path))
    return lines


def _use_line(line: str, use: Use) -> str:
    """Pass one line's entry to `use`. Returns what is wrong with the line, or ""."""
    try:
        for slot, sources in tomllib.loads(line).items():
            if slot.lower() != "version":
                use(slot, sources)
            elif sources != VERSION:
                return "another version"
    except tomllib.TOMLDecodeError:
        return 'a line should look like jump = ["space", "south"]'
    except MappingError as error:
        return str(error)
    return ""


def _key_of(line: str) -> str:
    return line.partition("=")[0].strip().strip("\"'")


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
