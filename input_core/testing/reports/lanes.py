"""Turns a run's ticks into lanes: one for each control, action and outcome, on one time axis."""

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
from input_core.testing.reports.source import Fact
from input_core.testing.timeline import Moment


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
        for player, state, events, value in moment.outcomes:
            lane, begins = f"{player} {state.action.name}", Event.STARTED in events
            if Event.CANCELED in events:
                lanes.paint(lane, moment.tick, "canceled", "canceled", new=True)
            if Event.TRIGGERED in events:
                lanes.paint(lane, moment.tick, "fired", _spelt(value), new=begins)
            elif begins or Event.ONGOING in events:
                lanes.paint(lane, moment.tick, "ongoing", new=begins)
    return Lanes(sorted(lanes.items()))


def outcome_lanes(ticks: Iterable[tuple[Moment, list[Fact]]], with_contexts: bool) -> Lanes:
    """The game's facts, and the locks. A game that tells no facts shows its contexts instead."""
    lanes = Lanes()
    states: dict[str, str] = {}
    for moment, facts in ticks:
        for lane, value, lasts in facts:
            if lasts:
                states[lane] = value
            else:
                lanes.paint(lane, moment.tick, "event", value, new=True)
        contexts = ((f"context: {name}", "") for name in moment.contexts if with_contexts)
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
