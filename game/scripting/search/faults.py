"""Plays a script as far as its first fault."""

from collections.abc import Sequence

from game.scripting.parse.script import RULES
from game.scripting.play.runner import Runner
from input_core.files.reading import BadFile
from input_core.testing.expectations import Expectation
from input_core.testing.exploring.faults import Fault

_SEEN_AT_ONCE = ("no", "always")  # other expectations fail only when their range is over
_LEAD_UP = 60  # ticks before a range, whose input is part of what was expected


def first_fault(runner: Runner, end: int) -> Fault | None:
    """The first fault up to `end`, or up to the end of a later expectation. Raises BadFile."""
    expected, trace = runner.script.expectations, runner.run.trace
    end = max([end, *(each.last for each in expected if each.mode not in _SEEN_AT_ONCE)])
    runner.run.app.is_watched = False
    try:
        while runner.run.tick < end and (events := runner.feed()) is not None:
            traced = len(trace.entries)
            runner.run.app.tick(events)
            runner.observe()
            if runner.rules and runner.rules.broken:
                tick, cause = runner.rules.broken
                return Fault(tick, (cause,), cause, RULES)
            if fault := _failed(expected, runner, has_news=len(trace.entries) > traced):
                return fault
    except BadFile:
        raise
    except Exception as crash:
        return Fault.of_error(runner.run.tick, crash)
    return None


def _failed(expected: Sequence[Expectation], runner: Runner, has_news: bool) -> Fault | None:
    tick, trace = runner.run.tick, runner.run.trace
    for each in expected:
        at_once = each.mode in _SEEN_AT_ONCE and each.first <= tick <= each.last
        is_due = tick == each.last or (at_once and (has_news or tick == each.first))
        if is_due and (failure := each.failure(trace)):
            history = tuple(e.value for e in trace.find(0, tick, each.who, each.kind))
            if each.mode == "no" and not each.is_state:
                return Fault(tick, (each.text, history[-1:]), failure[1], each.text)
            kind = each.text, history[-5:], *_scene(each, runner)
            return Fault(tick, kind, failure[1], each.text)
    return None


def _scene(expected: Expectation, runner: Runner) -> tuple[object, ...]:
    """How the game stands, and the input that led up to it.

    With no input at all, nothing that was expected happens, on any build. So such a fault is the
    same only if the fight is, and the player's last presses are still there.
    """
    run = runner.run
    device = run.app.seating.device(1 if expected.who == "p2" else 0) or ""
    theirs = (expected.who, "keyboard" if device.startswith("keys") else device)
    ticks = (tick for tick in run.played if tick >= expected.first - _LEAD_UP)
    lines = ((tick, line) for tick in ticks for line in run.played[tick])
    presses = tuple((tick, line.text) for tick, line in lines if line.subject in theirs)
    return run.app.screen.name, run.app.fight and run.app.fight.state_hash(), presses
