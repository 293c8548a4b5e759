"""What the lab's pages share: knobs, a demonstration, and a timeline of what the library said."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from game.flow.lab import layout
from game.flow.lab.bench import BUTTONS, Bench, Grip
from game.flow.lab.knobs import Knob
from input_core import Action, ActionState, Control, Event, MappingContext, Pad, State

SPAN = 120  # ticks on a timeline
MARKED = (Event.STARTED, Event.COMPLETED, Event.CANCELED)  # the others only repeat the state


class Lane:
    """One action's states and events, the newest last."""

    def __init__(self, label: str, action: str = "") -> None:
        self.label = label
        self.action = Action(action or label)  # replaced whenever a knob changes what it is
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
    title = ""
    about = ""
    demonstration_help = ""
    knobs: Sequence[Knob[Any]] = ()
    handles: Sequence[layout.Spot] = layout.BUTTONS  # what the mouse can hold
    _context: MappingContext | None = None

    def __init__(self, bench: Bench) -> None:
        self.bench = bench

    @property
    def axes(self) -> Sequence[Control]:
        """Where the virtual stick's x and y go."""
        return Pad.LEFT_STICK.axes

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

    def roughen(self, grip: Grip) -> Grip:
        """The page's last word on how the virtual pad is held."""
        return grip

    def record(self) -> None:
        """Called after each tick, unless the timeline is frozen."""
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
