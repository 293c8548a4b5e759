"""The file of a player's changes to their controls. It is TOML.

    version = 1
    jump = ["w", "north"]
    save = "ctrl+s"

    [preferences]
    preset = "southpaw"
    invert_y = true

A save edits only the entries that it is given. Comments, mistakes and other entries all stay.
"""

import errno
from codecs import BOM_UTF8
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from input_core.files.bad_lines import Readable
from input_core.files.reading import BadFile, as_text, read_bytes, reading, take_version
from input_core.files.writing import taking_turns, write_atomically

VERSION = 1
SIZE_LIMIT = 100_000  # bytes
PREFERENCES = "preferences"


class Name(NamedTuple):
    """The name of an entry: a slot's, or else a preference's."""

    text: str
    is_a_preference: bool = False


def read_changes(path: Path) -> tuple[dict[Name, Any], list[str]]:
    """The entries, and a message for each line that is not TOML. Raises `BadFile`."""
    file = _open(path, _bytes_of(path))
    entries = {Name(slot): each for slot, each in file.table.items()}
    if key := _preferences_in(file.table):
        entries |= {Name(name, True): each for name, each in entries.pop(Name(key)).items()}
    return entries, file.mistakes


def write_changes(path: Path, changes: Mapping[Name, Any]) -> None:
    """Set these entries, and remove those whose value is None. Raises `OSError`."""
    import tomlkit  # only saving needs it
    from tomlkit.exceptions import TOMLKitError

    with taking_turns(path):
        try:
            old = _bytes_of(path)
            file = _open(path, old)
            document = tomlkit.parse(file.text)
            for name, value in changes.items():
                _edit(document, name, value)
        except (BadFile, TOMLKitError) as error:
            raise OSError(errno.EINVAL, str(error).removeprefix(f"{path}: "), str(path)) from None
        dotted = [f"{PREFERENCES}.{text}" if is_one else text for text, is_one in changes]
        text = file.restored(document.as_string(), [each.lower() for each in dotted])
        new = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        write_atomically(path, BOM_UTF8 + new if old.startswith(BOM_UTF8) else new, read_changes)


def _bytes_of(path: Path) -> bytes:
    with reading(path):
        exists = path.exists()
    return read_bytes(path, SIZE_LIMIT) if exists else f"version = {VERSION}\n".encode()


def _open(path: Path, data: bytes) -> Readable:
    file = Readable(as_text(data, str(path)), path)
    take_version(file.table, path, VERSION, default=VERSION)
    return file


def _preferences_in(table: Mapping[str, Any]) -> str | None:
    keys = (key for key in table if key.lower() == PREFERENCES and isinstance(table[key], dict))
    return next(keys, None)


def _edit(document: Any, name: Name, value: Any) -> None:
    table = document
    if name.is_a_preference:
        if not _preferences_in(document) and value is not None:
            document[PREFERENCES] = {}
        table = document.get(_preferences_in(document) or PREFERENCES, {})
    typed = name.text if name.text in table else None
    typed = typed or next((key for key in table if key.lower() == name.text.lower()), name.text)
    if value is not None:
        table[typed] = value
    elif typed in table:
        del table[typed]
