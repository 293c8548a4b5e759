"""Reads a line one word at a time, and says what is wrong with a word."""

import re
from collections import deque
from collections.abc import Mapping
from typing import NoReturn, TypeVar

from input_core.devices.controls import Pad
from input_core.devices.events import Family
from input_core.devices.labels import label
from input_core.wording import nearest

_Meaning = TypeVar("_Meaning")
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?")
_QUOTED_LENGTH = 60


class RecordingError(ValueError):
    """A recording or an event line that cannot be used. The message says where and why."""


class Words(deque[str]):
    """The words of a line that are still to be read. `what` names the one that is expected."""

    def __init__(self, line: str) -> None:
        super().__init__(line.partition("#")[0].lower().split())

    def take(self, what: str) -> str:
        if not self:
            raise RecordingError(f"expected {what}, but the line ends")
        return self.popleft()

    def choose(self, what: str, *choices: str) -> str:
        return self.look_up(what, {choice: choice for choice in choices})

    def look_up(self, what: str, table: Mapping[str, _Meaning]) -> _Meaning:
        if not self and len(table) <= 12:
            what += f" ({', '.join(table)})"
        if (word := self.take(what)) not in table:
            refuse(word, what, _printed_on_a_pad(word, table) or nearest(word, table))
        return table[word]

    def matching(self, what: str, pattern: str) -> str:
        if not re.fullmatch(pattern, word := self.take(what)):
            refuse(word, what)
        return word

    def whole(self, what: str, lowest: int, highest: int) -> int:
        word = self.take(what)
        if not (re.fullmatch("[0-9]{1,20}", word) and lowest <= int(word) <= highest):
            refuse(word, f"{what}, a whole number from {lowest} to {highest}")
        return int(word)

    def number(self, what: str, lowest: float, highest: float) -> float:
        word = self.take(what)
        if not (_NUMBER.fullmatch(word) and lowest <= float(word) <= highest):
            refuse(word, f"{what}, a number from {lowest:g} to {highest:g}")
        return float(word)

    def finish(self) -> None:
        if self:
            refuse(self[0], "the end of the line")


def refuse(word: str, expected: str, hint: str = "") -> NoReturn:
    shown = word if len(word) <= _QUOTED_LENGTH else word[:_QUOTED_LENGTH] + "..."
    raise RecordingError(f"expected {expected}, not {shown!r}{hint}")


def _printed_on_a_pad(word: str, table: Mapping[str, object]) -> str:
    """A hint for someone who wrote what is printed on their pad, such as `lb`."""
    hints = (
        f"; on {maker} pad, that is '{name}'"
        for family, maker in ((Family.XBOX, "an Xbox"), (Family.PLAYSTATION, "a PlayStation"))
        for name, control in table.items()
        if isinstance(control, Pad) and label(control, family).lower() == word
    )
    return next(hints, "")
