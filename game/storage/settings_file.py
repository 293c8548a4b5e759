"""`settings.toml`. A setting's name is its path there: `p1.preset` is `preset` under `[p1]`."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.storage.files import BadFile, as_text, exists, read_bytes, read_text
from game.storage.home import StoredFile
from game.storage.settings import ALLOWED, BadSetting, Settings, merged
from game.storage.tables import parse_table

FORMAT_VERSION = 1
SIZE_LIMIT = 200_000  # bytes


def read_settings(path: Path) -> Settings:
    return _parse(read_text(path, SIZE_LIMIT), path)


def _parse(text: str, path: Path) -> Settings:
    settings, bound = Settings(), dict[tuple[str, str], str]()
    entries = _entries(parse_table(text, path, FORMAT_VERSION))
    # A preset replaces all bindings, so presets go first wherever they stand in the file.
    for keys, value in sorted(entries, key=lambda entry: _rank(_name(entry[0]))):
        name = _name(keys)
        try:
            settings = settings.changed(name, value)
        except BadSetting as error:
            raise BadFile(f"{path}: field '{name}': {error}") from error
        if table := _table_of_binding(name):
            other = bound.setdefault((table, str(value).lower()), name)
            if other != name:
                raise BadFile(f"{path}: field '{name}': '{value}' is also bound to '{other}'")
    return settings


def _encode(before: Settings, after: Settings, path: Path) -> bytes:
    """Makes the player's change to the file as it is now, whoever has edited it meanwhile."""
    from tomlkit.exceptions import TOMLKitError  # slow to load, and most launches save nothing

    if not exists(path):
        return _new_file(after).encode()
    old = read_bytes(path, SIZE_LIMIT)
    text = as_text(old, str(path))
    stored = _parse(text, path)
    wanted = merged(stored, before, after)
    try:
        text = _with_changed_entries(text, stored, wanted, path)
        text = _with_missing_entries(text, wanted, path)
        new = text.replace("\n", "\r\n" if b"\r\n" in old else "\n").encode()
        new = BOM_UTF8 + new if old.startswith(BOM_UTF8) else new
        if len(new) <= SIZE_LIMIT and _parse(text, path) == wanted:
            return new
    except (BadFile, TOMLKitError):
        pass
    raise BadFile(f"{path}: with this change it could not be read back; shorten or simplify it")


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


def _with_changed_entries(text: str, stored: Settings, wanted: Settings, path: Path) -> str:
    """Replaces the entries that have changed. A binding that is the preset's again is removed."""
    from game.storage.toml_editing import removed, replaced

    old, new, written = stored.by_name(), wanted.by_name(), dict(wanted.items())
    for keys, typed in _entries(parse_table(text, path, FORMAT_VERSION)):
        name = _name(keys)
        if old.get(name) != new.get(name):
            text = replaced(text, keys, written[name]) if name in written else removed(text, keys)
        elif stored.keyboard != wanted.keyboard and str(typed).strip().lower() == stored.keyboard:
            text = removed(text, keys)  # `p1.preset = "azerty"` also chooses the keyboard
    return text


def _with_missing_entries(text: str, wanted: Settings, path: Path) -> str:
    """Writes an entry only where the file would otherwise give another value."""
    from game.storage.toml_editing import added, replaced

    values = wanted.by_name()
    for _ in values:  # one at a time, because a preset or an exchange changes other bindings too
        given = _parse(text, path).by_name()
        name = next((name for name in values if given.get(name) != values[name]), None)
        if name is None:
            break
        typed = {_name(keys): keys for keys, _ in _entries(parse_table(text, path, FORMAT_VERSION))}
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
            yield (*above, key), value


def _name(keys: tuple[str, ...]) -> str:
    return ".".join(keys).lower()


def _rank(name: str) -> int:
    """The order to apply settings in: shared ones, then one player's, then the bindings."""
    return 0 if "." not in name else 1 if name in ALLOWED else 2


def _table_of_binding(name: str) -> str:
    return "keys" if name.startswith("keys") else name[:2] if ".pad." in name else ""
