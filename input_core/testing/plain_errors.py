"""Keeps the fixture's own frames out of a failed test's traceback."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from input_core.files.reading import BadFile

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")


def plain_errors(method: Callable[_Given, _Result]) -> Callable[_Given, _Result]:
    """Make pytest show only the test's own line and the message, and none of our frames."""

    @wraps(method)
    def plainly(*arguments: _Given.args, **named: _Given.kwargs) -> _Result:
        __tracebackhide__ = True
        try:
            return method(*arguments, **named)
        except BadFile as error:
            raise error.with_traceback(None) from None

    return plainly
