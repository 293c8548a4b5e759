"""A recording that plays in a game's own window, and then hands over to the real devices."""

from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    Unplugged,
)
from input_core.recording.file import Recording
from input_core.recording.line_devices import LineDevices
from input_core.recording.playback import Playback, Transport
from input_core.system import InputSystem


class Viewing:
    """What `LiveInput` gives the game in place of the real events, while it has one to `play`."""

    def __init__(self, recording: Recording, system: InputSystem) -> None:
        self.transport, self.is_over = Transport(), False
        self.playback: Playback | None = None  # from the first tick, when the game has its players
        self._recording, self._system, self._devices = recording, system, LineDevices()
        self._real = InputSystem()  # it follows the real devices meanwhile

    def hear(self, real_events: list[DeviceEvent]) -> None:
        self.transport.obey(real_events)
        self._real.tick(real_events)

    def take(self) -> list[DeviceEvent]:
        """The next tick's events."""
        self.playback = self.playback or Playback(self._recording, self._system, self._devices)
        self.is_over = not self.playback.advance()
        return self._devices.backend.poll() + (self._hand_over() if self.is_over else [])

    def _hand_over(self) -> list[DeviceEvent]:
        """Let go of what the recording holds, and bring in the devices as they really are."""
        held = (each for each in self._system.standing_events() if isinstance(each, ControlChanged))
        gone = self._system.devices.keys() - {KEYBOARD, MOUSE, *self._real.devices}
        return [
            *(ControlChanged(each.device, each.control, 0.0) for each in held),
            *map(Unplugged, sorted(gone)),
            FocusChanged(self._real.focused),
            *self._real.standing_events(),
        ]
