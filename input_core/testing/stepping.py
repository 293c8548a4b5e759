"""What every fixture that plays a game has in common: the verbs of the one dialect."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import TypeVar

from input_core.recording.words import LAST_TICK, RecordingError, Words, as_words
from input_core.testing.expectations import Expectation
from input_core.testing.plain_errors import plain_errors
from input_core.testing.trace import Trace, TraceEntry

_Value = TypeVar("_Value")
Comparison = tuple[str, object, object]  # the operator and the two sides of a failed `assert`

# It stands where a saved test's `expect` line could not be worked out, and refuses to run.
UNFINISHED = "WHAT_SHOULD_HAPPEN  # Write the test's assertion here."


class Rig(ABC):
    """A game that a test steps tick by tick. `InputRig` is one, and a game may have its own."""

    name = "rig"  # the fixture's, for messages

    def __init__(self) -> None:
        self._expected: list[Expectation] = []

    @property
    @abstractmethod
    def tick(self) -> int:
        """The latest tick that was played; -1 before the first."""

    @property
    def trace(self) -> list[TraceEntry]:
        """All that has been traced. Each entry has `tick`, `who`, `kind` and `value`."""
        return list(self._trace.entries)

    @plain_errors
    def send(self, *lines: str) -> None:
        """Play one tick, with these event lines, such as "pad1 press west"."""
        self._play_tick(self._read_lines("send", lines))

    @plain_errors
    def step(self, ticks: int = 1) -> None:
        """Play this many ticks, with no input but what the devices have done since the last."""
        if not 0 <= ticks <= LAST_TICK - self.tick:
            raise RecordingError(f"{self.name}.step({ticks}): time runs forwards, to {LAST_TICK}")
        for _ in range(ticks):
            self._play_tick([])

    @plain_errors
    def expect(self, line: str) -> None:
        """Check an `expect` line, less that word, after playing on to its last tick."""
        __tracebackhide__ = True
        words = Words(line, f"{self.name}.expect({line!r})")
        words.take_if("expect")
        expectation = self._read_expectation(words)
        self.step(max(0, expectation.last - self.tick))
        self._check(expectation)

    @plain_errors
    def until(self, wanted: str | Callable[[], object], within: int = 600) -> int:
        """Play on until something is so, and return that tick. It fails after `within` ticks.

        `wanted` is a function, or the end of an `expect` line, such as "game screen pause".
        """
        __tracebackhide__ = True
        last = self.tick + within
        if isinstance(wanted, str):
            line = f"at least once {self.tick + 1}..{last} {wanted}"
            goal = self._read_expectation(Words(line, f"{self.name}.until({wanted!r})"))
            while self.tick < last and not goal.is_met_on(self.tick, self._trace):
                self.step()
            if not goal.is_met_on(self.tick, self._trace):
                self._check(goal)
            return self.tick
        while not wanted():
            if self.tick >= last:
                raise AssertionError(f"{self.name}.until: it is still not so on tick {last}")
            self.step()
        return self.tick

    def window(self, attempt: Callable[[_Value], object], values: Iterable[_Value]) -> list[_Value]:
        """The values for which `attempt(value)` is true.

        Each is tried from the game as it is now, and the game is left as it is now.
        """
        __tracebackhide__ = True
        go_back, expected, answers = self._bookmark(), len(self._expected), []
        for value in values:
            answers.append((value, attempt(value)))
            go_back()
            del self._expected[expected:]
        if all(answer is None for _, answer in answers):
            raise TypeError(f"{self.name}.window: it needs values, and an attempt that returns")
        return [value for value, answer in answers if answer]

    @abstractmethod
    def timeline(self) -> str:
        """The latest input beside what came of it, as a failed test prints it."""

    def _read_lines(self, method: str, texts: Iterable[str]) -> list[Words]:
        lines = (line.strip() for text in texts for line in text.splitlines())
        read = (Words(line, f"{self.name}.{method}({line!r})") for line in lines)
        return [words for words in read if words]

    def _check(self, expectation: Expectation) -> None:
        __tracebackhide__ = True
        self._expected.append(expectation)
        if message := self._failure(expectation):
            raise AssertionError(message)

    def _failure(self, expectation: Expectation) -> str | None:
        failure = expectation.failure(self._trace)
        return f"{expectation.heading} {failure[1]}" if failure else None

    def _saved_expectations(self, failed: Comparison | None) -> tuple[list[str], int]:
        """The `expect` lines with which a failed test fails as a file, and the tick to look at."""
        lines = [each.text for each in self._expected]
        failures = (each.failure(self._trace) for each in self._expected)
        if ticks := [failure[0] for failure in failures if failure]:
            return lines, min(ticks)
        last_line = self._as_expectation(*failed) if failed else None
        return [*lines, last_line or UNFINISHED], max(0, self.tick)

    def _as_expectation(self, operator: str, left: object, right: object) -> str | None:
        """The line that says what a failed comparison did, if it compared one of the states."""
        states = self._states_that_are(left)
        if len(states) != 1 or operator not in ("==", "!=", "is"):
            return None
        return f"{'no' if operator == '!=' else 'always'} {self.tick} {states[0]} {as_words(right)}"

    @property
    @abstractmethod
    def _trace(self) -> Trace: ...

    @abstractmethod
    def _play_tick(self, lines: list[Words]) -> None: ...

    @abstractmethod
    def _read_expectation(self, words: Words) -> Expectation: ...

    @abstractmethod
    def _states_that_are(self, value: object) -> list[str]:
        """Those that the test may have just read and found to be this, such as "p1 health"."""

    @abstractmethod
    def _bookmark(self) -> Callable[[], None]:
        """A function that brings the game back to where it is now."""
