"""A stack of three mapping contexts that want the same two buttons."""

from typing import NamedTuple

from game.flow.lab.bench import FIRST, SECOND, Bench
from game.flow.lab.experiment import ButtonExperiment, Lane, presses
from game.flow.lab.knobs import ON_OR_OFF, Knob
from game.flow.lab.panel import PANEL_CONTROLS
from input_core import Inspector, Journey, Lock, MappingContext

_STANDINGS = {name: name for name in ("Removed", "Added", "Frozen")}


class Level(NamedTuple):
    """One context, with a lane for what it makes of each button."""

    name: str
    priority: int
    standing: Knob[str]
    lanes: tuple[Lane, ...]


class Contexts(ButtonExperiment):
    title = "Contexts"
    about = (
        "A context says what the controls mean in one situation. These three want the same "
        "buttons, and a higher one hides a lower one's use of them."
    )
    demonstration_help = (
        "The virtual pad holds button 1 for four seconds. Meanwhile, add or remove a context."
    )

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        menu = Knob(
            "Menu", _STANDINGS, "Removed",
            "The highest context gets a button first. But a press stays with the context that "
            "took it, until it is let go.",
        )  # fmt: skip
        car = Knob(
            "Car", _STANDINGS, "Added",
            "Remove it while button 1 is held: the horn is Canceled, not Completed, and the same "
            "press does not jump.",
        )  # fmt: skip
        on_foot = Knob(
            "On foot", _STANDINGS, "Added",
            "A frozen context stands still, as under a pause. On thawing, what was let go "
            "meanwhile is Canceled.",
        )  # fmt: skip
        self.passes = Knob(
            "Horn passes", ON_OR_OFF, "Off",
            "The car lets button 1 through to the contexts below, so one press does two things.",
        )  # fmt: skip
        self.locked = Knob(
            "Lock sprint", ON_OR_OFF, "Off",
            "A lock turns an action off for one player, as a cutscene would, and names its owner.",
        )  # fmt: skip
        self.knobs = (menu, car, on_foot, self.passes, self.locked)
        self.levels = (
            Level("menu", 2, menu, _lanes("confirm", "back")),
            Level("car", 1, car, _lanes("horn")),
            Level("on foot", 0, on_foot, _lanes("jump", "sprint")),
        )
        self.lanes = [lane for level in self.levels for lane in level.lanes]
        self.journeys: list[Journey] = []  # of the control that is being followed
        self._made: dict[tuple[str, bool], MappingContext] = {}
        self._lock: Lock | None = None

    def opened(self) -> None:
        self._inspector = Inspector(self.bench.system, ticks=1)
        super().opened()

    def closed(self) -> None:
        self._inspector.detach()  # it slows every tick

    def set_up(self) -> None:
        """Only what a knob changed is touched, so a held button shows what the change does."""
        player = self.bench.player
        wanted = {
            self._context_of(level): level
            for level in self.levels
            if level.standing.value != "Removed"
        }
        for context in player.contexts:
            if context not in wanted:
                player.remove_context(context)
        for context, level in wanted.items():
            player.add_context(context, level.priority)
            player.freeze(context, level.standing.value == "Frozen")
        if self._lock:
            self._lock.lift()
        self._lock = player.lock("cutscene", self.lanes[-1].action) if self.locked.value else None

    def demonstrate(self) -> None:
        self.bench.demonstrate(presses(240))

    def record(self) -> None:
        super().record()
        system = self.bench.system
        journeys = self._inspector.at(system.now)
        for lane in self.lanes:
            for journey in journeys:
                if journey.action == lane.action.name and journey.stopped_by:
                    lane.remark = "Never reached it"
        self._follow_a_control([journey for journey in journeys if journey.raw])

    def _follow_a_control(self, journeys: list[Journey]) -> None:
        """The one last pressed, for as long as it is held. Working the lab does not take over."""
        devices = self.bench.system.devices
        pressed = [
            each
            for each in journeys
            if each.control not in PANEL_CONTROLS
            and each.device in devices
            and devices[each.device].pressed & each.control.bit
        ]
        if latest := next(iter(pressed + self.journeys), None):
            source = latest.device, latest.control
            same = [each for each in journeys if (each.device, each.control) == source]
            self.journeys = same or self.journeys

    def _context_of(self, level: Level) -> MappingContext:
        passes = level.name == "car" and self.passes.value
        if (level.name, passes) not in self._made:
            context = self._made[level.name, passes] = MappingContext(level.name)
            for lane, button in zip(level.lanes, (FIRST, SECOND), strict=False):
                context.map(lane.action, *button, passes=passes)
        return self._made[level.name, passes]


def _lanes(*actions: str) -> tuple[Lane, ...]:
    """For button 1, and then button 2."""
    return tuple(Lane(f"{number} → {name}", name) for number, name in enumerate(actions, 1))
