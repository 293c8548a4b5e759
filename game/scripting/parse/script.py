"""Reads a whole script. Whatever can be refused is refused before the first tick."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.scripting.parse import names
from game.scripting.parse.event_lines import EventLine, read_event
from game.scripting.parse.expectations import ExpectationParser
from game.scripting.parse.setup_lines import KEYWORDS, ScriptSetup
from input_core import Recording
from input_core.recording.file import SET_UP
from input_core.recording.timed_text import read_timed_text, text_of
from input_core.recording.words import LAST_TICK, RecordingError, Words
from input_core.testing.expectations import Expectation
from input_core.wording import nearest

RULES = "rules"  # as in `expect rules`
RECORDING = "recording"  # the first word of a file from the library's `Recorder`
_TICKS_AFTER_THE_LAST = 60
_FIRST_WORDS = (*KEYWORDS, "expect", "end")


@dataclass
class Script:
    """A parsed script: its set-up, its event lines by tick, and its expectations."""

    setup: ScriptSetup
    events: dict[int, list[EventLine]]
    expectations: list[Expectation]
    end: int
    has_end: bool  # it has an `end` line
    expects_rules: str = ""  # the place of its `expect rules` line

    def lines(self) -> Iterator[EventLine]:
        return chain(self.setup.earlier_lines(), *self.events.values())

    def pads(self) -> list[str]:
        """The pads that are plugged in at some time."""
        plugged = {line.subject for line in self.lines() if line.plugs}
        return [pad for pad in names.PADS if pad in plugged or pad in self.setup.seats.values()]


def recording_of(setup: ScriptSetup, events: dict[int, list[EventLine]], end: int) -> Recording:
    """A script's set-up and input, as the library's tools take them."""
    timed = ((tick, line.text) for tick in sorted(events) for line in events[tick])
    return Recording((*((SET_UP, line) for line in setup.lines), *timed), end)


def load_script(path: Path) -> Script:
    return parse_script(text_of(path), str(path))


def parse_script(text: str, name: str) -> Script:
    setup, events = ScriptSetup(), defaultdict(list)

    def read_set_up(words: Words, _: str) -> None:
        if (first := words.peek()) == RECORDING:
            words.fail("this is a recording of another game; `input_rig.play` plays it")
        if first not in KEYWORDS:
            words.refuse(first, "a tick, a set-up line or 'expect'", nearest(first, _FIRST_WORDS))
        setup.read(words)

    timed, expected, end = read_timed_text(text, name, read_set_up)
    known: dict[str, EventLine] = {}  # a long script repeats a few events, so each is read once
    for tick, line, place in timed:
        if line not in known:
            known[line] = read_event(Words(line, place))
        events[tick].append(EventLine(place, *known[line][1:]))
    setup.finish()
    expects_rules = next((words.place for words in expected if words.left() == RULES), "")
    parser = ExpectationParser(setup)  # which names are valid depends on the set-up
    expectations = [parser.read(words) for words in expected if words.left() != RULES]
    named = max([0, *events, *(each.last for each in expectations)])
    last = min(named + _TICKS_AFTER_THE_LAST, LAST_TICK) if end is None else end
    script = Script(setup, dict(events), expectations, last, end is not None, expects_rules)
    _check_ticks(script)
    _check_pads(script)
    return script


def _check_ticks(script: Script) -> None:
    for each in script.expectations:
        if each.last > script.end:
            raise RecordingError(f"{each.place}: tick {each.last} is past 'end {script.end}'")


def _check_pads(script: Script) -> None:
    """Refuse a line about a pad that is never plugged in, because it could do nothing."""
    absent = {*names.PADS} - {*script.pads()}
    uses = ((line.place, line.subject) for line in script.lines())
    for place, pad in chain(uses, ((each.place, each.who) for each in script.expectations)):
        if pad in absent:
            raise never_plugged(place, pad)


def never_plugged(place: str, pad: str) -> RecordingError:
    return RecordingError(f"{place}: {pad} is never plugged in; that takes the event '{pad} plug'")
