"""Work that is too long for one frame, written as a generator that yields between its steps."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")
Job = Generator[None, None, _Result]


def advance(job: Job[_Result]) -> _Result | None:
    """Do one step. Returns the result if that was the last."""
    try:
        next(job)
    except StopIteration as end:
        result: _Result = end.value
        return result
    return None


def finish(job: Job[_Result]) -> _Result:
    """Do all the steps that are left."""
    while (result := advance(job)) is None:
        pass
    return result
