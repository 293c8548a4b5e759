"""Directions as the digits of a numeric keypad.

7 8 9
4 5 6
1 2 3

A direction is either on screen, where 6 is right, or in a character's own view, where 6 is
forward. `relative` turns each into the other.
"""

__all__ = ["LEFT", "NEUTRAL", "RIGHT", "axes", "contains", "digit", "relative"]

NEUTRAL = 5
RIGHT, LEFT = 1, -1  # facings, and the sign of x
CLOCKWISE = (6, 3, 2, 1, 4, 7, 8, 9)


def digit(x: int, y: int) -> int:
    """The direction for x and y of -1, 0 or 1, with y up."""
    return NEUTRAL + x + 3 * y


def axes(direction: int) -> tuple[int, int]:
    """The x and y of a direction, each -1, 0 or 1, with y up."""
    return (direction - 1) % 3 - 1, (direction - 1) // 3 - 1


def relative(direction: int, facing: int) -> int:
    """The direction mirrored for a character who faces left: screen to own view, or back."""
    return direction if facing == RIGHT else direction - 2 * axes(direction)[0]


def contains(direction: int, part: int) -> bool:
    """Whether holding `direction` holds `part`: down-back contains down, back and itself."""
    if part == NEUTRAL:
        return direction == NEUTRAL
    (x, y), (part_x, part_y) = axes(direction), axes(part)
    return part_x in (0, x) and part_y in (0, y)


def opposite(direction: int) -> int:
    """The direction straight across from this one."""
    return 10 - direction


def turn(start: int, end: int) -> int:
    """Degrees from one direction to another the short way round, clockwise being positive."""
    eighths = CLOCKWISE.index(end) - CLOCKWISE.index(start)
    return ((eighths + 3) % 8 - 3) * 45
