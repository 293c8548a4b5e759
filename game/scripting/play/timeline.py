"""Failure messages, with a table of the input beside the trace."""

from bisect import bisect_left
from collections import defaultdict
from itertools import zip_longest

from game.scripting.play.run import Run
from input_core.testing.expectations import Expectation

_TICKS_BEFORE, _TICKS_AFTER = 30, 15
_MOST_ROWS = 60
_MOST_PRESSES = 8
_WIDEST_INPUT = 44


def failure(run: Run, expectation: Expectation, brief: bool = False) -> str | None:
    """The message for an expectation that does not hold, or None if it does.

    One that the run did not reach, as when its window is closed, has failed.
    """
    heading = expectation.heading
    run.check_move_is_theirs(expectation)
    if expectation.last > run.tick:
        return f"{heading} the run was stopped on tick {run.tick}"
    if (found := expectation.failure(run.trace)) is None:
        return None
    tick, cause = found
    if brief:
        return f"{heading} {cause}"
    first, last = tick - _TICKS_BEFORE, tick + _TICKS_AFTER
    # A press that died later in a long range is past the table's end, but may be the cause.
    later = [each for each in run.dead_presses(last, expectation.last) if each.tick > last]
    notes = [f"  {press}" for press in later[:_MOST_PRESSES]]
    return "\n".join([f"{heading} {cause}", timeline(run, first, last, tick), *notes])


def timeline(run: Run, first: int, last: int, mark: int | None = None) -> str:
    """The table for these ticks, and the presses that died in the buffer.

    A long table keeps the rows near `mark`, or else the last rows.
    """
    ticks: dict[int, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    start, stop = (bisect_left(run.inputs, (tick,)) for tick in (first, last + 1))
    for tick, text in run.inputs[start:stop]:
        ticks[tick][0].append(text[:_WIDEST_INPUT])
    for tick, who, kind, value in run.trace.between(first, last):
        if tick > 0 or kind in ("screen", "move") or (kind == "direction" and value != "5"):
            ticks[tick][1].append(f"{who} {kind} {value}")  # the rest of tick 0 is the set-up
    if mark is not None:
        ticks.setdefault(mark, ([], []))
    rows = [
        (tick, place, went_in, came_out)
        for tick, columns in sorted(ticks.items())
        for place, (went_in, came_out) in enumerate(
            list(zip_longest(*columns, fillvalue="")) or [("", "")]
        )
    ]
    centre = len(rows) if mark is None else bisect_left(rows, (mark,))
    stop = min(len(rows), max(_MOST_ROWS, centre + _MOST_ROWS // 3))
    rows = rows[max(0, stop - _MOST_ROWS) : stop]
    width = max([len("input"), *(len(row[2]) for row in rows)])
    lines = [f"  {'tick':>7}  {'input':{width}}  trace"]
    for tick, place, went_in, came_out in rows:
        margin = " " * 9 if place else f"{'>' if tick == mark else ' '} {tick:>7}"
        lines.append(f"{margin}  {went_in:{width}}  {came_out}".rstrip())
    lines += [f"  {press}" for press in run.dead_presses(first, last)[-_MOST_PRESSES:]]
    return "\n".join(lines)
