"""Devices with no hardware, for tests, scripts and computer players.

They only make events, the same ones that a real backend makes, so nothing downstream can tell.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress

from input_core.devices.controls import Control, Mouse, Pad
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    BatteryChanged,
    ControlChanged,
    DeviceEvent,
    Family,
    FocusChanged,
    Plugged,
    PointerMoved,
    Unplugged,
)
from input_core.devices.keys import Key
from input_core.directions import RIGHT, axes, relative
from input_core.gestures.playback import InputFrame

DPAD_BUTTONS = (Pad.DPAD_LEFT, Pad.DPAD_RIGHT, Pad.DPAD_DOWN, Pad.DPAD_UP)


class VirtualDevice:
    """A keyboard, mouse or pad that code works. Get one from a `VirtualBackend`."""

    def __init__(self, name: str, kind: type[Control], events: list[DeviceEvent]) -> None:
        self.name = name
        self._kind = kind
        self._events = events
        self._positions: dict[Control, float] = {}

    def press(self, *controls: Control) -> None:
        """Put controls down. Pressing what is already down is a repeat from the OS."""
        for control in controls:
            self.move(control, 1.0)

    def release(self, *controls: Control) -> None:
        """Let controls go back to rest."""
        for control in controls:
            for each in control.axes or (control,):
                self.move(each, 0.0)

    def move(self, control: Control, *position: float) -> None:
        """Set an axis to one figure, or a stick to x and y. The mouse moves by pixels, y up."""
        if not isinstance(control, self._kind):
            raise ValueError(f"{self.name} has no {control!r}")
        if len(position) != (len(control.axes) or 1):
            raise ValueError(f"{control!r} takes {'x and y' if control.axes else 'one figure'}")
        if control.axes:
            self._set(control.axes[0], position[0])
            self._set(control.axes[1], position[1])
        else:
            self._set(control, position[0])

    def is_down(self, control: Control) -> bool:
        """Whether a button or an axis was last put anywhere but at rest."""
        return bool(self._positions.get(control))

    def _set(self, control: Control, value: float) -> None:
        self._positions[control] = value
        self._events.append(ControlChanged(self.name, control, value))


class VirtualMouse(VirtualDevice):
    """A virtual mouse, which also has a pointer."""

    def point(self, x: float, y: float) -> None:
        """Move the pointer to a place in the window."""
        self._events.append(PointerMoved(x, y))


class VirtualPad(VirtualDevice):
    """A virtual gamepad, which can also be plugged in and out."""

    is_plugged = False

    def plug(self, family: Family = Family.GENERIC, unknown_model: str = "") -> None:
        """Plug it in. It starts at rest, whatever was done to it while it was unplugged."""
        if not self.is_plugged:
            self.is_plugged, self._positions = True, {}
        self._events.append(Plugged(self.name, family, "Virtual pad", unknown_model))

    def unplug(self) -> None:
        """Unplug it as SDL does: a release of all that is held, and then the removal."""
        self.release(*(control for control, position in self._positions.items() if position))
        self._events.append(Unplugged(self.name))
        self.is_plugged = False

    def dpad(self, direction: int) -> None:
        """Hold the d-pad in a numpad direction: 6 is right, and 5 lets go."""
        for button, down in zip(DPAD_BUTTONS, ways_held(direction), strict=True):
            if down != self.is_down(button):
                self._set(button, float(down))

    def battery(self, low: bool = True) -> None:
        """Report that the battery is low, or that it no longer is."""
        self._events.append(BatteryChanged(self.name, low))


class VirtualHands:
    """Plays the frames of `gestures.to_frames` on a virtual device, one on each tick."""

    def __init__(self) -> None:
        self._down: list[tuple[VirtualDevice, Control]] = []

    def hold(
        self,
        frame: InputFrame,
        device: VirtualDevice,
        buttons: Mapping[str, Control],
        facing: int = RIGHT,
        *,
        directions: Sequence[Control] = DPAD_BUTTONS,
        let_go: Iterable[Control] = (),
    ) -> None:
        """Press what the frame holds, and release the rest of what these hands were holding.

        `buttons` gives the control for each name; a name that it lacks is passed over.
        `directions` are the controls for left, right, down and up. Those in `let_go` are released
        whoever pressed them, unless the frame holds them.
        """
        ways = ways_held(relative(frame.direction, facing))
        controls = [
            *compress(directions, ways),
            *(buttons[n] for n in frame.buttons if n in buttons),
        ]
        wanted = [(device, control) for control in controls]
        strays = [(device, control) for control in let_go if device.is_down(control)]
        for owner, control in dict.fromkeys([*self._down, *strays]):
            if (owner, control) not in wanted:
                owner.release(control)
        device.press(*(control for control in controls if (device, control) not in self._down))
        self._down = wanted

    def release(self) -> None:
        """Release all that these hands are holding."""
        for device, control in self._down:
            device.release(control)
        self._down = []


class VirtualBackend:
    """A source of events with a virtual keyboard, a virtual mouse and any number of pads."""

    def __init__(self) -> None:
        self._events: list[DeviceEvent] = []
        self.keyboard = VirtualDevice(KEYBOARD, Key, self._events)
        self.mouse = VirtualMouse(MOUSE, Mouse, self._events)

    def add_pad(self, name: str, family: Family = Family.GENERIC) -> VirtualPad:
        """A new pad, plugged in."""
        pad = self.spare_pad(name)
        pad.plug(family)
        return pad

    def spare_pad(self, name: str) -> VirtualPad:
        """A new pad that is not plugged in yet."""
        return VirtualPad(name, Pad, self._events)

    def send(self, event: DeviceEvent) -> None:
        """Queue an event that no method here makes."""
        self._events.append(event)

    def focus(self, focused: bool) -> None:
        """The window gains or loses the focus."""
        self._events.append(FocusChanged(focused))

    def poll(self) -> list[DeviceEvent]:
        """The events since the last call."""
        events = self._events.copy()
        self._events.clear()
        return events


def ways_held(direction: int) -> tuple[bool, bool, bool, bool]:
    """Whether a direction holds left, right, down and up."""
    x, y = axes(direction)
    return x < 0, x > 0, y < 0, y > 0
