"""Changes one value in TOML text, and leaves its comments, order and layout as they are."""

from collections.abc import Iterable, Iterator
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable, KeyType, SingleKey, Table

from input_core.files.reading import BadFile

Keys = tuple[str, ...]  # the path to a value or a table


def replaced(text: str, keys: Keys, value: Any) -> str:
    document = tomlkit.parse(text)
    _holder(document, keys)[keys[-1]] = value
    return document.as_string()


def removed(text: str, keys: Keys) -> str:
    document = tomlkit.parse(text)
    del _holder(document, keys)[keys[-1]]
    for path, table in _tables(document):
        if isinstance(table, InlineTable) and path == keys[: len(path)] and path != keys[:-1]:
            # tomlkit leaves a stray comma where a dotted key stood in braces, so make them afresh.
            afresh = tomlkit.inline_table()
            afresh.update(table.unwrap())
            return replaced(text, path, afresh)
    return document.as_string()


def added(text: str, keys: Keys, value: Any) -> str:
    """Adds a value. Its keys must need no quotes; they match tables in any letter case.

    TOML lets a table be written in three ways: under a [header], in {braces}, or as dotted keys.
    Only the first two have a place of their own, so the value goes into the innermost of those,
    with a dotted key for the rest of its path.
    """
    text = text if text.endswith("\n") else text + "\n"
    document = tomlkit.parse(text)
    tables = [(path, table) for path, table in _tables(document) if _leads_to(path, keys)]
    known = max((path for path, _ in tables), key=len, default=())
    keys = known + keys[len(known) :]
    places = [(path, table) for path, table in tables if _has_a_place(table)]
    places = [(path, table) for path, table in places if path == keys[: len(path)]]
    if known != keys[:-1] and not any(isinstance(table, InlineTable) for _, table in places):
        return f"{text}\n[{'.'.join(keys[:-1])}]\n{tomlkit.dumps({keys[-1]: value})}"
    path, place = max([((), document), *places], key=lambda each: len(each[0]))
    # As one bare key: given a real dotted key, tomlkit may write a header among the values.
    place.append(SingleKey(".".join(keys[len(path) :]), KeyType.Bare), value)
    return document.as_string()


def extended(text: str, name: str, items: list[Any], without: Iterable[int] = ()) -> str:
    """Adds items to a list at the top level, one to a line. Those at the given indexes go."""
    try:
        document: Any = tomlkit.parse(text)
    except TOMLKitError as error:  # its limits are not quite those of the game's reader
        raise BadFile(f"the file with the list '{name}' cannot be edited: {error}") from error
    key = next((key for key in document if key.lower() == name), name)
    if key in document:
        document[key].extend(items)
    elif items:
        document[key] = items
    for index in sorted(without, reverse=True):
        del document[key][index]
    if isinstance(document.get(key), Array):
        document[key].multiline(True)
    return str(document.as_string())


def _tables(container: Container, above: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Every table as it is written. One with dotted keys comes once for each of them."""
    for key, item in container.body:
        if key is not None and isinstance(item, Table | InlineTable):
            yield (*above, key.key), item
            yield from _tables(item.value, (*above, key.key))


def _holder(document: tomlkit.TOMLDocument, keys: Keys) -> Any:
    tables = [((), document), *_tables(document)]
    return next(table for path, table in tables if path == keys[:-1] and keys[-1] in table)


def _leads_to(path: Keys, keys: Keys) -> bool:
    return tuple(key.lower() for key in path) == keys[: len(path)]


def _has_a_place(table: Table | InlineTable) -> bool:
    return isinstance(table, InlineTable) or not table.is_super_table()
