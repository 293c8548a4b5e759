"""Reads a whole script. Whatever can be refused is refused before the first tick."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from game.scripting.parse import names
from game.scripting.parse.event_lines import EventLine, read_event
from game.scripting.parse.expectations import Expectation, ExpectationParser
from game.scripting.parse.setup_lines import KEYWORDS, ScriptSetup
from game.scripting.parse.tokens import LAST_TICK, ScriptError, Tokens
from input_core.files.reading import read_text
from input_core.wording import nearest

SIZE_LIMIT = 50_000_000  # bytes
LINE_LIMIT = 1_000_000
LINE_LENGTH_LIMIT = 10_000  # characters, not counting a comment
RULES = "rules"  # as in `expect rules`
RECORDING = "recording"  # the first word of a file from the library's `Recorder`
_TICKS_AFTER_THE_LAST = 60
_USUAL_TICK = re.compile("[0-9]{1,6}")  # these are all within the limit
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
        distinct = {line.text: line for line in self.lines()}.values()
        plugged = {line.subject for line in distinct if line.plugs}
        return [pad for pad in names.PADS if pad in plugged or pad in self.setup.seats.values()]


def load_script(path: Path) -> Script:
    return parse_script(read_text(path, SIZE_LIMIT), str(path))


def parse_script(text: str, name: str) -> Script:
    if text.count("\n") > LINE_LIMIT:
        raise ScriptError(f"{name}: longer than the limit of {LINE_LIMIT:,} lines")
    setup, events, expected = ScriptSetup(), defaultdict(list), []
    known: dict[str, EventLine] = {}  # a long script repeats a few events, so each is read once
    end: int | None = None
    expects_rules = ""
    for number, line in enumerate(text.split("\n"), start=1):
        place, (head, _, tail) = f"{name}:{number}", line.partition(" ")
        if tail in known and _USUAL_TICK.fullmatch(head):
            _, event, subject, act = known[tail]
            events[int(head)].append(EventLine(place, event, subject, act))
            continue
        if len(line.partition("#")[0].strip()) > LINE_LENGTH_LIMIT:
            raise ScriptError(f"{place}: over the limit of {LINE_LENGTH_LIMIT:,} characters")
        tokens = Tokens(line, place)
        first = tokens.peek()
        if first in KEYWORDS:
            setup.read(tokens)
        elif first == "expect" and str(tokens) == f"expect {RULES}":
            expects_rules = tokens.place
        elif tokens.take_if("expect"):
            expected.append(tokens)  # which names are valid depends on the set-up
        elif tokens.take_if("end"):
            earlier, end = end, tokens.tick()
            tokens.finish()
            if earlier not in (None, end):
                tokens.fail(f"this contradicts 'end {earlier}'")
        elif first == RECORDING:
            tokens.fail("this is a recording of another game; `input_rig.play` plays it")
        elif first[:1].isalpha():
            tokens.refuse(first, "a tick, a set-up line or 'expect'", nearest(first, _FIRST_WORDS))
        elif first:
            tick, read = tokens.tick(), read_event(tokens)
            events[tick].append(read)
            if _USUAL_TICK.fullmatch(head):
                known[tail] = read
    setup.finish()
    parser = ExpectationParser(setup)
    expectations = [parser.read(tokens) for tokens in expected]
    named = max([0, *events, *(each.last for each in expectations)])
    last = min(named + _TICKS_AFTER_THE_LAST, LAST_TICK) if end is None else end
    script = Script(setup, dict(events), expectations, last, end is not None, expects_rules)
    _check_ticks(script)
    _check_pads(script)
    return script


def _check_ticks(script: Script) -> None:
    for each in script.expectations:
        if each.last > script.end:
            raise ScriptError(f"{each.place}: tick {each.last} is past 'end {script.end}'")


def _check_pads(script: Script) -> None:
    """Refuse a line about a pad that is never plugged in, because it could do nothing."""
    absent = {*names.PADS} - {*script.pads()}
    uses = ((line.place, line.subject) for line in script.lines())
    for place, pad in chain(uses, ((each.place, each.who) for each in script.expectations)):
        if pad in absent:
            raise never_plugged(place, pad)


def never_plugged(place: str, pad: str) -> ScriptError:
    return ScriptError(f"{place}: {pad} is never plugged in; that takes the event '{pad} plug'")
