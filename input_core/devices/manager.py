"""The first stage of a tick: every event, real or virtual, is applied to its device here."""

from collections.abc import Callable, Sequence

from input_core.clock import TickClock
from input_core.devices.controls import Control, Mouse, Pad, bits_of, controls_in
from input_core.devices.device import TrackedDevice
from input_core.devices.echoes import EchoDetector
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
    RawChanged,
    Unplugged,
)
from input_core.devices.hooks import Hook, Swallowed, through_hooks
from input_core.devices.keys import Key
from input_core.devices.masks import Mask
from input_core.devices.rumble import TimedRumble


class DeviceManager:
    """Keeps the devices. It drops events that make no sense, such as one from a pad that left."""

    def __init__(
        self, clock: TickClock, mouse_pixels: float, wheel_notches: float, pads_need_focus: bool
    ) -> None:
        self.clock = clock
        units: dict[Control, float] = {Mouse.X: mouse_pixels, Mouse.Y: mouse_pixels}
        units[Mouse.WHEEL] = wheel_notches
        self.by_name = {
            KEYBOARD: TrackedDevice(KEYBOARD, Family.KEYBOARD, "", bits_of(Key), {}),
            MOUSE: TrackedDevice(MOUSE, Family.KEYBOARD, "", bits_of(Mouse), units),
        }
        self.hooks: list[Hook] = []
        # Each may use up some of a tick's presses before any player sees them: seats, rebinding.
        self.claimants: list[Callable[[], None]] = []
        self.masks: dict[Mask, int] = {}  # each with the controls that it covers
        self.rumble = TimedRumble()
        self.focused = True
        self.pointer = (0.0, 0.0)
        self.revision = 0  # goes up when what players may read changes: a plug, a mask, the focus
        # The rest is about this tick.
        self.arrived: list[DeviceEvent] = []  # the events as they came
        self.recorded: Sequence[DeviceEvent | Swallowed] = []  # and as the hooks left them
        self.news: list[DeviceEvent] = []  # those that are not about controls
        self.changed: list[TrackedDevice] = []  # in the order in which they moved
        self._pads_need_focus = pads_need_focus
        self._plugs: dict[str, Plugged] = {}
        self._echo_detector = EchoDetector()

    def update(self, events: list[DeviceEvent]) -> None:
        changed_before, self.changed, self.news = self.changed, [], []
        for device in changed_before:
            device.begin_tick()
        self.arrived = events
        self.recorded = through_hooks(events, self.hooks) if self.hooks else events

        for event in self.recorded:
            if isinstance(event, ControlChanged):
                source = self.by_name.get(event.device)
                if source is None or not source.record(event.control, event.value):
                    continue
                if source not in self.changed:
                    self.changed.append(source)
            elif isinstance(event, Swallowed):
                self._drop(event.release)
            elif self._apply_news(event):
                self.news.append(event)

        for device in self.changed if len(self._plugs) > 1 else ():
            if device.pressed and device.name in self._plugs:
                self._echo_detector.mark(device, self.clock.total_ticks)
        for device in changed_before:  # added last, so that real presses keep their order
            if device.changed:
                self._note_change(device)
        self.rumble.tick(self.clock.ticks_passed)

    def listens_to(self, device: TrackedDevice) -> bool:
        """False while its presses are meant for another window."""
        return self.focused or not (self._pads_need_focus or device.family is Family.KEYBOARD)

    def readable(self, device: TrackedDevice) -> int:
        """A bitmask of its controls that players may read now."""
        controls = device.controls if self.listens_to(device) else 0
        for mask, covered in self.masks.items():
            if mask.device == device.name:
                controls &= ~covered
        return controls

    def mask(self, owner: str, device: str, controls: int) -> Mask:
        mask = Mask(owner, self._unmask, device)
        self.masks[mask] = controls
        self.revision += 1
        return mask

    def spend(self, device: TrackedDevice, presses: int) -> None:
        """Use up some of this tick's presses. They now look as if they had been held all along."""
        device.spent |= presses
        device.pressed &= ~presses
        self.revision += 1

    def standing_events(self) -> list[DeviceEvent]:
        events: list[DeviceEvent] = [*self._plugs.values()]
        for name, device in self.by_name.items():
            if device.battery_low:
                events.append(BatteryChanged(name))
            in_use = controls_in(device.held | device.off_centre)
            events += [ControlChanged(name, each, device.value(each)) for each in in_use]
        if any(self.pointer):
            events.append(PointerMoved(*self.pointer))
        if not self.focused:
            events.append(FocusChanged(False))
        return events

    def _note_change(self, device: TrackedDevice) -> None:
        if device not in self.changed:
            self.changed.append(device)

    def _drop(self, release: ControlChanged) -> None:
        device = self.by_name.get(release.device)
        if device and (device.held | device.off_centre) & release.control.bit:
            device.drop_held(release.control.bit)
            self._note_change(device)
            self.revision += 1

    def _unmask(self, mask: Mask) -> None:
        self.masks.pop(mask, None)
        self.revision += 1

    def _apply_news(self, event: DeviceEvent) -> bool:
        """False if the event only repeats what is already known."""
        match event:
            case Plugged(name, family, product) if name not in self.by_name:
                self.by_name[name] = TrackedDevice(name, family, product, bits_of(Pad), {})
                self._plugs[name] = event
                self.revision += 1
            case Unplugged(name) if name in self._plugs:
                del self.by_name[name], self._plugs[name]
                self.rumble.stop(name)
                self.revision += 1
            case FocusChanged(focused) if focused != self.focused:
                self._change_focus(focused)
            case BatteryChanged(name, low):
                if name not in self.by_name or self.by_name[name].battery_low == low:
                    return False
                self.by_name[name].battery_low = low
            case PointerMoved(x, y):
                self.pointer = (x, y)
            case Plugged() | Unplugged() | FocusChanged():
                return False
            case _ if not isinstance(event, RawChanged):
                raise TypeError(f"{event!r} is not a device event; a backend translates those")
        return True

    def _change_focus(self, focused: bool) -> None:
        for device in self.by_name.values():
            if not self.listens_to(device):
                device.forget_presses()
            elif device.family is Family.KEYBOARD:
                device.drop_held(device.controls)
                device.forget_presses()
                self._note_change(device)
        self.focused = focused
        self.revision += 1
        if not focused:
            self.rumble.stop()
