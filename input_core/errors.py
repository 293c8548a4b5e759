"""Checks that refuse a bad parameter at once. In mid-play, it would show only as lost input."""

from math import inf, isfinite
from numbers import Real


class MappingError(ValueError):
    """A mapping that could never work. It is raised as the mapping is built, not in mid-play."""


def check_numbers(
    owner: object, least: float = -inf, *, above: float = -inf, **named: float
) -> None:
    for name, value in named.items():
        if not (isinstance(value, Real) and isfinite(value) and value >= least and value > above):
            bound = f" of {least} or more" if least > -inf else ""
            bound += f" above {above}" if above > -inf else ""
            _refuse(owner, name, f"a number{bound}", value)


def check_counts(owner: object, least: int = 0, **named: int) -> None:
    for name, value in named.items():
        if not (isinstance(value, int) and value >= least):
            _refuse(owner, name, f"a whole number of {least} or more", value)


def check_types(owner: object, kind: type, **named: object) -> None:
    for name, value in named.items():
        if not isinstance(value, kind):
            _refuse(owner, name, f"of type {kind.__name__}", value)


def check_functions(owner: object, **named: object) -> None:
    for name, value in named.items():
        if not callable(value):
            _refuse(owner, name, "a function", value)


def _refuse(owner: object, name: str, wanted: str, value: object) -> None:
    raise MappingError(f"{type(owner).__name__}: `{name}` must be {wanted}, not {value!r}")
