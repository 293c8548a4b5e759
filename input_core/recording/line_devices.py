"""The virtual devices that event lines act on."""

from collections.abc import Collection, Iterable

from input_core.backends.virtual import VirtualBackend, VirtualDevice, VirtualPad
from input_core.devices.controls import Control
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    Plugged,
    Unplugged,
)


class LineDevices:
    """A virtual keyboard, mouse and pads, by the names that event lines give them.

    On each tick, call `begin_tick`, do that tick's lines, and take the events from `backend.poll`.
    """

    def __init__(self) -> None:
        self.backend = VirtualBackend()
        self.pads: dict[str, VirtualPad] = {}  # every one that has been named
        self._tapped: list[tuple[str, tuple[Control, ...]]] = []

    def __getitem__(self, name: str) -> VirtualDevice:
        """The keyboard, the mouse or a pad."""
        if name == MOUSE:
            return self.backend.mouse
        return self.backend.keyboard if name == KEYBOARD else self.pad(name)

    def pad(self, name: str) -> VirtualPad:
        """The pad with this name, plugged in or not."""
        if name not in self.pads:
            self.pads[name] = self.backend.spare_pad(name)
        return self.pads[name]

    def tap(self, name: str, *controls: Control) -> None:
        """Press controls until the next tick begins."""
        self[name].press(*controls)
        self._tapped.append((name, controls))

    def begin_tick(self) -> None:
        """End the last tick's taps before this tick's lines, so that another tap can follow."""
        while self._tapped:
            name, controls = self._tapped.pop(0)
            self[name].release(*controls)


def press_with_no_pad(events: Iterable[DeviceEvent], present: Collection[str]) -> str:
    """What is wrong if a pad is used while it is unplugged, or "". The system would drop it."""
    plugged: dict[str, bool] = {}
    for event in events:
        if isinstance(event, Plugged | Unplugged):
            plugged[event.device] = isinstance(event, Plugged)
        elif isinstance(event, ControlChanged):
            is_there = plugged.get(event.device, event.device in present)
            if event.value and not is_there:
                return f"{event.device} is not plugged in, so its {event.control.id} can do nothing"
    return ""
