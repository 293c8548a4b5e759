"""Makes actions and contexts from a parsed controls file.

A modifier or a trigger is made by calling its class. The class's own signature says which fields
the file may give it, and its annotations say which of those name an action or an enum.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import is_dataclass
from enum import Enum
from types import UnionType
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from input_core.actions.action import Action
from input_core.actions.context import MappingContext
from input_core.actions.modifiers.base import Modifier
from input_core.actions.source_text import read_source, read_sources
from input_core.actions.sources import Slot, Source
from input_core.actions.triggers.base import Trigger
from input_core.data.built_in import BUILT_IN, SOURCES
from input_core.errors import MappingError
from input_core.wording import nearest

_Item = TypeVar("_Item")
_MAPPING_FIELDS = ("controls", "slot", "modifiers", "triggers", "passes")


class Named(dict[str, _Item], Generic[_Item]):
    """Things by name. A mistyped name gets the nearest one in its error."""

    def __init__(self, what: str) -> None:
        super().__init__()
        self._what = what

    def __missing__(self, name: str) -> _Item:
        raise KeyError(f"no {self._what} is called '{name}'{nearest(name, self)}")


class _FieldError(MappingError):
    """A mistake whose message already names its field."""


class Builder:
    """Builds all that one file defines. An action in `existing` is changed, and not replaced."""

    def __init__(
        self,
        table: dict[str, Any],
        classes: Iterable[Callable[..., Any]],
        existing: Mapping[str, Action],
    ) -> None:
        self._table, self._existing = table, existing
        every: list[Any] = [*BUILT_IN, *classes]
        self._classes = {each.__name__: each for each in every}
        self._definitions: dict[str, Any] = {}
        self._actions: dict[str, Action] = {}
        self._begun: set[str] = set()

    def build(self) -> tuple[dict[str, Action], dict[str, MappingContext]]:
        top = _fields(self._table, ("actions", "contexts"))
        self._definitions = _table(top.get("actions", {}), "actions")
        actions = {name: self._action(name) for name in self._definitions}
        contexts = _table(top.get("contexts", {}), "contexts")
        return actions, {name: self._context(name, each) for name, each in contexts.items()}

    def _action(self, name: object) -> Action:
        """The named action. It is made on first use, so a trigger may name a later one."""
        if not isinstance(name, str) or name not in self._definitions:
            raise MappingError(
                f"no action is called {name!r}{nearest(str(name), self._definitions)}"
            )
        if name not in self._actions:
            if name in self._begun:
                raise MappingError(f"'{name}' needs itself, by way of its triggers")
            self._begun.add(name)
            with _field(f"actions.{name}"):
                made = self._call(Action, _table(self._definitions[name]), name=name)
            if name in self._existing:
                made = self._existing[name].redefine(made)
            self._actions[name] = made
        return self._actions[name]

    def _context(self, name: str, lines: object) -> MappingContext:
        context = MappingContext(name)
        for action, given in _table(lines, f"contexts.{name}").items():
            with _field(f"contexts.{name}.{action}"):
                for mapping in _as_list(given) or [{}]:
                    self._map(context, self._action(action), mapping)
        return context

    def _map(self, context: MappingContext, action: Action, mapping: object) -> None:
        if not isinstance(mapping, dict) or "use" in map(str.lower, mapping):
            mapping = {"controls": mapping}
        fields = _fields(mapping, _MAPPING_FIELDS)
        sources = [self._source(each) for each in _as_list(fields.pop("controls", []))]
        if "slot" in fields:
            sources = [Slot(_converted_plain(fields.pop("slot"), str), read_sources(sources))]
        hints = get_type_hints(MappingContext.map)
        options = {name: self._converted(value, hints[name]) for name, value in fields.items()}
        context.map(action, *sources, **options)

    def _source(self, given: object) -> Source:
        made: Source = read_source(given) if isinstance(given, str) else self._part(given, SOURCES)
        return made

    def _part(self, given: object, kinds: tuple[type, ...]) -> Any:
        """A modifier, trigger or source, from a class's name or a table of `use` and arguments."""
        fields = {"use": given} if isinstance(given, str) else _table(given)
        fields = _renamed(fields, str.lower)
        if "use" not in fields:
            raise MappingError(f'say which class it is, as in {{ use = "Hold", ... }}: {given!r}')
        fitting = {
            name: each
            for name, each in self._classes.items()
            if not isinstance(each, type) or issubclass(each, kinds)
        }
        make = _choose(str(fields.pop("use")), fitting, kinds[0].__name__.lower())
        alone = fields.pop("alone", None) if hasattr(make, "alone") else None
        made = self._call(make, fields)
        return made if alone is None else made.alone(self._action(alone))

    def _call(self, make: Callable[..., Any], given: dict[str, Any], **fixed: object) -> Any:
        """Call `make` with a table's fields as its arguments."""
        parameters = inspect.signature(make).parameters
        hints = get_type_hints(make.__init__ if isinstance(make, type) else make)  # type: ignore[misc]
        listed: list[Any] = []
        named = dict(fixed)
        free = [each for each in parameters if each not in fixed]
        for name, value in _fields(given, free).items():
            if parameters[name].kind is inspect.Parameter.VAR_POSITIONAL:
                listed = [self._converted(each, hints.get(name)) for each in _as_list(value)]
            else:
                named[name] = self._converted(value, hints.get(name))
        try:
            return make(*listed, **named)
        except (MappingError, RecursionError):
            raise
        except Exception as error:  # the game's own class may raise anything for a bad value
            raise MappingError(f"{make.__name__}: {str(error).rpartition('() ')[2]}") from None

    def _converted(self, value: Any, hint: Any) -> Any:
        """A value from the file, as the type that the parameter's annotation asks for."""
        options = [each for each in get_args(hint) if each is not type(None)]
        if any(each in options for each in SOURCES):  # a source, or a slot's list of them
            return [*map(self._source, value)] if isinstance(value, list) else self._source(value)
        if isinstance(hint, UnionType) and len(options) == 1:
            return self._converted(value, options[0])
        if options and options[-1] in (Action, Modifier, Trigger):  # a list or a table of them
            if get_origin(hint) in (Mapping, dict):
                return {key: self._action(each) for key, each in _table(value).items()}
            return [self._converted(each, options[-1]) for each in _as_list(value)]
        if hint is Action:
            return self._action(value)
        if hint in (Modifier, Trigger):
            return self._part(value, (hint,))
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _choose(str(value), {each.name.lower(): each for each in hint}, hint.__name__)
        if isinstance(hint, type) and is_dataclass(hint):
            return self._call(hint, _table(value))
        return _converted_plain(value, hint)


