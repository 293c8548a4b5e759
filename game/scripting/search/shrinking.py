"""`lantern-duel shrink`: the shortest script that can be found which fails in the same way."""

from contextlib import suppress
from dataclasses import replace

from game.scripting.parse.script import Script, parse_script, recording_of
from game.scripting.play.runner import Runner
from game.scripting.search.faults import first_fault
from input_core import Recording
from input_core.files.reading import BadFile
from input_core.recording.words import LAST_TICK
from input_core.testing.exploring.faults import Fault, shrink_fault


def shrink_script(script: Script, name: str) -> str:
    """The text of the shrunk script. Raises BadFile if it cannot be used, or does not fail."""
    # Nearly any change makes a hash fail, so a hash cannot guide the shrinking.
    others = [each for each in script.expectations if each.kind != "hash"]
    fault = first_fault(Runner(replace(script, expectations=others)), script.end)
    if fault is None and others != script.expectations and first_fault(Runner(script), script.end):
        raise BadFile(
            f"{name}: only a hash fails, as it would with any input; add an 'expect' line"
        )
    if fault is None:
        raise BadFile(f"{name}: it neither fails nor crashes, so there is nothing to shrink")
    expected = (fault.expectation,) if fault.expectation else ()

    def fault_of(run: Recording) -> Fault | None:
        with suppress(BadFile):  # such as a line about a pad whose `plug` has been dropped
            text = Recording(run.lines, LAST_TICK, expected).body()
            return first_fault(Runner(parse_script(text, name)), run.end)
        return None

    run = shrink_fault(recording_of(script.setup, script.events, fault.tick), fault, fault_of)
    last = fault_of(run) or fault
    end = max([run.end, *(each.last for each in others if each.text in expected)])
    text = Recording(run.lines, end, expected).body()
    return f"# On tick {last.tick}: {last.cause.splitlines()[0]}\n{text}"
