"""Write a radial dead zone, which keeps the stick's angle.

The length must be 0 up to `lower`, then rise evenly to 1 at the rim, and never pass 1.

Read docs/input/sticks.md first.
"""


def dead_zone(x: float, y: float, lower: float) -> tuple[float, float]:
    # TODO: this cuts each axis alone, so it bends the angle and jumps at the zone's edge
    return (x if abs(x) > lower else 0), (y if abs(y) > lower else 0)
