"""What went in and what came out on each tick, and how a failing test shows it."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from input_core.actions.action_state import ActionState
from input_core.actions.states import Event
from input_core.actions.values import Value
from input_core.devices.events import KEYBOARD, DeviceEvent, Plugged
from input_core.recording import Recording, format_event
from input_core.recording.file import frame_line
from input_core.recording.formatting import format_tick
from input_core.recording.names import ALWAYS_THERE, device_word
from input_core.recording.words import as_words
from input_core.system import InputSystem
from input_core.testing.trace import Trace, TraceEntry

_MOST_LINES = 200


class Outcome(NamedTuple):
    player: str
    number: int  # the player's, from 1
    state: ActionState
    events: tuple[Event, ...]
    value: Value


@dataclass(slots=True)
class Moment:
    """One tick: its input, and after `note`, what came of it."""

    tick: int
    inputs: list[DeviceEvent]
    seconds: float | None = None
    outcomes: list[Outcome] = field(default_factory=list)
    contexts: list[str] = field(default_factory=list)  # such as "p1 on foot"
    restrictions: list[str] = field(default_factory=list)  # their owners
    states: dict[str, str] = field(default_factory=dict)  # those that the test watches

    def note(self, system: InputSystem) -> None:
        for number, player in enumerate(system.players, 1):
            for state in player.active:
                self.outcomes.append(Outcome(player.name, number, state, state.events, state.value))
            self.contexts += [f"{player.name} {context.name}" for context in player.contexts]
        self.restrictions += [each.owner for each in system.restrictions]

    def entries(self, so_far: Trace) -> list[TraceEntry]:
        """Its part of the trace: each action's events, and the watched states that changed."""
        entries = [
            TraceEntry(self.tick, f"p{each.number}", event.value, as_words(each.state.action.name))
            for each in self.outcomes
            for event in each.events
        ]
        for name, value in self.states.items():
            before = so_far.state(self.tick, "game", name)
            if before is None or before.value != value:
                entries.append(TraceEntry(self.tick, "game", name, value))
        return entries


def show(moments: list[Moment]) -> str:
    """Ticks on which the same thing happened share their lines."""
    lines = []
    for happened, same in groupby(moments, key=_describe):
        first, *rest = (moment.tick for moment in same)
        when = f"{first}..{rest[-1]}" if rest else str(first)
        lines += [f"{'' if place else when:>9}  {line}" for place, line in enumerate(happened)]
    if len(lines) > _MOST_LINES:
        lines[:-_MOST_LINES] = [f"({len(lines) - _MOST_LINES} earlier lines left out)"]
    return "\n".join(lines) or "no tick has run"


def recording_of(moments: list[Moment]) -> Recording:
    events = [event for moment in moments for event in moment.inputs]
    plugged = {event.device for event in events if isinstance(event, Plugged)}
    used = dict.fromkeys(getattr(event, "device", KEYBOARD) for event in events)
    # The game had these pads before the rig came.
    already_there = (pad for pad in used if pad not in (*plugged, *ALWAYS_THERE))
    lines, seconds = [(0, f"{device_word(pad)} plug") for pad in already_there], None
    for tick, moment in enumerate(moments):
        if moment.seconds != seconds:
            seconds = moment.seconds
            lines.append((tick, frame_line(seconds)))
        lines += [(tick, line) for line in format_tick(moment.inputs)]
    return Recording(tuple(lines), len(moments) - 1)


def names(events: tuple[Event, ...]) -> str:
    return ", ".join(event.value for event in events) or "no event"


def _describe(moment: Moment) -> list[str]:
    lines = [format_event(event) or repr(event) for event in moment.inputs]
    for player, _, state, events, value in moment.outcomes:
        shown = "" if isinstance(value, bool) else f" = {value}"
        lines.append(f"  -> {player} {state.action.name}: {names(events)}{shown}")
    return lines or ["(nothing)"]
