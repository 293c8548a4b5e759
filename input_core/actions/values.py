"""Inside the pipeline every value is three numbers; an action's type says how many it shows."""

from collections.abc import Sequence
from enum import Enum

Vector = tuple[float, float, float]
Value = bool | float | tuple[float, float] | Vector

ZERO: Vector = (0.0, 0.0, 0.0)
ON: Vector = (1.0, 0.0, 0.0)


class ValueType(Enum):
    """The kind of value that an action has. Each is its number of axes."""

    BOOL = 0
    AXIS_1D = 1
    AXIS_2D = 2
    AXIS_3D = 3


def to_value(vector: Vector, type: ValueType) -> Value:
    return (vector != ZERO, vector[0], vector[:2], vector)[type.value]


def to_vector(value: Value) -> Vector:
    x, y, z, *_ = (*value, 0.0) if isinstance(value, tuple) else (value, 0.0, 0.0)
    return float(x), float(y), float(z)


def scaled(vector: Vector, factor: float) -> Vector:
    return vector[0] * factor, vector[1] * factor, vector[2] * factor


def add_up(vectors: Sequence[Vector]) -> Vector:
    x, y, z = map(sum, zip(*vectors, strict=True))
    return x, y, z
