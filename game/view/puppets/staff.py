"""A puppet's own staff: a shaft that stretches to any length, with a cap at each end."""

from game.storage.puppet_data import StaffSize
from game.view.puppets.rig import Joint, hanging
from game.view.puppets.strips import Cutting, Strip

_THINNEST = 0.2  # any thinner, and it has been put away
_UNDER_CAP = 12  # the shaft stops this far short of each end, so that the cap hides its cut


def is_out(size: StaffSize) -> bool:
    return size.thickness >= _THINNEST


def staff_strips(
    cuttings: dict[str, Cutting], grip: Joint, size: StaffSize, floor: float
) -> list[Strip]:
    """An end that would pass through the floor stops on it, so a long staff stands planted."""
    ends = [
        _end(grip.at, angle, length, floor)
        for angle, length in ((grip.angle + 180, size.butt), (grip.angle, size.tip))
    ]
    butt, tip = (end.carry(_UNDER_CAP * 1j) for end in ends)
    shaft, cap = cuttings["staff"], cuttings.get("staff_cap")
    strips = [
        shaft.stretched(Joint(butt, grip.angle), size.thickness, abs(tip - butt) / shaft.length)
    ]
    return strips + [cap.stretched(end, size.thickness, size.thickness) for end in ends if cap]


def _end(grip: complex, angle: float, length: float, floor: float) -> Joint:
    line, height = hanging(length, angle), max(1, grip.imag - floor)
    if -line.imag > height:
        line *= height / -line.imag
    return Joint(grip + line, angle)
