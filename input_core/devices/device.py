"""One device's state on this tick, and the edges since the last.

Comparing this tick's buttons with last tick's would miss a tap that began and ended in between.
So each event is compared as it arrives, and its edge is latched until the tick is over.
"""

from collections.abc import Mapping
from math import isfinite

from input_core.devices.controls import Control, Kind
from input_core.devices.events import Family

AT_REST = 0.3  # an axis nearer to zero than this is not being held


class Device:
    """A keyboard, mouse or pad as it is on this tick, before any mapping.

    `held`, `pressed` and `released` are bitmasks: test one with `& control.bit`.
    """

    def __init__(
        self, name: str, family: Family, product: str, controls: int, units: Mapping[Control, float]
    ) -> None:
        self.name, self.family, self.product = name, family, product
        self.battery_low = False
        self.controls = controls  # those that it has
        self.held = 0
        self.off_centre = 0  # the axes that are not exactly at zero
        self.echoes: dict[Device, int] = {}  # see `echoes.py`: one pad can show up as two
        self._positions: dict[Control, float] = {}  # of the axes
        self._units = units  # for each relative axis, the movement that reads as 1
        self.begin_tick()

    def begin_tick(self) -> None:
        self.pressed = self.released = self.changed = 0
        self.spent = 0  # presses that were used up, as in taking a seat
        self.dropped = 0  # controls that were cleared with no release, as on a lost focus
        self._latched: dict[Control, float] = {}  # movement, or a trigger's deepest pull

    def record(self, control: Control, value: float) -> bool:
        """Apply one event. False if this device has no such control, or the value is no number."""
        if not isinstance(control, Control):
            raise TypeError(f"{control!r} is not a control, as Key.SPACE is")
        bit = control.bit
        if not (bit & self.controls and isfinite(value)):
            return False
        down = value if control.kind is Kind.BUTTON else self._move_axis(control, value)
        # An edge is the XOR of the bit before and the bit now, so a repeat from the OS has none.
        if (self.held & bit) ^ (bit if down else 0):
            self.held ^= bit
            self.changed |= bit
            if down:
                self.pressed |= bit
            else:
                self.released |= bit
        return True

    def value(self, control: Control) -> float:
        """A control's position. A tap shorter than a tick reads as down for that tick."""
        if control.kind is Kind.BUTTON:
            return 1.0 if (self.held | self.pressed) & control.bit else 0.0
        position = self._positions.get(control, 0.0)
        if control in self._latched and (self.released & control.bit or not position):
            return self._latched[control]
        return position

    def spend(self, presses: int) -> None:
        """Use up some of this tick's presses. They now look as if they had been held all along."""
        self.spent |= presses
        self.pressed &= ~presses

    def forget_presses(self) -> None:
        """Forget this tick's presses and movement, which were meant for another window."""
        self.pressed = 0
        self._latched.clear()

    def drop_held(self, controls: int) -> None:
        """Forget that these are held, because their releases will never come."""
        self.dropped |= (self.held | self.off_centre | self.changed) & controls
        self.held &= ~controls
        self.off_centre &= ~controls
        self._positions = {a: at for a, at in self._positions.items() if not a.bit & controls}

    def _move_axis(self, control: Control, value: float) -> bool:
        """Returns whether the axis now counts as held."""
        if control.axes:
            raise ValueError(f"{control.id} is a stick: send an event for each of its axes")
        self.changed |= control.bit
        so_far = self._latched.get(control, 0.0)
        if control.kind is Kind.RELATIVE:
            self._latched[control] = so_far + value / self._units[control]
            return False
        is_trigger = control.kind is Kind.ONE_WAY
        value = min(1.0, max(0.0 if is_trigger else -1.0, value))
        down = abs(value) > AT_REST
        if is_trigger and down and (so_far or not self.held & control.bit):
            self._latched[control] = max(so_far, value)
        if value * self._positions.get(control, 0.0) < 0.0:  # it passed the centre unseen
            self.released |= self.held & control.bit
            self.held &= ~control.bit
        self._positions[control] = value
        if value:
            self.off_centre |= control.bit
        else:
            self.off_centre &= ~control.bit
        return down
