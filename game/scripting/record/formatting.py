"""Writes device events, settings and a match's set-up as script lines."""

from collections.abc import Iterator
from math import isfinite

from game.flow.lessons.screen import LessonScreen
from game.flow.screens.fighting import Fighting
from game.flow.screens.playing import Playing
from game.scripting.parse import names
from game.scripting.parse.event_lines import FURTHEST
from game.storage.settings import PLAYERS, Settings
from input_core import (
    BatteryChanged,
    Control,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    Mouse,
    Plugged,
    PointerMoved,
    RawChanged,
    Unplugged,
)

_BUTTONS = {
    control: name
    for table in (names.KEYS, names.PAD_BUTTONS, names.MOUSE_BUTTONS)
    for name, control in table.items()
    if control not in names.TRIGGERS.values()
}
# For each axis: its line, and the least and the most that the line takes.
_AXES: dict[Control, tuple[str, float, float]] = {
    **{axis: (f"axis {name} {{}}", -1, 1) for name, axis in names.PAD_AXES.items()},
    **{axis: (f"trigger {side} {{}}", 0, 1) for side, axis in names.TRIGGERS.items()},
    Mouse.X: ("move {} 0", -FURTHEST, FURTHEST),
    Mouse.Y: ("move 0 {}", -FURTHEST, FURTHEST),
    Mouse.WHEEL: ("wheel {}", -FURTHEST, FURTHEST),
}


def format_event(event: DeviceEvent) -> str | None:
    """An event's line, without the tick. None for an event that the game ignores."""
    match event:
        case ControlChanged(device, control, value) if isfinite(value):
            if control in _BUTTONS:
                return f"{device} {'press' if value else 'release'} {_BUTTONS[control]}"
            line, least, most = _AXES[control]
            return f"{device} {line.format(min(max(value, least), most))}"
        case Plugged(device, family):
            return f"{device} plug {family.value} {event.unknown_model}".rstrip()
        case Unplugged(device):
            return f"{device} unplug"
        case BatteryChanged(device, low):
            return f"{device} battery {'low' if low else 'ok'}"
        case RawChanged(device, element, value):
            return f"{device} raw {element} {value}"
        case FocusChanged(focused):
            return f"window {'focus' if focused else 'blur'}"
        case PointerMoved(x, y):
            return f"mouse point {x} {y}"
    return None


def format_settings(settings: Settings) -> list[str]:
    """A `set` line for every setting. Defaults too, since a later release may change them."""
    return [f"set {name} {str(value).lower()}" for name, value in settings.items()]


def format_match(screen: Playing) -> Iterator[str]:
    """The set-up lines of a match that has not had its first tick."""
    setup = screen.match.fight.setup
    if isinstance(screen, LessonScreen):
        yield f"start lesson {screen.lesson.name}"
    else:
        yield f"start {screen.name}"
        yield f"fighters {setup.fighters[0].name} {setup.fighters[1].name}"
        yield f"seed {setup.seed}"
        yield f"distance {setup.distance}"
        yield f"meter {setup.meter[0]} {setup.meter[1]}"
        if setup.sides_swapped:
            yield "sides swapped"
    for side in screen.match.sides:
        yield f"seat {PLAYERS[side]} {screen.app.seating.device(side)}"
    if isinstance(screen, Fighting):
        yield from (f"cpu {PLAYERS[side]} {level}" for side, level in screen.cpus.items())
