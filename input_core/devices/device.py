"""One device's state on this tick, and the edges since the last.

Comparing this tick's buttons with last tick's would miss a tap that began and ended in between.
So each event is compared as it arrives, and its edge is latched until the tick is over.
"""

from collections.abc import Mapping
from math import isfinite

from input_core.devices.controls import Control, Kind, bits_of
from input_core.devices.events import Family

_BUTTON, _ONE_WAY, _RELATIVE = Kind.BUTTON, Kind.ONE_WAY, Kind.RELATIVE
AT_REST = 0.3  # an axis nearer to zero than this is not being held


class Device:
    """A keyboard, mouse or pad as it is on this tick, before any mapping.

    `held`, `pressed`, `released` and `spent` are bitmasks: test one with `& control.bit`.
    """

    def __init__(self, name: str, family: Family, product: str) -> None:
        self.name = name
        self.family = family
        self.product = product
        self.battery_low = False
        self.held = self.pressed = self.released = 0
        self.spent = 0  # this tick's presses that were used up in taking a seat
        self._positions: dict[Control, float] = {}  # of the axes
        self._latched: dict[
            Control, float
        ] = {}  # this tick's movement, or a trigger's deepest pull

    @property
    def off_centre(self) -> int:
        """A bitmask of the axes that are not exactly at zero."""
        return bits_of(axis for axis, position in self._positions.items() if position)

    def value(self, control: Control) -> float:
        """A control's position. A tap shorter than a tick reads as down for that tick."""
        if control.kind is _BUTTON:
            return 1.0 if (self.held | self.pressed) & control.bit else 0.0
        position = self._positions.get(control, 0.0)
        if control in self._latched and (self.released & control.bit or not position):
            return self._latched[control]
        return position


class TrackedDevice(Device):
    """A `Device` with the methods that change it, which only the library calls.

    `units` gives, for each relative axis, the movement that reads as 1.
    """

    def __init__(
        self, name: str, family: Family, product: str, controls: int, units: Mapping[Control, float]
    ) -> None:
        super().__init__(name, family, product)
        self.controls = controls  # a bitmask of those that it has
        self.changed = 0  # those that read differently from last tick
        self.dropped = 0  # those whose releases went astray, on this tick
        self.echoes: dict[TrackedDevice, int] = {}  # by another pad, the presses that repeat its
        self._units = units

    def begin_tick(self) -> None:
        """Clear the latches. A tap that only its latch kept down now changes back to up."""
        self.changed = self.pressed & ~self.held
        self.pressed = self.released = self.spent = self.dropped = 0
        if self._latched:
            self.changed |= bits_of(self._latched)
            self._latched.clear()

    def record(self, control: Control, value: float) -> bool:
        """Apply one event. False if this device has no such control, or the value is no number."""
        try:
            bit = control.bit
        except AttributeError:
            raise TypeError(f"{control!r} is not a control, as Key.SPACE is") from None
        if not (bit & self.controls and isfinite(value)):
            return False
        down = value if control.kind is _BUTTON else self._move_axis(control, value)
        # An edge is the XOR of the bit before and the bit now, so a repeat from the OS has none.
        if (self.held & bit) ^ (bit if down else 0):
            self.held ^= bit
            self.changed |= bit
            if down:
                self.pressed |= bit
            else:
                self.released |= bit
        return True

    def forget_presses(self) -> None:
        """Forget this tick's presses and movement, which were meant for another window."""
        self.pressed = 0
        self._latched.clear()

    def drop_held(self, controls: int) -> None:
        """Forget that these are held, because their releases will never come."""
        self.changed |= (self.held | self.off_centre) & controls
        self.dropped |= self.changed & controls
        self.held &= ~controls
        self._positions = {
            axis: at for axis, at in self._positions.items() if not axis.bit & controls
        }

    def _move_axis(self, control: Control, value: float) -> bool:
        """Returns whether the axis now counts as held."""
        if control.axes:
            raise ValueError(f"{control.id} is a stick: send an event for each of its axes")
        self.changed |= control.bit
        so_far = self._latched.get(control, 0.0)
        if control.kind is _RELATIVE:
            self._latched[control] = so_far + value / self._units[control]
            return False
        is_trigger = control.kind is _ONE_WAY
        lowest = 0.0 if is_trigger else -1.0
        value = 1.0 if value >= 1.0 else lowest if value <= lowest else value
        down = abs(value) > AT_REST
        if is_trigger and down and (so_far or not self.held & control.bit):
            self._latched[control] = max(so_far, value)
        if value * self._positions.get(control, 0.0) < 0.0:  # it passed the centre unseen
            self.released |= self.held & control.bit
            self.held &= ~control.bit
        self._positions[control] = value
        return down
