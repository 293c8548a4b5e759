"""What the lab's pages share: knobs, a demonstration, and a timeline of what the library said."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.flow.lab import layout
from game.flow.lab.bench import BUTTONS, Bench, Grip
from game.flow.lab.knobs import Knob
from input_core import Action, ActionState, Event, MappingContext, State

SPAN = 150  # ticks on a timeline
PATIENCE = 12  # ticks with nothing happening, after which a timeline stands still
MARKED = (Event.STARTED, Event.COMPLETED, Event.CANCELED)  # the others only repeat the state


class Lane:
    """One action's states and events, the newest last."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.action = Action(label)  # replaced whenever a knob changes what it is
        self.states: deque[State] = deque(maxlen=SPAN)
        self.marks: deque[tuple[Event, ...]] = deque(maxlen=SPAN)  # each tick's MARKED events
        self.progress = 0.0
        self.remark = ""  # its latest events, unless the page has more to say

    def record(self, state: ActionState) -> None:
        self.states.append(state.state)
        self.marks.append(tuple([event for event in state.events if event in MARKED]))
        self.progress = state.progress if state.state is State.ONGOING else 0.0
        if state.events:
            self.remark = ", ".join(event.value.capitalize() for event in state.events)


class Experiment:
    """One page of the lab."""

    title = ""
    guide = ""  # the page of docs/input that explains it
    code: Sequence[str] = ()  # the lines of Python that it runs
    about = ""
    demonstration_help = ""
    knobs: Sequence[Knob[Any]] = ()
    handles: Sequence[layout.Spot] = layout.BUTTONS  # what the mouse can hold
    _context: MappingContext | None = None

    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.still_ticks = 0  # since anything happened

    def opened(self) -> None:
        self.set_up()

    def closed(self) -> None:
        """Called as another page opens."""

    def set_up(self) -> None:
        """Called as the page opens, and after any knob is turned."""
        raise NotImplementedError

    def demonstrate(self) -> None:
        """Gives the bench something to do on its virtual pad."""
        raise NotImplementedError

    def adjust(self, grip: Grip) -> Grip:
        """The page's last word on how the virtual pad is held."""
        return grip

    def update(self) -> None:
        """Called after each tick. At rest the timeline stands still, to keep the last try."""
        skipped = self.still_ticks - PATIENCE
        self.still_ticks = 0 if self.is_stirring() else self.still_ticks + 1
        for track in self.tracks():
            if self.still_ticks > PATIENCE:
                track.pop()  # the new sample takes the place of the last
            elif skipped > 0:  # catch up, so that the gap between two tries is true
                track.extend([track[-1]] * min(skipped, track.maxlen or 0))
        self.record()

    def is_stirring(self) -> bool:
        """Whether a try is under way."""
        return any(map(self.bench.raw, BUTTONS))

    def tracks(self) -> list[deque[Any]]:
        """The timeline's samples. `record` adds one to each."""
        return []

    def record(self) -> None:
        """Notes what the library said on this tick."""
        raise NotImplementedError

    def _use(self, context: MappingContext) -> None:
        """Actions and contexts are templates, so a changed parameter means new ones."""
        if self._context:
            self.bench.player.remove_context(self._context)
        self._context = context
        self.bench.player.add_context(context)


class ButtonExperiment(Experiment):
    """Its timeline has the two raw buttons, and then a lane for each action."""

    lanes: Sequence[Lane] = ()

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.buttons = [deque[float](maxlen=SPAN) for _ in BUTTONS]

    def is_stirring(self) -> bool:
        states = (self.bench.player[lane.action] for lane in self.lanes)
        return super().is_stirring() or any(
            each.state is State.ONGOING or set(each.events) & set(MARKED) for each in states
        )

    def tracks(self) -> list[deque[Any]]:
        return [*self.buttons, *(each for lane in self.lanes for each in (lane.states, lane.marks))]

    def record(self) -> None:
        for values, controls in zip(self.buttons, BUTTONS, strict=True):
            values.append(self.bench.raw(controls))
        for lane in self.lanes:
            lane.record(self.bench.player[lane.action])


def presses(*lengths: int, second: bool = False) -> list[Grip]:
    """Button 1 down for so many ticks, then up for so many, and so on. `second` holds button 2."""
    return [
        Grip(place % 2 == 0, second) for place, length in enumerate(lengths) for _ in range(length)
    ]
