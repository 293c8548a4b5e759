"""Response curves: fine control near the centre, and speed at the edge."""

from bisect import bisect
from collections.abc import Sequence
from math import copysign

from input_core.actions.modifiers.base import Modifier
from input_core.actions.values import Vector
from input_core.errors import MappingError, check_numbers


class CurveExponential(Modifier):
    """A response curve that raises each axis's size to a power, and keeps its sign."""

    def __init__(self, exponent: float = 2.0) -> None:
        check_numbers(self, above=0, exponent=exponent)
        self._exponent = exponent

    def modify(self, value: Vector, seconds: float) -> Vector:
        x, y, z = (copysign(abs(axis) ** self._exponent, axis) for axis in value)
        return x, y, z


class CurveUser(Modifier):
    """A response curve of your own: straight lines from (0, 0) through (input, output) points."""

    def __init__(self, points: Sequence[tuple[float, float]]) -> None:
        for size, output in points:
            check_numbers(self, input=size, output=output)
        self._points = sorted({0.0: 0.0, **dict(points)}.items())
        if self._points[0] != (0, 0) or len(self._points) < 2:
            raise MappingError("a curve starts at (0, 0) and needs a point with an input above 0")

    def modify(self, value: Vector, seconds: float) -> Vector:
        x, y, z = (copysign(1, axis) * self._at(abs(axis)) for axis in value)
        return x, y, z

    def _at(self, size: float) -> float:
        after = bisect(self._points, size, key=lambda point: point[0])
        if after == len(self._points):
            return self._points[-1][1]
        (start, low), (end, high) = self._points[after - 1 : after + 1]
        return low + (high - low) * (size - start) / (end - start)
