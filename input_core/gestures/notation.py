"""Numpad notation: `236P`, `[4]6P`, `360P`, `66`, `P+K`, `P,K,P`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from input_core.directions import NEUTRAL

MAX_LENGTH = 80
MAX_STEPS = 32  # of one motion; the history is sized to hold them
_CIRCLES = {"360": 1, "720": 2, "1080": 3}
_BUTTON = re.compile("[A-Za-z]+")
_DIRECTIONS = frozenset("123456789")


class NotationError(ValueError):
    """A mistyped notation. The message has a caret under the character at fault."""

    def __init__(self, text: str, position: int, cause: str) -> None:
        one_line = re.sub(r"\s", " ", text)  # a tab or a line break would move the caret
        super().__init__(f"{cause}\n    {one_line}\n    {' ' * position}^")
        self.position = position


class Step(NamedTuple):
    """One direction of a motion, 6 being forward. A charged one is written in brackets."""

    direction: int
    charged: bool = False


@dataclass(frozen=True)
class Notation:
    """A parsed notation: steps or circles and then buttons, either optional; or a sequence."""

    text: str
    steps: tuple[Step, ...] = ()
    circles: int = 0
    buttons: tuple[str, ...] = ()  # more than one is a chord
    sequence: tuple[str | int, ...] = ()  # button names and direction digits


def parse(text: str, buttons: Collection[str] | None = None) -> Notation:
    """Read numpad notation, such as `236P`, or raise `NotationError`.

    Spaces and letter case make no difference. `buttons`, if given, are the valid names.
    """
    if len(text) > MAX_LENGTH:
        cause = f"a notation has at most {MAX_LENGTH} characters"
        raise NotationError(text[: MAX_LENGTH + 1], MAX_LENGTH, cause)
    parser = _Parser(text, None if buttons is None else [name.upper() for name in buttons])
    return parser.sequence() if "," in text else parser.command()


class _Parser:
    def __init__(self, text: str, buttons: Collection[str] | None) -> None:
        self._text = text
        self._buttons = buttons
        self._at = 0
        self._tidy = "".join(text.split()).upper()

    def command(self) -> Notation:
        circles = next((count for word, count in _CIRCLES.items() if self._take(word)), 0)
        steps = () if circles else self._steps()
        if steps or circles:
            if not self._peek():
                return Notation(self._tidy, steps, circles)
            self._take("+")  # move lists often write 236+P
        buttons = [self._button(())]
        while self._take("+"):
            buttons.append(self._button(buttons))
        self._expect_end("'+' or the end")
        return Notation(self._tidy, steps, circles, tuple(buttons))

    def sequence(self) -> Notation:
        items = [self._sequence_item()]
        while self._take(","):
            items.append(self._sequence_item())
        self._expect_end("a comma or the end")
        return Notation(self._tidy, sequence=tuple(items))

    def _sequence_item(self) -> str | int:
        return self._held_direction() if self._peek() in _DIRECTIONS else self._button(())

    def _steps(self) -> tuple[Step, ...]:
        steps: list[Step] = []
        while True:
            if len(steps) == MAX_STEPS and self._peek() in (*_DIRECTIONS, "["):
                self._fail(f"a motion has at most {MAX_STEPS} directions")
            if self._take("["):
                steps.append(Step(self._held_direction(), charged=True))
                if not self._take("]"):
                    self._fail("expected ']' to close the charge")
            elif self._peek() in _DIRECTIONS:
                steps.append(Step(int(self._peek())))
                if steps[-2:] == [Step(NEUTRAL)] * 2:
                    self._fail("neutral cannot follow neutral")
                self._at += 1
            elif self._peek() == "0":
                self._fail("0 is not a direction; circles are 360, 720 and 1080")
            else:
                return tuple(steps)

    def _held_direction(self) -> int:
        character = self._peek()
        if character not in _DIRECTIONS or int(character) == NEUTRAL:
            self._fail("expected a direction from 1 to 9, other than 5")
        self._at += 1
        return int(character)

    def _button(self, already: Collection[str]) -> str:
        self._peek()
        found = _BUTTON.match(self._text, self._at)
        if not found:
            self._fail("expected a button")
        name = found.group().upper()
        if self._buttons is not None and name not in self._buttons:
            self._fail(f"unknown button '{name}'; the buttons are {', '.join(self._buttons)}")
        if name in already:
            self._fail(f"'{name}' is in this chord twice")
        self._at = found.end()
        return name

    def _peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while self._text[self._at : self._at + 1].isspace():
            self._at += 1
        return self._text[self._at : self._at + 1]

    def _take(self, word: str) -> bool:
        self._peek()
        found = self._text.startswith(word, self._at)
        if found:
            self._at += len(word)
        return found

    def _expect_end(self, expected: str) -> None:
        if self._peek():
            self._fail(f"expected {expected}")

    def _fail(self, cause: str) -> NoReturn:
        raise NotationError(self._text, self._at, cause)
