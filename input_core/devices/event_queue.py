"""Shares out a late frame's events among the ticks that follow.

After a slow frame, a game runs several ticks to catch up. If the first of them got every event,
it would see only where the hands ended up: a quarter circle would have no diagonal, and two taps
would be one. Events carry no time, but they do come in order. So each change gets its own tick.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count
from math import atan2, hypot, isfinite, tau

from input_core.devices.controls import Control, Kind, Pad
from input_core.devices.device import AT_REST
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    PointerMoved,
    Unplugged,
)

MOST_WAITING = 30  # ticks; after a longer stall, the oldest changes share one
_PUSHED = 0.5
_STICK_OF: dict[Control, Control] = {axis: stick for stick in Pad for axis in stick.axes}
_REST, _BETWEEN = -1, -2  # two zones; the others are a direction, or 0 for a button that is down


@dataclass
class _Share:
    """One tick's share of one line's events."""

    events: dict[int, DeviceEvent] = field(default_factory=dict)  # by their order of arrival
    has_a_change: bool = False  # that the next one must not hide
    has_a_click: bool = False


class EventQueue:
    """Events that wait for their tick. `add` each frame's, and `take` once for each tick.

    A frame that is on time gives all its events to the next tick, so there is no delay.
    """

    def __init__(self) -> None:
        # Each pad has its own line, so that one player's presses do not delay another's.
        self._lines: dict[str, deque[_Share]] = {}
        self._positions: dict[tuple[str, Control], float] = {}
        self._numbers = count()

    def __bool__(self) -> bool:
        """Whether any event is waiting."""
        return bool(self._lines)

    def add(self, events: Iterable[DeviceEvent], *, late: bool = False) -> None:
        """Queue one frame's events. `late` says that the frame took two ticks or more."""
        most_waiting = MOST_WAITING
        for event in events:
            line = self._lines.setdefault(_line_of(event), deque([_Share()]))
            before, after = self._zones(event)
            # A click must be seen where it was made, so the pointer's next move waits too.
            moves_on = before != after or (isinstance(event, PointerMoved) and line[-1].has_a_click)
            if moves_on and line[-1].has_a_change:
                line.append(_Share())
            line[-1].events[next(self._numbers)] = event
            if late and after not in (before, _BETWEEN):
                line[-1].has_a_change = True
                line[-1].has_a_click = getattr(event, "device", None) == MOUSE
            # The releases that come with an unplug must share its tick, or they would seem real.
            if isinstance(event, Unplugged | FocusChanged):
                most_waiting = 1
        for line in self._lines.values():
            while len(line) > most_waiting:
                oldest = line.popleft()
                line[0].events.update(oldest.events)

    def take(self) -> list[DeviceEvent]:
        """The events for one tick, in the order in which they came."""
        events: dict[int, DeviceEvent] = {}
        for line in self._lines.values():
            events.update(line.popleft().events)
        self._lines = {name: line for name, line in self._lines.items() if line}
        return [events[number] for number in sorted(events)]

    def _zones(self, event: DeviceEvent) -> tuple[int, int]:
        """Where the event's control is, before it and after it."""
        if not isinstance(event, ControlChanged) or event.control.kind is Kind.RELATIVE:
            return _REST, _REST
        before = self._zone(event.device, event.control)
        if isfinite(event.value):
            self._positions[event.device, event.control] = event.value
        return before, self._zone(event.device, event.control)

    def _zone(self, device: str, control: Control) -> int:
        """Roughly where a control is. A stick has eight directions, and the rest have one."""
        axes = _STICK_OF[control].axes if control in _STICK_OF else (control, None)
        x, y = (self._positions.get((device, axis), 0.0) if axis else 0.0 for axis in axes)
        if hypot(x, y) < _PUSHED:
            return _REST if hypot(x, y) <= AT_REST else _BETWEEN
        return round(atan2(y, x) / tau * 8) % 8


def _line_of(event: DeviceEvent) -> str:
    """The keyboard and the mouse share a line, which keeps the order of Ctrl and a click."""
    device = getattr(event, "device", KEYBOARD)
    return KEYBOARD if device == MOUSE else device
