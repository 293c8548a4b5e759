"""Plays a script as far as its first fault, and says whether two faults are the same."""

import traceback
from collections.abc import Sequence
from typing import NamedTuple

from game.scripting.parse.expectations import Expectation
from game.scripting.parse.script import RULES, Script
from game.scripting.play.runner import Runner
from game.scripting.trace import Trace
from input_core.files.reading import BadFile

_SEEN_AT_ONCE = ("no", "always")  # other expectations fail only when their range is over


class Fault(NamedTuple):
    """A crash, a broken rule or a failed expectation. `kind` is equal for the same fault."""

    tick: int
    kind: tuple[object, ...]
    cause: str
    line: str = ""  # the `expect` line that shows it, if it is not a crash


def first_fault(script: Script, end: int) -> Fault | None:
    """The first fault up to `end`, or up to the end of a later expectation. Raises BadFile."""
    waiting = (each.last for each in script.expectations if each.mode not in _SEEN_AT_ONCE)
    end, tick = max([end, *waiting]), 0
    try:
        runner = Runner(script)
        runner.run.app.is_watched = False
        trace, traced = runner.run.trace, 0
        events = runner.feed()
        while events is not None and tick <= end:
            runner.run.app.tick(events)
            runner.observe()
            if runner.rules and runner.rules.broken:
                cause = runner.rules.broken[1]
                return Fault(tick, (cause,), cause, f"expect {RULES}")
            has_news, traced = len(trace.entries) > traced, len(trace.entries)
            if fault := _failed(script.expectations, trace, tick, has_news):
                return fault
            tick += 1
            events = runner.feed()
    except BadFile:
        raise
    except Exception as crash:
        place = traceback.extract_tb(crash.__traceback__)[-1]
        kind = type(crash).__name__, place.filename, place.lineno
        return Fault(tick, kind, f"a crash in {place.name}: {crash!r}")
    return None


def _failed(
    expected: Sequence[Expectation], trace: Trace, tick: int, has_news: bool
) -> Fault | None:
    for each in expected:
        at_once = each.mode in _SEEN_AT_ONCE and each.first <= tick <= each.last
        is_due = tick == each.last or (at_once and (has_news or tick == each.first))
        if is_due and (failure := each.failure(trace)):
            # What was traced instead is part of the fault, or no input at all would "fail" too.
            instead = trace.state(tick, each.who, each.kind)
            value = instead.value if instead and (at_once or instead.tick >= each.first) else None
            kind = each.text, None if each.kind == "hash" else value
            return Fault(tick, kind, failure[1], each.text)
    return None
