"""Makes a `.script` file a pytest test."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

import pytest

from game.scripting.parse.event_lines import read_event
from game.scripting.parse.expectations import is_checked, unchecked_note
from game.scripting.parse.script import RECORDING, RULES, load_script
from game.scripting.play.report import coverage_of, report_of
from game.scripting.play.runner import Runner
from input_core.files.reading import BadFile
from input_core.recording.timed_text import SIZE_LIMIT
from input_core.recording.words import Words
from input_core.testing.reports.failures import Report


def collect(path: Path, parent: pytest.Collector) -> pytest.File | None:
    """A test for this file if it is one of our scripts, and otherwise None.

    Other programs use the suffix too. One line of ours is enough, so that a typo cannot hide a
    test. The library's recordings have the same event lines, but are of other games.
    """
    with suppress(OSError), path.open("rb") as file:
        # Dropping NULs finds a UTF-16 script too, which then fails with a clear message.
        text = file.read(SIZE_LIMIT).replace(b"\0", b"").decode("ascii", "ignore")
        lines = (words for line in text.splitlines() if (words := Words(line, "")))
        first = next(lines, None)
        if first and first.peek() != RECORDING and any(map(_is_ours, chain([first], lines))):
            return ScriptFile.from_parent(parent, path=path)
    return None


def _is_ours(words: Words) -> bool:
    if words.peek().isdigit():
        with suppress(BadFile):
            words.tick()
            read_event(words)
            return True
        return False
    return words.peek() == "expect"


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptItem.from_parent(self, name=self.path.stem)


class ScriptItem(pytest.Item):
    _runner: Runner | None = None

    def runtest(self) -> None:
        try:
            self._runner = runner = Runner(load_script(self.path))
            runner.play()
            failures = runner.failures()
            if note := unchecked_note(runner.script.expectations):
                warnings.warn_explicit(note, UserWarning, str(self.path), 0)
        except BadFile as error:
            failures = [str(error)]
        if failures:
            pytest.fail("\n\n".join(failures), pytrace=False)

    def teardown(self) -> None:
        self._runner = None  # pytest keeps every item until the run ends

    def _input_report_(self, _: object) -> Report | None:
        if not (runner := self._runner):
            return None
        expected = runner.script.expectations
        failures = [each.failure(runner.run.trace) for each in expected if is_checked(each)]
        failures.append(runner.rules.broken if runner.rules else None)
        mark = min((each[0] for each in failures if each), default=max(0, runner.run.tick))
        lines = [each.text for each in expected] + ([RULES] if runner.rules else [])
        return report_of(runner.run, lines, mark)

    def _input_coverage_(self) -> dict[str, dict[str, bool]]:
        return coverage_of(self._runner.run.reached) if self._runner else {}

    def reportinfo(self) -> tuple[Path, Any, str]:
        return self.path, 0, self.path.name
