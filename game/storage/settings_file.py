"""`settings.toml`. A setting's name is its path there: `p1.preset` is `preset` under `[p1]`."""

import reprlib
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.files import PartlyRead, exists
from game.storage.home import StoredFile
from game.storage.settings import ALLOWED, BadSetting, Settings, merged
from input_core.files.bad_lines import Readable
from input_core.files.reading import (
    BadFile,
    NewerFile,
    as_text,
    read_bytes,
    read_text,
    take_version,
)

FORMAT_VERSION = 1
SIZE_LIMIT = 200_000  # bytes


class _Parsed(NamedTuple):
    settings: Settings
    entries: list[tuple[tuple[str, ...], Any]]  # the keys and the value of each, as they are typed
    unused: set[str]  # the names of the entries that have a mistake
    mistakes: list[str]


def read_settings(path: Path) -> Settings:
    parsed = _parse(read_text(path, SIZE_LIMIT), path)
    if parsed.mistakes:
        raise PartlyRead(parsed.settings, *parsed.mistakes)
    return parsed.settings


def _parse(text: str, path: Path) -> _Parsed:
    """Passes over an entry with a mistake, or with a name that only a later release knows."""
    file = Readable(text, path)
    try:
        take_version(file.table, path, FORMAT_VERSION)
    except BadFile as error:
        if isinstance(error, NewerFile) or not file.table:  # with nothing to use, it is damaged
            raise
        file.mistakes.append(str(error))
    settings, entries, unused = Settings(), [*_entries(file.table)], set()
    values: dict[str, Any] = {}
    bound: dict[tuple[str, str], str] = {}
    # A preset replaces all bindings, so presets go first wherever they stand in the file.
    for keys, value in sorted(entries, key=lambda entry: _rank(_name(entry[0]))):
        name = _name(keys)
        try:
            changed, table = settings.changed(name, value), _table_of_binding(name)
            if table and (other := bound.setdefault((table, str(value).lower()), name)) != name:
                raise BadSetting(f"'{value}' is also bound to '{other}'")
        except BadSetting as error:
            unused.add(name)
            file.mistakes.append(f"{path}: field '{name}': {error}")
        else:
            settings = changed
            if values.setdefault(name, value) != value:
                file.mistakes.append(f"{path}: field '{name}': it is there twice; the later counts")
    return _Parsed(settings, entries, unused, file.mistakes)


def _encode(before: Settings, after: Settings, path: Path) -> bytes:
    """Makes the player's change to the file as it is now, whoever has edited it meanwhile."""
    from tomlkit.exceptions import TOMLKitError  # slow to load, and most launches save nothing

    if not exists(path):
        return _new_file(after).encode()
    old = read_bytes(path, SIZE_LIMIT)
    file = Readable(typed := as_text(old, str(path)), path)
    stored = _parse(typed, path)
    wanted = merged(stored.settings, before, after)
    changed = dict(set(wanted.items()) - stored.settings.by_name().items())
    with suppress(BadFile, TOMLKitError):
        text = _with_changed_entries(file.text, stored, wanted)
        text = file.restored(_with_missing_entries(text, wanted, path), changed)
        if _parse(text, path).settings == wanted:
            new = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
            return BOM_UTF8 + new if old.startswith(BOM_UTF8) else new
    raise BadFile(
        f"{path}: this change does not fit how the file is written; correct or simplify it"
    )


SETTINGS_FILE = StoredFile("settings.toml", Settings, read_settings, _encode)


def _new_file(settings: Settings) -> str:
    """The text of a new file. It lists the defaults too, to show what there is to edit."""
    import tomlkit

    document: dict[str, Any] = {"version": FORMAT_VERSION}
    for name, value in settings.items():
        *above, key = name.split(".")
        table = document
        for each in above:
            table = table.setdefault(each, {})
        table[key] = value
    return tomlkit.dumps(document)


def _with_changed_entries(text: str, stored: _Parsed, wanted: Settings) -> str:
    """Replaces the entries that have changed. A binding that is the preset's again is removed."""
    from game.storage.toml_editing import removed, replaced

    old, new, written = stored.settings.by_name(), wanted.by_name(), dict(wanted.items())
    for keys, typed in stored.entries:
        name = _name(keys)
        if name in stored.unused and name not in written:
            continue  # a mistake stays for the player to correct, even through a change of preset
        if old.get(name) != new.get(name):
            text = replaced(text, keys, written[name]) if name in written else removed(text, keys)
        elif old["keyboard"] == str(typed).strip().lower() != wanted.keyboard:
            text = removed(text, keys)  # `p1.preset = "azerty"` also chooses the keyboard
    return text


def _with_missing_entries(text: str, wanted: Settings, path: Path) -> str:
    """Writes an entry only where the file would otherwise give another value."""
    from game.storage.toml_editing import added, replaced

    values = wanted.by_name()
    for _ in values:  # one at a time, because a preset or an exchange changes other bindings too
        parsed = _parse(text, path)
        given = parsed.settings.by_name()
        name = next((name for name in values if given.get(name) != values[name]), None)
        if name is None:
            break
        typed = {_name(keys): keys for keys, _ in parsed.entries}
        edit = replaced if name in typed else added
        text = edit(text, typed.get(name, tuple(name.split("."))), values[name])
    return text


def _entries(
    table: Mapping[str, Any], above: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and len(above) < 2:
            yield from _entries(value, (*above, key))
        else:
            yield (*above, key), reprlib.repr(value) if isinstance(value, dict | list) else value


def _name(keys: tuple[str, ...]) -> str:
    return ".".join(keys).lower()


def _rank(name: str) -> int:
    """The order to apply settings in: shared ones, then one player's, then the bindings."""
    return 0 if "." not in name else 1 if name in ALLOWED else 2


def _table_of_binding(name: str) -> str:
    return "keys" if name.startswith("keys") else name[:2] if ".pad." in name else ""
