"""Turns a run's ticks into lanes: one for each control, action and outcome, on one time axis."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from input_core.actions.states import Event
from input_core.devices.controls import Kind
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    Unplugged,
)
from input_core.recording import format_event
from input_core.testing.timeline import Moment
from input_core.testing.trace import TraceEntry


@dataclass
class Bar:
    """Something that lasts from tick `first` to `last`. `style` is a class in the page's CSS."""

    first: int
    last: int
    style: str
    label: str = ""


class Lanes(dict[str, list[Bar]]):
    """Each lane's bars, by its name."""

    def paint(
        self, lane: str, tick: int, style: str, label: str = "", *, new: bool = False
    ) -> None:
        """Mark one tick. It joins the bar before it if that is alike, unless it is `new`."""
        bars = self.setdefault(lane, [])
        last = bars[-1] if bars and not new else None
        if last and (last.last, last.style, last.label) == (tick - 1, style, label):
            last.last = tick
        else:
            bars.append(Bar(tick, tick, style, label))


def input_lanes(moments: Iterable[Moment]) -> Lanes:
    lanes = Lanes()
    held: dict[tuple[str, str], str] = {}  # each device's control, with its value as text
    for moment in moments:
        tapped = {}  # so that a press and its release within one tick still show
        for event in moment.inputs:
            if isinstance(event, ControlChanged):
                key, kind = (event.device, event.control.id), event.control.kind
                held.pop(key, None)
                if event.value:
                    tapped[key] = "" if kind is Kind.BUTTON else f"{event.value:.2g}"
                if event.value and kind is not Kind.RELATIVE:
                    held[key] = tapped[key]
            elif line := format_event(event):
                device, _, what = line.partition(" ")
                lanes.paint(device, moment.tick, "event", what, new=True)
                held = {key: value for key, value in held.items() if key[0] not in _dropped(event)}
        for key, value in (tapped | held).items():
            lanes.paint(" ".join(key), moment.tick, "held", value, new=key in tapped)
    return Lanes(sorted(lanes.items()))


def action_lanes(moments: Iterable[Moment]) -> Lanes:
    lanes = Lanes()
    for moment in moments:
        for player, _, state, events, value in moment.outcomes:
            lane, begins = f"{player} {state.action.name}", Event.STARTED in events
            if Event.CANCELED in events:
                lanes.paint(lane, moment.tick, "canceled", "canceled", new=True)
            if Event.TRIGGERED in events:
                lanes.paint(lane, moment.tick, "fired", _spelt(value), new=begins)
            elif begins or Event.ONGOING in events:
                lanes.paint(lane, moment.tick, "ongoing", new=begins)
    return Lanes(sorted(lanes.items()))


def outcome_lanes(
    moments: Iterable[Moment], events: list[TraceEntry], changes: list[TraceEntry]
) -> Lanes:
    """The game's events and states, and the locks. With no events, the contexts are shown too."""
    lanes, to_come = Lanes(), deque(changes)
    states: dict[str, str] = {}
    for tick, who, kind, value in events:
        lanes.paint(f"{who} {kind}", tick, "event", value, new=True)
    for moment in moments:
        while to_come and to_come[0].tick <= moment.tick:
            _, who, kind, value = to_come.popleft()
            states[f"{who} {kind}"] = value
        contexts = ((f"context: {name}", "") for name in moment.contexts if not events)
        locks = ((f"lock: {owner}", "") for owner in dict.fromkeys(moment.restrictions))
        for lane, value in chain(states.items(), contexts, locks):
            lanes.paint(lane, moment.tick, "state", value)
    return Lanes(sorted(lanes.items()))


def _dropped(event: DeviceEvent) -> Iterator[str]:
    """The devices that hold nothing after this event."""
    if isinstance(event, Unplugged):
        yield event.device
    elif event == FocusChanged(False):
        yield from (KEYBOARD, MOUSE)


def _spelt(value: object) -> str:
    if isinstance(value, bool):
        return ""
    return ", ".join(f"{part:.2g}" for part in (value if isinstance(value, tuple) else [value]))
