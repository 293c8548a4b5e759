"""One device's state on this tick, and the edges since the last.

Comparing this tick's buttons with last tick's would miss a tap that began and ended in between.
So each event is compared as it arrives, and its edge is latched until the tick is over.
"""

from math import isfinite

from input_core.devices.controls import Control, Kind, word_of
from input_core.devices.events import Family

_BUTTON, _ONE_WAY, _RELATIVE = Kind.BUTTON, Kind.ONE_WAY, Kind.RELATIVE

AT_REST = 0.3  # an axis nearer to zero than this is not being held


class Device:
    """`held`, `pressed` and `released` are words: test one with `& control.bit`."""

    def __init__(self, name: str, family: Family, controls: int, product: str = "") -> None:
        self.name = name
        self.family = family
        self._controls = controls
        self.product = product
        self.battery_low = False
        self.held = self.pressed = self.released = self._changed = 0
        self.spent = 0  # presses of this tick that something has used up
        self._dropped = 0  # what was held when the focus went, on this tick
        # The controls whose latest press only repeated another pad's, by that pad.
        self._echoes: dict[Device, int] = {}
        self._greatest: dict[Control, float] = {}  # the movement of a relative axis that reads as 1
        self._axes: dict[Control, float] = {}
        self._for_one_tick: dict[Control, float] = {}  # movement, and a trigger's deepest pull

    @property
    def off_centre(self) -> int:
        """The axes that are not exactly at zero, however slightly."""
        return word_of(axis for axis, position in self._axes.items() if position)

    def value(self, control: Control) -> float:
        """A tap shorter than a tick reads as down for the tick that it arrived in."""
        if control.kind is _BUTTON:
            return 1.0 if (self.held | self.pressed) & control.bit else 0.0
        position = self._axes.get(control, 0.0)
        if control in self._for_one_tick and (self.released & control.bit or not position):
            return self._for_one_tick[control]
        return position

    def _record(self, control: Control, value: float) -> bool:
        """False if this device has no such control, or the value is no number."""
        try:
            bit = control.bit
        except AttributeError:
            raise TypeError(f"{control!r} is not a control, as Key.SPACE is") from None
        if not (bit & self._controls and isfinite(value)):
            return False
        down = value if control.kind is _BUTTON else self._move_axis(control, value)
        # An edge is the XOR of the bit before and the bit now, so a repeat from the OS has none.
        if (self.held & bit) ^ (bit if down else 0):
            self.held ^= bit
            self._changed |= bit
            if down:
                self.pressed |= bit
            else:
                self.released |= bit
        return True

    def _begin_tick(self) -> None:
        """Drop the latches. What only they kept down reads differently now, so it has changed."""
        self._changed = self.pressed & ~self.held
        self.pressed = self.released = self.spent = self._dropped = 0
        if self._for_one_tick:
            for control in self._for_one_tick:
                self._changed |= control.bit
            self._for_one_tick.clear()

    def _spend(self, presses: int) -> None:
        """From here on, these look as if they had been held all along."""
        self.spent |= presses
        self.pressed &= ~presses

    def _forget_presses(self) -> None:
        """For presses and movement that were meant for another window."""
        self.pressed = 0
        self._for_one_tick.clear()

    def _drop(self) -> None:
        """For a keyboard whose releases are going to another window."""
        self._changed |= self.held
        self._dropped |= self._changed
        self.held = 0
        self._forget_presses()

    def _move_axis(self, control: Control, value: float) -> bool:
        if control.axes:
            raise ValueError(f"{control.id} is a stick: send an event for each of its axes")
        self._changed |= control.bit
        kind, so_far = control.kind, self._for_one_tick.get(control, 0.0)
        if kind is _RELATIVE:
            self._for_one_tick[control] = so_far + value / self._greatest[control]
            return False
        least = 0.0 if kind is _ONE_WAY else -1.0
        value = least if value < least else 1.0 if value > 1.0 else value
        down = abs(value) > AT_REST
        if kind is _ONE_WAY and down and (so_far or not self.held & control.bit):
            self._for_one_tick[control] = max(so_far, value)
        if value * self._axes.get(control, 0.0) < 0.0:
            self._release(control.bit)  # it passed the centre between two reports
        self._axes[control] = value
        return down

    def _release(self, bit: int) -> None:
        self.released |= self.held & bit
        self.held &= ~bit
