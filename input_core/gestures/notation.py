"""Numpad notation: `236P`, `[4]6P`, `360P`, `66`, `P+K`, `P,K,P`.

Arrows and the usual short words are read too: `↓↘→P` and `qcf+P` are both `236P`.
"""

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
# Each character becomes one character, so that an error's caret stays in its place. The last is
# the invisible mark that makes an arrow an emoji.
_ARROWS = str.maketrans("↙↓↘←→↖↑↗⬇⬅➡⬆\ufe0f", "123467892468 ")
_MOTION_WORDS = {
    **{"QCF": "236", "QCB": "214", "HCF": "41236", "HCB": "63214"},
    **{"DP": "623", "RDP": "421", "SPD": "360", "CR.": "2", "ST.": ""},
}
_MOTION_WORD = re.compile(
    rf"\s*({'|'.join(map(re.escape, _MOTION_WORDS))})(?:\s*\+|\s|\.|(?<=\.))\s*(?=[A-Z])",
    re.IGNORECASE | re.ASCII,
)
# Words that are not read, and what to write in their place.
_ADVICE = {
    **{word: f"write {digits}" for word, digits in _MOTION_WORDS.items() if word.isalpha()},
    **{
        word: f"directions are numpad digits, so write {digit}"
        for word, digit in zip(
            ("DB", "D", "DF", "B", "F", "UB", "U", "UF"), "12346789", strict=True
        )
    },
    "J": "a jump is an input of its own: enter 8 first",
}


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

    An arrow stands for its digit. Before a button, so do `qcf`, `qcb`, `hcf`, `hcb`, `dp`, `rdp`,
    `spd`, `cr.` and `st.`, unless one of `buttons` has that name. The result's `text` has digits.
    """
    if len(text) > MAX_LENGTH:
        cause = f"a notation has at most {MAX_LENGTH} characters"
        raise NotationError(text[: MAX_LENGTH + 1], MAX_LENGTH, cause)
    parser = _Parser(text, None if buttons is None else [name.upper() for name in buttons])
    return parser.sequence() if "," in text else parser.command()


def _in_digits(text: str, buttons: Collection[str]) -> str:
    """The text with digits in place of its arrows and its motion word."""
    text = text.translate(_ARROWS)
    found = _MOTION_WORD.match(text)
    if not found or found[1].upper() in buttons:
        return text
    return _MOTION_WORDS[found[1].upper()].ljust(found.end()) + text[found.end() :]


class _Parser:
    def __init__(self, text: str, buttons: Collection[str] | None) -> None:
        self._typed = text
        self._text = _in_digits(text, buttons or ())
        self._buttons = buttons
        self._at = 0
        self._tidy = "".join(self._text.split()).upper()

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
            advice = _ADVICE.get(name, f"the buttons are {', '.join(self._buttons)}")
            self._fail(f"unknown button '{name}'; {advice}")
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
            joins_moves = self._text[self._at :].upper().startswith((">", "XX", "THEN"))
            advice = "; a notation is one move, not a combo" if joins_moves else ""
            self._fail(f"expected {expected}{advice}")

    def _fail(self, cause: str) -> NoReturn:
        # `_text` is longer than what was typed only if `hcf` or `hcb` grew to five digits.
        position = max(0, self._at - (len(self._text) - len(self._typed)))
        raise NotationError(self._typed, position, cause)
