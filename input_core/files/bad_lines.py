"""Hides the lines that are not TOML, so that the rest of a file can be read and edited.

A TOML parser gives up at the first such line. So each is swapped for a placeholder, and swapped
back after the edit. A bad heading's placeholder is a heading too. Otherwise, the lines below it
would be read as part of the table above.
"""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from input_core.files.reading import BadFile, parse_toml

_PLACEHOLDER = "hidden-line-"
_MOST_REPEATS = 20  # finding each repeated name takes one more reading of the whole text
_LONGEST_LIST = 50  # lines
_HEADING = re.compile(r"\[.*|[\w.]+\]?|.*\{")  # also one that lacks a bracket, or opens a brace


class Readable:
    """A file's `text` with its bad lines hidden, and the `table` that it holds. Raises BadFile."""

    def __init__(self, text: str, path: Path) -> None:
        self.mistakes: list[str] = []
        self._path, self._lines = path, text.split("\n")
        self._hidden: dict[str, str] = {}  # the line that each placeholder stands for
        try:
            table = parse_toml(text, path)
        except BadFile:
            self._hide_bad_syntax()
            self._hide_repeats()
            table = parse_toml(self.text, path)
        self.table = {key: table[key] for key in table if not key.startswith(_PLACEHOLDER)}

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    def restored(self, edited: str, dropped: Collection[str]) -> str:
        """Puts the hidden lines back, except those that set a dotted name in `dropped`."""
        lines, heading = [], ""
        for line in edited.split("\n"):
            typed = self._hidden.get(line, line)
            name = re.split("[=:#]", typed.lower())[0]
            name = re.sub(r"[^\w.]", "", name)
            if _is_heading(typed):
                heading = f"{name}."
            elif line in self._hidden and heading + name in dropped:
                continue
            lines.append(typed)
        return "\n".join(lines)

    def _hide_bad_syntax(self) -> None:
        """Each entry is tried alone: a parser finds an open quote or bracket only further down."""
        number = 1
        while number <= len(self._lines):
            try:
                parse_toml(self._lines[number - 1], self._path)
            except BadFile as error:
                if last := self._end_of_list(number):
                    number = last
                else:
                    self._hide(number, error)
            number += 1

    def _end_of_list(self, first: int) -> int | None:
        """The last line of a sound list that is wrapped over several, if one begins here."""
        lines = self._lines[first - 1 : first + _LONGEST_LIST]
        last = next((index for index, line in enumerate(lines) if "]" in line), None)
        with suppress(BadFile):
            if last and parse_toml("\n".join(lines[: last + 1]), self._path):
                return first + last
        return None

    def _hide_repeats(self) -> None:
        for _ in range(_MOST_REPEATS):
            try:
                parse_toml(self.text + "\n", self._path)
                return
            except BadFile as error:
                if not (at := re.search(r"at line (\d+), column \d+\)$", str(error.__cause__))):
                    raise
                self._hide(int(at[1]), error)

    def _hide(self, number: int, error: BadFile) -> None:
        typed, placeholder = self._lines[number - 1], f"# {_PLACEHOLDER}{number}"
        cause = str(error.__cause__ or "far too long").partition(" (at ")[0]
        message = f"{self._path}: line {number} is not valid TOML ({cause}): {typed[:120]!r}"
        if _is_heading(typed):
            placeholder = f"[{_PLACEHOLDER}{number}]"
            message += ", so the lines under it are not read"
        self._lines[number - 1], self._hidden[placeholder] = placeholder, typed
        self.mistakes.append(message)


def _is_heading(line: str) -> bool:
    return bool(_HEADING.fullmatch(line.partition("#")[0].strip()))
