"""The parameters that a student can change, and the library's parts that are made from them."""

from collections.abc import Callable, Mapping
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
    """From one call, so that the code on screen is the code that runs."""
    arguments = [*map(repr, values), *(f"{name}={value!r}" for name, value in named.items())]
    return Part(kind(*values, **named), f"{kind.__name__}({', '.join(arguments)})")
