"""The parameters that a student can change, and the library's parts that are made from them."""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from inspect import ismethod
from typing import Any, Generic, NamedTuple, TypeVar

from input_core.wording import counted

_Value = TypeVar("_Value")
_Made = TypeVar("_Made")

ON_OR_OFF = {"Off": False, "On": True}


class Knob(Generic[_Value]):
    """`choices` has each value under the words that show it."""

    def __init__(self, label: str, choices: Mapping[str, _Value], words: str, help: str) -> None:
        self.label, self.words, self.help = label, words, help
        self._choices = choices

    @property
    def value(self) -> _Value:
        return self._choices[self.words]

    @property
    def is_number(self) -> bool:
        return type(self.value) in (int, float)

    def turn(self, step: int) -> None:
        """A number stops at its ends. Anything else goes round."""
        names = list(self._choices)
        place = names.index(self.words) + step
        if self.is_number:
            place = max(0, min(len(names) - 1, place))
        self.words = names[place % len(names)]


def figures(least: float, most: float, step: float = 0.05, unit: str = "") -> dict[str, float]:
    values = [round(least + step * place, 2) for place in range(round((most - least) / step) + 1)]
    return {f"{value:.2f}{unit}": value for value in values}


def ticks(least: int, most: int) -> dict[str, int]:
    return {counted(count, "tick"): count for count in range(least, most + 1)}


class Part(NamedTuple, Generic[_Made]):
    made: _Made
    code: str  # the Python that makes it


def part(kind: Callable[..., _Made], *values: Any, **named: Any) -> Part[_Made]:
    """Make a call and write it down, so that the code on screen is the code that runs."""
    name = f"{_spell(kind.__self__)}.{kind.__name__}" if ismethod(kind) else kind.__name__
    arguments = [*map(_spell, values), *(f"{key}={_spell(each)}" for key, each in named.items())]
    made = kind(*(each.made if isinstance(each, Part) else each for each in values), **named)
    return Part(made, f"{name}({', '.join(arguments)})")


def _spell(value: object) -> str:
    """A value as Python. An object stands as a variable, named after itself or its class."""
    match value:
        case Part():
            return value.code
        case Enum():
            return f"{type(value).__name__}.{value.name}"
        case list():
            return f"[{', '.join(map(_spell, value))}]"
        case str() | int() | float() | dict():
            return repr(value)
    return re.sub(r" |\B(?=[A-Z])", "_", getattr(value, "name", type(value).__name__)).lower()
