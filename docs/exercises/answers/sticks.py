"""Work out the new length, and scale both axes by the same factor, which keeps the angle.

Many sticks reach past length 1 on a diagonal, so the length is capped.
"""

from math import hypot


def dead_zone(x: float, y: float, lower: float) -> tuple[float, float]:
    length = hypot(x, y)
    if length <= lower:
        return 0, 0
    new_length = min(1, (length - lower) / (1 - lower))
    return x * new_length / length, y * new_length / length
