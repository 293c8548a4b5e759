"""`lantern-duel shrink`: the shortest script that can be found which fails in the same way."""

from contextlib import suppress
from dataclasses import replace

from game.scripting.parse.script import Script, parse_script
from game.scripting.parse.tokens import LAST_TICK
from game.scripting.search.faults import Fault, first_fault
from input_core import Recording
from input_core.files.reading import BadFile
from input_core.testing.exploring import shrink

_SET_UP = -1  # the library's `shrink` takes a line before tick 0 as set-up


def shrink_script(script: Script, name: str) -> str:
    """The text of the shrunk script. Raises BadFile if it cannot be used, or does not fail."""
    # Nearly any change makes a hash fail, so a hash cannot guide the shrinking.
    others = [each for each in script.expectations if each.kind != "hash"]
    fault = first_fault(replace(script, expectations=others), script.end)
    if fault is None and len(others) < len(script.expectations) and first_fault(script, script.end):
        raise BadFile(
            f"{name}: only a hash fails, as it would with any input; add an 'expect' line"
        )
    if fault is None:
        raise BadFile(f"{name}: it neither fails nor crashes, so there is nothing to shrink")

    events = [(tick, line.text) for tick in sorted(script.events) for line in script.events[tick]]
    run = Recording((*((_SET_UP, line) for line in script.setup.lines), *events), fault.tick)

    def fault_of(simpler: Recording) -> Fault | None:
        with suppress(BadFile):  # such as a line about a pad whose `plug` has been dropped
            whole = parse_script(script_text(replace(simpler, end=LAST_TICK), fault.line), name)
            found = first_fault(whole, simpler.end)
            return found if found and found.kind == fault.kind else None
        return None

    run = shrink(run, lambda simpler: found.tick if (found := fault_of(simpler)) else None)
    last = fault_of(run) or fault
    if fault.line:  # its range may go on after the fault
        run = replace(run, end=max([run.end, *(e.last for e in others if e.text == fault.line)]))
    return f"# On tick {last.tick}: {last.cause.splitlines()[0]}\n{script_text(run, fault.line)}"


def script_text(run: Recording, expectation: str) -> str:
    lines = [line if tick == _SET_UP else f"{tick} {line}" for tick, line in run.lines]
    return "\n".join(filter(None, [*lines, expectation, f"end {run.end}"])) + "\n"
