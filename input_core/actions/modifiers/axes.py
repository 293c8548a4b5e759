"""Modifiers that move a value from one axis to another."""

from collections.abc import Callable
from math import cos, radians, sin

from input_core.actions.modifiers.base import Modifier
from input_core.actions.values import Vector
from input_core.errors import MappingError, check_functions


class SwizzleAxis(Modifier):
    """A modifier that reorders the axes. The default puts a button's or a wheel's value on y."""

    def __init__(self, order: str = "yxz") -> None:
        if sorted(order) != ["x", "y", "z"]:
            raise MappingError(f"a swizzle is x, y and z in some order, not {order!r}")
        self._order = ["xyz".index(axis) for axis in order]

    def modify(self, value: Vector, seconds: float) -> Vector:
        x, y, z = self._order
        return value[x], value[y], value[z]


class ToWorldSpace(Modifier):
    """A modifier from stick to world axes: forward is X and right is Y, turned by any yaw."""

    def __init__(self, yaw_degrees: Callable[[], float] = lambda: 0.0) -> None:
        check_functions(self, yaw_degrees=yaw_degrees)
        self._yaw_degrees = yaw_degrees

    def modify(self, value: Vector, seconds: float) -> Vector:
        right, forward, up = value
        yaw = radians(self._yaw_degrees())
        return forward * cos(yaw) - right * sin(yaw), forward * sin(yaw) + right * cos(yaw), up
