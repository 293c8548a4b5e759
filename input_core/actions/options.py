"""Modifiers and triggers that each player can adjust: inversion, sensitivity and the like.

A context is shared by all players, and never changes. So an option holds no value of its own: on
each tick, it looks its name up in the player's `options`. A `Remapper` sets and saves those.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Self

from input_core.actions.modifiers.base import Modifier
from input_core.actions.modifiers.dead_zone import DeadZone
from input_core.actions.modifiers.scale import Negate
from input_core.actions.part import Part
from input_core.actions.states import State
from input_core.actions.triggers.base import Sample, Trigger
from input_core.actions.values import ZERO, Vector, scaled
from input_core.errors import MappingError, check_types

if TYPE_CHECKING:
    from input_core.player import Player


class Range(NamedTuple):
    """The numbers that an option takes. A menu moves by `step`."""

    least: float
    most: float
    step: float

    @property
    def length(self) -> float:
        return self.most - self.least


class Option(Part):
    """A part whose player chooses its value: on or off, or a number in a `range`."""

    range: Range | None = None
    words = ("Off", "On")  # for a switch's two values

    def __init__(self, name: str, default: bool | float) -> None:
        check_types(self, str, name=name)
        self.name = name
        self.default = self.checked(default)
        self.chosen: dict[str, bool | float] = {}  # a copy's is its player's `options`

    def copy_for(self, player: Player) -> Self:
        own = super().copy_for(player)
        own.chosen = player.options
        return own

    @property
    def value(self) -> bool | float:
        """What this copy's player has chosen."""
        return self.chosen.get(self.name, self.default)

    def checked(self, value: object) -> bool | float:
        """The value, if it is one that this option takes. Raises `MappingError`."""
        if self.range is None:
            if isinstance(value, bool):
                return value
            raise MappingError(f"'{self.name}' is true or false, not {value!r}")
        least, most, _ = self.range
        if (
            isinstance(value, int | float)
            and not isinstance(value, bool)
            and least <= value <= most
        ):
            return value
        raise MappingError(f"'{self.name}' is a number from {least} to {most}, not {value!r}")


class Invert(Option, Modifier):
    """An option that inverts the named axes while it is on: `Invert("invert_y", "y")`."""

    can_rest = True

    def __init__(self, name: str, axes: str = "y", default: bool = False) -> None:
        super().__init__(name, default)
        self._negate = Negate(axes)

    def modify(self, value: Vector, seconds: float) -> Vector:
        return self._negate.modify(value, seconds) if self.value else value


class Sensitivity(Option, Modifier):
    """An option that multiplies by a number from 0.1 to 3."""

    can_rest = True
    range = Range(0.1, 3, 0.1)

    def __init__(self, name: str, default: float = 1.0) -> None:
        super().__init__(name, default)

    def modify(self, value: Vector, seconds: float) -> Vector:
        return scaled(value, self.value)


class AdjustableDeadZone(Option, Modifier):
    """An option that is a `DeadZone` of a size from 0 to 0.9."""

    can_rest = True
    range = Range(0, 0.9, 0.05)

    def __init__(self, name: str, default: float = 0.2) -> None:
        super().__init__(name, default)

    def modify(self, value: Vector, seconds: float) -> Vector:
        return value if value == ZERO else DeadZone(self.value).modify(value, seconds)


class HoldOrToggle(Option, Trigger):
    """An option that fires while its button is held or, once on, from one press until the next."""

    words = ("Hold", "Toggle")

    def __init__(self, name: str, default: bool = False) -> None:
        super().__init__(name, default)

    def reset(self) -> None:
        self.is_toggled_on = False

    def update(self, sample: Sample) -> State:
        if not self.value:
            self.is_toggled_on = False
            return State.TRIGGERED if sample.down else State.NONE
        if sample.pressed:
            self.is_toggled_on = not self.is_toggled_on
        return State.TRIGGERED if self.is_toggled_on else State.NONE
