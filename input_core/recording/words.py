"""One line of a recording or a script, read a word at a time. A mistake is given its place."""

import re
from collections.abc import Collection, Mapping
from typing import NoReturn, TypeVar

from input_core.devices.controls import Pad
from input_core.devices.events import Family
from input_core.devices.labels import label
from input_core.files.reading import BadFile
from input_core.gestures import Notation, parse
from input_core.gestures.notation import NotationError
from input_core.wording import FEW_CHOICES, nearest

LAST_TICK = 2_160_000  # ten hours

_Meaning = TypeVar("_Meaning")
_WHOLE = re.compile(r"[0-9]{1,20}")
_SIGNED = re.compile(r"[-+]?[0-9]{1,20}")
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?")
_QUOTED_LENGTH = 60


class RecordingError(BadFile):
    """A recording or a line that cannot be used. The message says where and why."""


class Words:
    """The words of one line, in small letters, and a cursor that moves along them.

    A method's `what` names the expected word, for the error message.
    """

    def __init__(self, line: str, place: str = "") -> None:
        self.place = place  # such as `throw.script:12`
        self._words = line.partition("#")[0].lower().split()
        self._next = 0

    def __bool__(self) -> bool:
        """Whether any words are left."""
        return self._next < len(self._words)

    def __str__(self) -> str:
        return " ".join(self._words)

    def peek(self) -> str:
        """The next word, without taking it; "" at the end of the line."""
        return self._words[self._next] if self._next < len(self._words) else ""

    def left(self) -> str:
        """The words that have not been taken."""
        return " ".join(self._words[self._next :])

    def take(self, what: str) -> str:
        if self._next >= len(self._words):
            self.fail(f"expected {what}, but the line ends")
        self._next += 1
        return self._words[self._next - 1]

    def phrase(self, what: str) -> str:
        """Take the rest of the line, which must have a word."""
        return f"{self.take(what)} {self.take_rest()}".strip()

    def take_rest(self) -> str:
        rest, self._next = self.left(), len(self._words)
        return rest

    def take_if(self, *wanted: str) -> str:
        """Take the next word if it is one of these. Otherwise returns ""."""
        return self.take("") if self.peek() in wanted else ""

    def one_of(self, choices: Collection[str], what: str) -> str:
        """Take the next word, which must be one of `choices`."""
        if not self:
            what = _with_choices(what, choices)
        return self.among(self.take(what), choices, what)

    def among(self, word: str, choices: Collection[str], what: str) -> str:
        """Check that a word which is already taken is one of `choices`."""
        if word not in choices:
            self.refuse(word, _with_choices(what, choices), nearest(word, choices, listed=True))
        return word

    def look_up(self, table: Mapping[str, _Meaning], what: str) -> _Meaning:
        """Take the next word, and return what it stands for."""
        if self.peek() not in table and (hint := printed_on_a_pad(self.peek(), table)):
            self.refuse(self.peek(), what, hint)
        return table[self.one_of(table, what)]

    def matching(self, pattern: str, what: str) -> str:
        if not re.fullmatch(pattern, word := self.take(what)):
            self.refuse(word, what)
        return word

    def whole(self, what: str, lowest: int, highest: int) -> int:
        return self._as_whole(self.take(what), what, lowest, highest)

    def number(self, what: str, lowest: float, highest: float) -> float:
        word = self.take(what)
        if not (_NUMBER.fullmatch(word) and lowest <= float(word) <= highest):
            self.refuse(word, f"{what}, a number from {lowest:g} to {highest:g}")
        return float(word)

    def tick(self) -> int:
        return self._as_whole(self.take("a tick"), "a tick", 0, LAST_TICK)

    def ticks(self) -> tuple[int, int]:
        """Take a tick or a range: `12` or `10..14`, with or without spaces round the dots."""
        text = self.take("a tick or a range such as 10..14")
        while self and (text.endswith("..") or self.peek().startswith("..")):
            text += self.take("")
        start, dots, stop = text.partition("..")
        first = self._as_whole(start, "a tick", 0, LAST_TICK)
        last = self._as_whole(stop, "a tick", 0, LAST_TICK) if dots else first
        if last < first:
            self.fail(f"the range {first}..{last} runs backwards")
        return first, last

    def notation(self, buttons: Collection[str]) -> Notation:
        """Take the rest of the line as notation."""
        text = self.phrase("a notation such as 236P").upper()
        try:
            return parse(text, buttons)
        except NotationError as error:
            self.fail(str(error))

    def finish(self) -> None:
        """Check that no word is left."""
        if self:
            self.refuse(self.peek(), "the end of the line")

    def refuse(self, word: str, expected: str, hint: str = "") -> NoReturn:
        shown = word if len(word) <= _QUOTED_LENGTH else word[:_QUOTED_LENGTH] + "..."
        self.fail(f"expected {expected}, not {shown!r}{hint}")

    def fail(self, cause: str) -> NoReturn:
        raise RecordingError(f"{self.place}: {cause}" if self.place else cause) from None

    def _as_whole(self, word: str, what: str, lowest: int, highest: int) -> int:
        shape = _SIGNED if lowest < 0 else _WHOLE
        if not (shape.fullmatch(word) and lowest <= (number := int(word)) <= highest):
            self.refuse(word, f"{what}, a whole number from {lowest} to {highest}")
        return number


def _with_choices(what: str, choices: Collection[str]) -> str:
    return f"{what} ({', '.join(choices)})" if 0 < len(choices) <= FEW_CHOICES else what


def printed_on_a_pad(word: str, table: Mapping[str, object]) -> str:
    """A hint for someone who wrote what is printed on their pad, such as `lb`."""
    hints = (
        f"; on {maker} pad, that is '{name}'"
        for family, maker in ((Family.XBOX, "an Xbox"), (Family.PLAYSTATION, "a PlayStation"))
        for name, control in table.items()
        if isinstance(control, Pad) and label(control, family).lower() == word
    )
    return next(hints, "")


def as_words(value: object) -> str:
    """Any value, as a line would have it: in small letters, with single spaces and no `#`."""
    return " ".join(str(value).lower().replace("#", "%23").split()) or "''"
