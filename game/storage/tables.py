"""Turns a versioned TOML file into typed data, with errors that name the field."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import inspect

from game.storage.files import MOST_FAULTS, Faults, Mistakes
from input_core.files.reading import BadFile, parse_toml, read_text, take_version
from input_core.wording import nearest

_Struct = TypeVar("_Struct", bound=msgspec.Struct)
_Error = tuple[str, str]  # msgspec's message, and the path to the field
NAME_RULE = "a name is up to 32 small letters, digits and underscores, starting with a letter"
_MOST_ITEMS = 64  # of a list, that are searched for mistakes
_DEEPEST = 7  # levels of tables and lists; nothing deeper is a field


def read_table(path: Path, limit: int, version: int) -> dict[str, Any]:
    return parse_table(read_text(path, limit), path, version)


def parse_table(text: str, path: Path, version: int) -> dict[str, Any]:
    """The file's top-level table, without its `version`."""
    table = parse_toml(text, path)
    take_version(table, path, version)
    return table


def in_small_letters(value: Any, path: Path, as_typed: Collection[str] = (), depth: int = 0) -> Any:
    """Makes letter case irrelevant. Only the text of the fields in `as_typed` is left alone."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, list) and depth < _DEEPEST:
        return [in_small_letters(each, path, as_typed, depth + 1) for each in value]
    if isinstance(value, dict) and depth < _DEEPEST:
        table = {}
        for typed, each in value.items():
            if (key := typed.lower()) in table:
                raise BadFile(f"{path}: '{typed}' is there twice, in different letter case")
            is_text = key in as_typed and not isinstance(each, dict)
            table[key] = each if is_text else in_small_letters(each, path, as_typed, depth + 1)
        return table
    return value


def unknown_fields(table: dict[str, Any], known: Collection[str], place: str) -> Iterator[str]:
    """A message for each field that is mistyped, or that a later release has added."""
    for field in table:
        if field not in known:
            yield f"{place}: field '{field}': no such field{nearest(field, known)}"


def convert(table: object, kind: type[_Struct], name: str | None, place: str) -> _Struct:
    """Builds `kind` from a table. Its `name`, if any, is given apart; `place` opens a message."""
    if not isinstance(table, dict):
        raise BadFile(f"{place}: expected a table of fields")
    if name is not None and "name" in table:
        raise BadFile(f"{place}: field 'name': leave it out; the name is already '{name}'")
    fields = table if name is None else {**table, "name": name}
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        errors = _errors(fields, kind, "")[:MOST_FAULTS]
        raise Mistakes(*(f"{place}: {_explain(*each, kind)}" for each in errors)) from error


def convert_each(
    table: dict[str, Any], word: str, kind: type[_Struct], path: Path, faults: Faults
) -> dict[str, _Struct]:
    """Replaces the table's named parts, such as its moves, with those that can be converted."""
    parts: dict[str, _Struct] = {}
    if isinstance(named := table.get(f"{word}s"), dict):
        for name, each in named.items():
            with faults.noted():
                parts[name] = convert(each, kind, name, f"{path}: {word} '{name}'")
        table[f"{word}s"] = parts
    return parts


def _errors(value: object, annotation: Any, path: str) -> list[_Error]:
    """Every error in a value. msgspec stops at the first, so each part is tried by itself."""
    try:
        msgspec.convert(value, annotation, strict=False)
    except msgspec.ValidationError as error:
        placed = re.fullmatch(r"(.*) - at `\$([\w.\[\]]*)`", str(error), re.DOTALL)
        cause, inner_path = placed.groups() if placed else (str(error), "")
        return [*_errors_in_parts(value, annotation, path)] or [(cause, path + inner_path)]
    return []


def _errors_in_parts(value: object, annotation: Any, path: str) -> Iterator[_Error]:
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    if isinstance(value, list) and get_origin(annotation) is tuple:
        for index, item in enumerate(value[:_MOST_ITEMS]):
            yield from _errors(item, get_args(annotation)[0], f"{path}[{index}]")
    elif isinstance(value, dict) and hasattr(annotation, "__struct_fields__"):
        fields = {field.name: field for field in msgspec.structs.fields(annotation)}
        for key, item in value.items():
            if key in fields:
                yield from _errors(item, fields[key].type, f"{path}.{key}")
            else:
                yield f"Object contains unknown field `{key}`", path
        unknown = [key for key in value if key not in fields]
        for key, field in fields.items():
            # A misspelt field is one mistake, not two.
            if field.required and key not in value and not get_close_matches(key, unknown):
                yield f"Object missing required field `{key}`", path


def _explain(message: str, path: str, kind: type[msgspec.Struct]) -> str:
    cause = message
    expected = _type_at(inspect.type_info(kind), path)
    if "matching regex" in cause:
        cause = NAME_RULE
    elif unknown := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        fields = {field.name for field in getattr(expected, "fields", ())} - {"name"}
        path, cause = f"{path}.{unknown[1]}", "no such field" + nearest(unknown[1], fields)
    elif missing := re.fullmatch(r"Object missing required field `(.*)`", cause):
        path, cause = f"{path}.{missing[1]}", "is missing"
    elif isinstance(expected, inspect.LiteralType):
        choices = [str(value) for value in expected.values]
        cause = f"must be one of {', '.join(choices)}"
        if typed := re.search(r"value '(.*)'", message):
            cause += nearest(typed[1], choices, listed=True)
    elif isinstance(expected, inspect.IntType):
        cause = f"must be a whole number from {expected.ge} to {expected.le}"
    elif isinstance(expected, inspect.FloatType) and None not in (expected.ge, expected.le):
        cause = f"must be a number from {expected.ge:g} to {expected.le:g}"
    elif isinstance(expected, inspect.NamedTupleType):
        cause = f"must be [{', '.join(field.name for field in expected.fields)}]"
    elif cause.startswith("Expected"):
        cause = _wanted(expected) or cause
    return f"field '{path.lstrip('.')}': {cause}"


def _wanted(kind: inspect.Type) -> str | None:
    """What a field must be, in TOML's terms. msgspec's own message uses JSON's."""
    match kind:
        case inspect.BoolType():
            return "must be true or false"
        case inspect.StrType(min_length=least, max_length=most):
            return "must be text in quotes" + _length(least, most, "character")
        case inspect.VarTupleType(min_length=least, max_length=most):
            return "must be a [list]" + _length(least, most, "item")
        case inspect.StructType():
            return "must be a table of fields"
    return None


def _length(least: int | None, most: int | None, unit: str) -> str:
    if not most:
        return f" of {least} or more {unit}s" if least else ""
    count = most if least == most else f"{least} to {most}" if least else f"up to {most}"
    return f" of {count} {unit}{'s' if most > 1 else ''}"


def _type_at(kind: inspect.Type, path: str) -> inspect.Type:
    """Follows a path such as `hits[0].box[2]` down from a type."""
    for step in re.findall(r"\w+", path):
        if isinstance(kind, inspect.StructType):
            kind = next((field.type for field in kind.fields if field.name == step), kind)
        elif isinstance(kind, inspect.NamedTupleType):
            kind = kind.fields[int(step)].type
        elif isinstance(kind, inspect.VarTupleType):
            kind = kind.item_type
        if isinstance(kind, inspect.UnionType):  # an optional field
            kind = kind.types[0]
    return kind
