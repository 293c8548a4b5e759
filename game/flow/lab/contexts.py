"""A stack of three mapping contexts that want the same two buttons."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.flow.lab.bench import FIRST, SECOND, Bench, Grip
from game.flow.lab.experiment import SPAN, ButtonExperiment, Lane, presses
from game.flow.lab.knobs import ON_OR_OFF, Knob, part
from input_core import Inspector, Journey, MappingContext

_STANDINGS = {name: name for name in ("Removed", "Added", "Frozen")}


class Level(NamedTuple):
    """One context, with a lane for what it makes of each button."""

    context: MappingContext
    priority: int
    standing: Knob[str]
    lanes: tuple[Lane, ...]  # for button 1, and then button 2


class Contexts(ButtonExperiment):
    title, guide = "Contexts", "contexts.md"
    about = (
        "A context says what the controls mean in one situation. In each, the first lane is "
        "button 1 and the second is button 2. A thin grey bar is a press that is not its own."
    )
    demonstration_help = (
        "The menu opens while button 1 is held. That press stays with the car, and only the next "
        "one confirms."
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
        self.locked = Knob(
            "Lock sprint", ON_OR_OFF, "Off",
            "A lock turns an action off for one player, as a cutscene would, and names its owner.",
        )  # fmt: skip
        self.knobs = (menu, car, on_foot, self.locked)
        self.levels = (
            _level("menu", 2, menu, "confirm", "back"),
            _level("car", 1, car, "horn"),
            _level("on foot", 0, on_foot, "jump", "sprint"),
        )
        self.lanes = [lane for level in self.levels for lane in level.lanes]
        self.waits = {lane: deque[bool](maxlen=SPAN) for lane in self.lanes}
        self.journeys: list[Journey] = []  # of the newest press, on its latest tick

    @property
    def owners(self) -> list[str]:
        """The contexts that the newest press belongs to."""
        return [journey.context for journey in self.journeys if journey.state]

    def opened(self) -> None:
        self._inspector = Inspector(self.bench.system, ticks=1)
        super().opened()

    def closed(self) -> None:
        self._inspector.detach()  # it slows every tick

    def set_up(self) -> None:
        """Only what a knob changed is touched, so a held button shows what the change does."""
        player = self.bench.player
        self.bench.system.lift_all()
        self.code = []
        for context, priority, standing, _ in self.levels:
            if standing.value == "Removed":
                self.code.append(part(player.remove_context, context).code)
            else:
                added = part(player.add_context, context, priority=priority)
                frozen = part(player.freeze, context, standing.value == "Frozen")
                self.code.append(f"{added.code}; {frozen.code}")
        if self.locked.value:
            self.code[-1] += "; " + part(player.lock, "cutscene", self.lanes[-1].action).code

    def demonstrate(self) -> None:
        self.bench.demonstrate(self._open_the_menu_in_mid_press())

    def tracks(self) -> list[deque[Any]]:
        return [*super().tracks(), *self.waits.values()]

    def record(self) -> None:
        super().record()
        devices, now = self.bench.system.devices, self.bench.system.now
        held = [each for each in self._inspector.at(now) if each.raw]
        for lane, waits in self.waits.items():
            own = [each for each in held if each.action == lane.action.name]
            waits.append(any(each.stopped_by for each in own) and not lane.states[-1])
            if waits[-1] or lane.states[-1]:
                lane.remark = "Waits" if waits[-1] else "Owns the press"
        mapped = [each for each in held if each.action]  # so working the lab does not take over
        pressed = [each for each in mapped if devices[each.device].pressed & each.control.bit]
        if newest := next(iter(pressed + self.journeys), None):
            source = newest.device, newest.control
            same = [each for each in held if (each.device, each.control) == source]
            self.journeys = same or self.journeys

    def _open_the_menu_in_mid_press(self) -> Iterator[Grip]:
        self.levels[1].standing.words = "Added"
        for menu, grips in (("Removed", presses(0, 2, 40)), ("Added", presses(45, 15, 30))):
            self.levels[0].standing.words = menu
            self.set_up()
            yield from grips


def _level(name: str, priority: int, standing: Knob[str], *actions: str) -> Level:
    context, lanes = MappingContext(name), tuple(map(Lane, actions))
    for lane, button in zip(lanes, (FIRST, SECOND), strict=False):
        context.map(lane.action, button)
    return Level(context, priority, standing, lanes)
