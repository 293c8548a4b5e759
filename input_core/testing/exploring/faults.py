"""What went wrong in a run, in a form that says whether two runs went wrong in the same way."""

import re
import traceback
from collections.abc import Callable
from typing import NamedTuple

from input_core.recording import Recording
from input_core.testing.exploring.shrinking import shrink


class Fault(NamedTuple):
    """A crash, a broken rule or a failed expectation."""

    tick: int
    kind: tuple[object, ...]  # equal for the same fault
    cause: str
    expectation: str = ""  # the line that shows it, if one does

    @classmethod
    def of_error(cls, tick: int, error: BaseException) -> "Fault":
        """Two errors are one fault if the same line raised them, about the same name."""
        place = traceback.extract_tb(error.__traceback__)[-1]
        subject = re.match(r"a (stuck|leaked).*", str(error))
        kind = type(error).__name__, place.filename, place.lineno, subject and subject[0]
        is_plain = type(error) is AssertionError and str(error)
        return cls(tick, kind, str(error) if is_plain else f"a crash in {place.name}: {error!r}")

    def __str__(self) -> str:
        return f"on tick {self.tick}: {self.cause}"


def shrink_fault(
    run: Recording, fault: Fault, attempt: Callable[[Recording], Fault | None]
) -> Recording:
    """The simplest run that can be found in which `attempt` finds the same fault."""

    def failing_tick(simpler: Recording) -> int | None:
        found = attempt(simpler)
        return found.tick if found and found.kind == fault.kind else None

    return shrink(run, failing_tick)