def _converted_plain(value: Any, hint: Any) -> Any:
    kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
    if hint in kinds and type(value) is not hint and (hint, type(value)) != (float, int):
        raise MappingError(f"expected {kinds[hint]}, not {value!r}")
    return value


def _choose(name: str, choices: Mapping[str, _Item], what: str) -> _Item:
    """The choice with this name. Letter case, and how words are joined, make no difference."""
    plain = {"".join(filter(str.isalnum, each)).lower(): each for each in choices}
    if (typed := "".join(filter(str.isalnum, name)).lower()) not in plain:
        raise MappingError(f"no {what} is called '{name}'{nearest(name, choices)}")
    return choices[plain[typed]]


def _fields(given: dict[str, Any], known: Iterable[str]) -> dict[str, Any]:
    names = {name: name for name in known}
    return _renamed(given, lambda name: _choose(name, names, "field"))


def _renamed(given: dict[str, Any], spell: Callable[[str], str]) -> dict[str, Any]:
    """TOML takes `Slot` and `slot` as two fields. Here they are one, so one would be lost."""
    fields = {}
    for typed, value in given.items():
        if (name := spell(typed)) in fields:
            raise MappingError(f"'{name}' is there twice, once as '{typed}'; spell it in one way")
        fields[name] = value
    return fields


def _table(value: object, field: str = "") -> dict[str, Any]:
    if not isinstance(value, dict):
        cause = f"expected a {{ table }}, not {value!r}"
        raise MappingError(f"{field}: {cause}" if field else cause)
    return value


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


@contextmanager
def _field(name: str) -> Iterator[None]:
    """Add the field's name to any mistake that is found inside the block."""
    try:
        yield
    except _FieldError:
        raise
    except MappingError as error:
        raise _FieldError(f"field '{name}': {error}") from None
