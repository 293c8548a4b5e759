"""The lab's screen: its pages, its menu of knobs, and the mouse as a hand on the virtual pad."""

from functools import partial
from math import hypot
from typing import Any

from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.input.seating import Intent
from game.flow.lab import layout
from game.flow.lab.bench import Bench, Grip
from game.flow.lab.chords import Chords
from game.flow.lab.contexts import Contexts
from game.flow.lab.experiment import Experiment
from game.flow.lab.gestures import Gestures
from game.flow.lab.knobs import Knob
from game.flow.lab.lag import Lag
from game.flow.lab.panel import NEXT_PAGE, PREVIOUS_PAGE, Panel
from game.flow.lab.seats import SeatsPage
from game.flow.lab.stick import Stick
from game.flow.lab.triggers import Triggers
from game.flow.lab.use import Use
from game.flow.menu import Menu, Row
from input_core import ControlChanged, DeviceEvent, Family, Kind


class Lab(Screen):
    """It overhears the raw events, so any device works here, with or without a seat."""

    name = "lab"
    is_menu = False
    takes_raw_presses = True

    def __init__(self, app: AppState, page: str = "stick") -> None:
        super().__init__(app)
        self.bench = Bench()
        kinds = Stick, Triggers, Chords, Contexts, Gestures, Use, SeatsPage
        self.pages: list[Experiment] = [*(kind(self.bench) for kind in kinds), Lag(self.bench, app)]
        seat = app.seating.seats[0]
        self.panel = Panel(seat.family if seat.device else Family.KEYBOARD)
        self._grabbed: layout.Spot | None = None
        # A resting stick sends nothing, yet may drift. The button that opened the lab is left out.
        self._heard = [each for each in app.input.standing_events() if not _is_button(each)]
        app.input.hooks.append(self._overhear)
        self._open({each.title.lower(): each for each in self.pages}[page])

    def closed(self) -> None:
        self.app.input.hooks.remove(self._overhear)

    def update(self) -> None:
        events, self._heard = self._heard, []
        for intent in self.panel.tick(events):
            if self.app.screen is self:
                self._obey(intent)
        self.menu.update([])  # the cursor follows the pointer
        grip = self.page.adjust(self.bench.next_grip(self._grip_of_the_mouse()))
        self.bench.tick(events, grip)
        self.page.update()

    def _overhear(self, event: DeviceEvent) -> list[DeviceEvent]:
        self._heard.append(event)
        return [event]

    def _obey(self, intent: Intent) -> None:
        action = intent.action
        if action is actions.BACK:
            self.app.cue("menu_back")
            self.app.close()
        elif action in (PREVIOUS_PAGE, NEXT_PAGE):
            place = self.pages.index(self.page) + (1 if action is NEXT_PAGE else -1)
            self._turn_to(self.pages[place % len(self.pages)])
        else:
            if action is actions.CLICK:
                self._click()
            self.menu.update([intent])

    def _click(self) -> None:
        pointer = self.app.input.pointer
        self._grabbed = next((spot for spot in self.page.handles if spot.covers(*pointer)), None)
        for tab, page in zip(layout.TABS, self.pages, strict=True):
            if tab.covers(*pointer):
                self._turn_to(page)

    def _grip_of_the_mouse(self) -> Grip:
        if not self.panel.mouse_is_down:
            self._grabbed = None
        if (spot := self._grabbed) is None or spot in layout.BUTTONS:
            return Grip(spot is layout.BUTTONS[0], spot is layout.BUTTONS[1])
        pointer_x, pointer_y = self.app.input.pointer
        x, y = pointer_x - spot.x, pointer_y - spot.y
        rim = max(spot.width / 2, hypot(x, y))  # a stick's gate is round
        return Grip(x=x / rim, y=y / rim)

    def _turn_to(self, page: Experiment) -> None:
        self.app.cue("menu_move")
        self.page.closed()
        self.bench.clear()
        self._open(page)

    def _open(self, page: Experiment) -> None:
        self.page, self._grabbed = page, None
        page.opened()
        self.menu = Menu(self.app, layout.KNOBS, self._rows)

    def _rows(self) -> list[Row]:
        show = Row("Show me", self.page.demonstrate, help=self.page.demonstration_help)
        return [show, *map(self._row, self.page.knobs)]

    def _row(self, knob: Knob[Any]) -> Row:
        turn = partial(self._turn, knob)
        return Row(knob.label, None, turn, knob.words, help=knob.help, repeats=knob.is_number)

    def _turn(self, knob: Knob[Any], step: int) -> None:
        knob.turn(step)
        self.page.set_up()


def _is_button(event: DeviceEvent) -> bool:
    return isinstance(event, ControlChanged) and event.control.kind is Kind.BUTTON
