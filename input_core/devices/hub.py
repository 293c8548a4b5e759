"""The one door that every event comes in by, real or injected."""

from collections.abc import Callable, Iterable

from input_core.devices.controls import Mouse, Pad, word_of
from input_core.devices.device import Device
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
from input_core.devices.keys import Key

# Returns the events to record in place of the one it is given: that one, others, or none.
Hook = Callable[[DeviceEvent], Iterable[DeviceEvent]]
# Is shown a tick's events as they arrived, and as the hooks left them.
Watcher = Callable[[list[DeviceEvent], list[DeviceEvent]], None]


class Hub:
    """Keeps the devices. Events that make no sense, as a pad's last words do, are dropped."""

    def __init__(self, mouse_pixels: float, wheel_notches: float, pads_need_focus: bool) -> None:
        self.devices = {
            KEYBOARD: Device(KEYBOARD, Family.KEYBOARD, word_of(Key)),
            MOUSE: Device(MOUSE, Family.KEYBOARD, word_of(Mouse)),
        }
        self.hooks: list[Hook] = []
        self.watchers: list[Watcher] = []
        self.focused = True
        self.pointer = (0.0, 0.0)
        self.stirred: list[Device] = []  # those with a change on this tick, first mover first
        self.news: list[DeviceEvent] = []  # this tick's events that are not about controls
        self.reshaped = False  # on this tick a device came or went, or the focus did
        self._pads_need_focus = pads_need_focus
        self._echo_detector = EchoDetector()
        greatest = {Mouse.X: mouse_pixels, Mouse.Y: mouse_pixels, Mouse.WHEEL: wheel_notches}
        self.devices[MOUSE]._greatest.update(greatest.items())

    def listens_to(self, device: Device) -> bool:
        return self.focused or not (self._pads_need_focus or device.family is Family.KEYBOARD)

    def tick(self, events: Iterable[DeviceEvent], now: int) -> None:
        last_tick, self.stirred = self.stirred, []
        for device in last_tick:
            device._begin_tick()
        if self.news:
            self.news, self.reshaped = [], False
        if self.hooks or self.watchers:
            events = self._through_hooks(list(events))
        for event in events:
            if type(event) is ControlChanged:
                source = self.devices.get(event.device)
                if (
                    source
                    and source._record(event.control, event.value)
                    and source not in self.stirred
                ):
                    self.stirred.append(source)
            elif self._is_news(event):
                self.news.append(event)
        for device in self.stirred:
            if device.pressed and device.family is not Family.KEYBOARD:
                self._echo_detector.mark(device, now)
        for device in last_tick:  # last, so that a latch which ends puts nobody ahead in a queue
            if device._changed and device not in self.stirred:
                self.stirred.append(device)

    def _through_hooks(self, arrived: list[DeviceEvent]) -> list[DeviceEvent]:
        events = arrived
        for hook in self.hooks:
            events = [kept for event in events for kept in hook(event)]
        for watcher in self.watchers:
            watcher(arrived, events)
        return events

    def _is_news(self, event: DeviceEvent) -> bool:
        """Apply the event, unless it only repeats what is already known."""
        match event:
            case Plugged(name, family, product) if name not in self.devices:
                self.devices[name] = Device(name, family, word_of(Pad), product)
                self.reshaped = True
            case Unplugged(name) if name in self.devices and name not in (KEYBOARD, MOUSE):
                del self.devices[name]
                self.reshaped = True
            case FocusChanged(focused) if focused != self.focused:
                self._change_focus(focused)
            case BatteryChanged(name, low):
                if name not in self.devices or self.devices[name].battery_low == low:
                    return False
                self.devices[name].battery_low = low
            case PointerMoved(x, y):
                self.pointer = (x, y)
            case Plugged() | Unplugged() | FocusChanged():
                return False
            case _ if not isinstance(event, RawChanged):
                raise TypeError(f"{event!r} is not a device event; a backend translates those")
        return True

    def _change_focus(self, focused: bool) -> None:
        for device in self.devices.values():
            if not self.listens_to(device):
                device._forget_presses()
            elif device.family is Family.KEYBOARD:
                device._drop()
                self.stirred += [device] if device not in self.stirred else []
        self.focused, self.reshaped = focused, True
