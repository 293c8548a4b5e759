"""What the detectors share: snapshots, and a way to say how far a command has come."""

from typing import Any, ClassVar, NamedTuple


class Progress(NamedTuple):
    """How much of a command has been entered, for showing on screen.

    `done` and `needed` count the directions of a motion, the degrees of a circle, the ticks of a
    hold, and the presses of anything else. A circle, a mash or a hold can pass `needed`.
    """

    done: int
    needed: int
    ticks_left: int | None = None  # a sequence or a mash: ticks in which the next press may come
    gap_ticks: int = 0  # a mash: between its last two presses. The frequency is 1 / gap
    spans: tuple[int, ...] = ()  # a motion or a circle: what it matched, as `History.spans` indices


class Detector:
    """The base of a class whose state can be saved and brought back, as rollback needs."""

    # The attributes that change. Their values are immutable, so a snapshot copies nothing.
    _STATE: ClassVar[tuple[str, ...]] = ()

    def snapshot(self) -> tuple[Any, ...]:
        """The state, as plain immutable values."""
        return tuple([getattr(self, name) for name in self._STATE])

    def restore(self, snapshot: tuple[Any, ...]) -> None:
        """Go back to a `snapshot` of this object, or of one that was built in the same way."""
        for name, value in zip(self._STATE, snapshot, strict=True):
            setattr(self, name, value)
