"""Writes a device event as an event line."""

from collections.abc import Iterable
from math import isfinite

from input_core.devices.controls import Control, Kind, Mouse
from input_core.devices.events import (
    BatteryChanged,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    Plugged,
    PointerMoved,
    RawChanged,
    Unplugged,
)
from input_core.recording import names
from input_core.recording.names import FURTHEST

# For each axis: its line, and the least and the most that the line takes.
_AXES: dict[Control, tuple[str, float, float]] = {
    **{axis: (f"axis {name} {{}}", -1, 1) for name, axis in names.PAD_AXES.items()},
    **{axis: (f"trigger {side} {{}}", 0, 1) for side, axis in names.TRIGGERS.items()},
    Mouse.X: ("move {} 0", -FURTHEST, FURTHEST),
    Mouse.Y: ("move 0 {}", -FURTHEST, FURTHEST),
    Mouse.WHEEL: ("wheel {}", -FURTHEST, FURTHEST),
}


def format_event(event: DeviceEvent) -> str | None:
    """An event's line, without the tick. None if its value is infinite or NaN."""
    device = names.device_word(getattr(event, "device", ""))
    match event:
        case ControlChanged(_, control, value) if isfinite(value):
            if control.kind is Kind.BUTTON:
                return f"{device} {'press' if value else 'release'} {names.BUTTON_NAMES[control]}"
            line, least, most = _AXES[control]
            return f"{device} {line.format(min(max(value, least), most))}"
        case Plugged(_, family):
            return f"{device} plug {family.value} {event.unknown_model}".rstrip()
        case Unplugged():
            return f"{device} unplug"
        case BatteryChanged(_, low):
            return f"{device} battery {'low' if low else 'ok'}"
        case RawChanged(_, element, value) if isfinite(value):
            return f"{device} raw {element} {value}"
        case FocusChanged(focused):
            return f"window {'focus' if focused else 'blur'}"
        case PointerMoved(x, y) if isfinite(x + y):
            return f"mouse point {x} {y}"
    return None


def format_tick(events: Iterable[DeviceEvent]) -> list[str]:
    """One tick's lines. A mouse can report 8,000 times a second, so its movement is added up."""
    lines: list[str | None] = []
    moved: dict[Control, float] = {Mouse.X: 0.0, Mouse.Y: 0.0}
    pointer = None
    for event in events:
        if isinstance(event, PointerMoved):
            pointer = event
        elif isinstance(event, ControlChanged) and event.control in moved:
            moved[event.control] += event.value if isfinite(event.value) else 0
        else:
            lines.append(format_event(event))
    if any(moved.values()):
        x, y = (min(max(each, -FURTHEST), FURTHEST) for each in moved.values())
        lines.insert(0, f"mouse move {x} {y}")
    if pointer:
        lines.insert(0, format_event(pointer))
    return [line for line in lines if line]
