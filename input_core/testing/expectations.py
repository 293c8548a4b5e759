"""`expect` lines: what a trace must hold, and why it does not."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from input_core.recording.words import LAST_TICK, Words
from input_core.testing.trace import Trace
from input_core.wording import counted

_MOST_SHOWN = 5


class Subject(NamedTuple):
    """What an expectation is about. Each game has its own words for that."""

    who: str
    kind: str
    value: str  # empty for any
    is_state: bool


class Expectation(NamedTuple):
    """One `expect` line, parsed."""

    place: str
    text: str  # less the word `expect`
    mode: str  # "no", "always", "at least", or empty for exactly `times`
    first: int
    last: int
    who: str
    kind: str
    value: str  # empty for any
    is_state: bool
    times: int

    @property
    def heading(self) -> str:
        """How a failure's message begins."""
        return f"{self.place}: expect {self.text}\n  failed:"

    def failure(self, trace: Trace) -> tuple[int, str] | None:
        """None if it holds. Otherwise the tick to look at, and what is wrong there."""
        if self.mode == "always":
            return self._lapse(trace)
        most = max(_MOST_SHOWN, self.times + 1)
        found = trace.find(self.first, self.last, *self._about, most=most)
        if self.mode == "no":
            state = trace.state(self.first, self.who, self.kind)
            if self.is_state and state and state.value == self.value:
                return self.first, f"it is so on tick {self.first}, since tick {state.tick}"
            return (found[0].tick, f"it is traced: {_listed(found)}") if found else None
        if len(found) > self.times and self.mode != "at least":
            cause = f"it is traced more than {_times(self.times)}: {_listed(found)}"
            return found[self.times].tick, cause
        if len(found) >= self.times:
            return None
        if not found:
            return self.first, self._absence(trace)
        cause = f"it is traced only {_times(len(found))}: {_listed(found)}"
        return self.first, cause + self._elsewhere(trace)

    def is_met_on(self, tick: int, trace: Trace) -> bool:
        """Whether its subject is traced in the range by that tick, or is the state on that tick."""
        state = trace.state(tick, self.who, self.kind) if self.is_state else None
        is_so = state is not None and state.value == self.value
        return is_so or bool(trace.find(self.first, tick, *self._about, most=1))

    @property
    def _about(self) -> tuple[str, ...]:
        return (self.who, self.kind, self.value) if self.value else (self.who, self.kind)

    def _lapse(self, trace: Trace) -> tuple[int, str] | None:
        state = trace.state(self.first, self.who, self.kind)
        if state is None or state.value != self.value:
            return self.first, f"on tick {self.first} it is {state.value if state else 'unknown'}"
        for change in trace.find(self.first + 1, self.last, self.who, self.kind, most=1):
            return change.tick, f"on tick {change.tick} it becomes {change.value}"
        return None

    def _absence(self, trace: Trace) -> str:
        if others := trace.find(self.first, self.last, self.who, self.kind, most=_MOST_SHOWN):
            return f"it is not traced; there is only: {_listed(others)}{self._elsewhere(trace)}"
        state = trace.state(self.first, self.who, self.kind)
        if state and self.is_state:
            if state.value == self.value:
                return f"it has been so since tick {state.tick}; 'expect always' checks a state"
            return f"it is not traced; it stays {state.value}{self._elsewhere(trace)}"
        return f"it is not traced{self._elsewhere(trace)}"

    def _elsewhere(self, trace: Trace) -> str:
        """Where it came nearest to the range, before it and after it."""
        places = [
            f"on tick {each.tick}, {counted(self.first - each.tick, 'tick')} before the range"
            for each in trace.find(0, self.first - 1, *self._about)[-1:]
        ] + [
            f"on tick {each.tick}, {counted(each.tick - self.last, 'tick')} after the range"
            for each in trace.find(self.last + 1, LAST_TICK, *self._about, most=1)
        ]
        return f"; it comes {', and '.join(places)}" if places else ""


def read_expectation(words: Words, read_subject: Callable[[Words], Subject]) -> Expectation:
    """Parse what follows `expect`. `read_subject` refuses any name that cannot be right."""
    text = words.left()
    mode, times = _how_often(words)
    first, last = words.ticks()
    subject = read_subject(words)
    words.finish()
    if mode == "always" and not subject.is_state:
        words.fail(f"'always' is for states, and '{subject.kind}' is not one")
    if mode == "always" and not subject.value:
        words.fail(f"expected a value of '{subject.kind}', but the line ends")
    return Expectation(words.place, text, mode, first, last, *subject, times)


def _listed(entries: Sequence[object]) -> str:
    shown = "; ".join(map(str, entries[:_MOST_SHOWN]))
    return shown + (" ..." if len(entries) >= _MOST_SHOWN else "")


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


def _how_often(words: Words) -> tuple[str, int]:
    """Parse the words before the range: `no`, `always`, `3 times`, `at least once` or none."""
    if words.take_if("at"):
        words.one_of(("least",), "the rest of 'at least'")
        return "at least", 1 if words.take_if("once") else _count(words)
    if words.left().split()[1:2] in (["times"], ["time"]):
        return "", _count(words)
    return words.take_if("no", "always"), 1


def _count(words: Words) -> int:
    count = words.whole("how many times", 1, LAST_TICK)
    if not words.take_if("time"):
        words.one_of(("times",), "the word after a count")
    return count
