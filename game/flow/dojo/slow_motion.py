"""The dojo's slow motion."""

from enum import StrEnum


class Speed(StrEnum):
    FULL = "Full"
    HALF = "Half"
    QUARTER = "Quarter"
    STOPPED = "Step by step"

    def next(self) -> "Speed":
        """The speed after a press of the speed button. It is never STOPPED."""
        return {Speed.FULL: Speed.HALF, Speed.HALF: Speed.QUARTER}.get(self, Speed.FULL)

    def steps_on(self, tick: int) -> bool:
        return self in _TICKS_A_STEP and tick % _TICKS_A_STEP[self] == 0


_TICKS_A_STEP = {Speed.FULL: 1, Speed.HALF: 2, Speed.QUARTER: 4}
