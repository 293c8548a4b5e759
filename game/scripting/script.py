"""Reads a whole script. Whatever can be refused is refused before the first tick."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.scripting import names
from game.scripting.event_lines import EventLine, read_event
from game.scripting.expectations import Expectation, Vocabulary
from game.scripting.opening import KEYWORDS, Opening
from game.scripting.words import LAST_TICK, ScriptError, Words
from game.storage.files import nearest, read_text

SIZE_LIMIT = 50_000_000  # bytes
LINE_LIMIT = 1_000_000
LINE_LENGTH_LIMIT = 10_000  # characters, not counting a comment
_TICKS_AFTER_THE_LAST = 60
_FIRST_WORDS = (*KEYWORDS, "expect", "end")


@dataclass
class Script:
    opening: Opening
    events: dict[int, list[EventLine]]
    expectations: list[Expectation]
    end: int
    has_end: bool  # it says where it ends

    def lines(self) -> Iterator[EventLine]:
        return chain(self.opening.before, *self.events.values())

    def pads(self) -> list[str]:
        """Those that are plugged in at some time."""
        plugged = {line.subject for line in self.lines() if line.plugs}
        return [pad for pad in names.PADS if pad in plugged or pad in self.opening.seats.values()]


def load_script(path: Path) -> Script:
    return parse_script(read_text(path, SIZE_LIMIT), str(path))


def parse_script(text: str, name: str) -> Script:
    if text.count("\n") > LINE_LIMIT:
        raise ScriptError(f"{name}: longer than the limit of {LINE_LIMIT:,} lines")
    opening, events, expected = Opening(), defaultdict(list), []
    known: dict[str, EventLine] = {}  # a long script repeats a few events, so each is read once
    end: int | None = None
    for number, line in enumerate(text.split("\n"), start=1):
        if len(line.partition("#")[0].strip()) > LINE_LENGTH_LIMIT:
            raise ScriptError(
                f"{name}:{number}: over the limit of {LINE_LENGTH_LIMIT:,} characters"
            )
        words = Words(line, f"{name}:{number}")
        first = words.peek()
        if first in KEYWORDS:
            opening.read(words)
        elif words.take_if("expect"):
            expected.append(words)  # which names are valid depends on the set-up
        elif words.take_if("end"):
            earlier, end = end, words.tick()
            words.finish()
            if earlier not in (None, end):
                words.fail(f"this contradicts 'end {earlier}'")
        elif first[:1].isalpha():
            words.refuse(first, "a tick, a set-up line or 'expect'", nearest(first, _FIRST_WORDS))
        elif first:
            tick, event = words.tick(), words.left()
            if event not in known:
                known[event] = read_event(words)
            events[tick].append(known[event]._replace(place=words.place))
    opening.finish()
    vocabulary = Vocabulary(opening)
    expectations = [vocabulary.read(words) for words in expected]
    named = max([0, *events, *(each.last for each in expectations)])
    last = min(named + _TICKS_AFTER_THE_LAST, LAST_TICK) if end is None else end
    script = Script(opening, dict(events), expectations, last, end is not None)
    _check_ticks(script)
    _check_pads(script)
    return script


def _check_ticks(script: Script) -> None:
    for each in script.expectations:
        if each.last > script.end:
            raise ScriptError(f"{each.place}: tick {each.last} is past 'end {script.end}'")


def _check_pads(script: Script) -> None:
    """A pad that is never plugged in is a slip of the pen: its lines could do nothing."""
    absent = {*names.PADS} - {*script.pads()}
    uses = ((line.place, line.subject) for line in script.lines())
    for place, pad in chain(uses, ((each.place, each.who) for each in script.expectations)):
        if pad in absent:
            raise never_plugged(place, pad)


def never_plugged(place: str, pad: str) -> ScriptError:
    return ScriptError(f"{place}: {pad} is never plugged in; that takes the event '{pad} plug'")
