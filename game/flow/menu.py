"""A column of rows and a cursor, worked by pad, keys or mouse."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.input.seating import Intent
from game.flow.layout import Column
from input_core import PointerMoved, Prompt

_Choice = TypeVar("_Choice")


class Row(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None  # on confirm
    change: Callable[[int], object] | None = None  # on left (-1) and right (1)
    value: str = ""
    share: float | None = None  # makes the value a slider, this far along
    prompt: Prompt | None = None  # makes the value a control's glyph
    help: str = ""

    @property
    def enabled(self) -> bool:
        return bool(self.choose or self.change)


def cycled(choices: Sequence[_Choice], current: _Choice, step: int) -> _Choice:
    return choices[(choices.index(current) + step) % len(choices)]


class Menu:
    """Rows and a cursor. It calls `rows` afresh each time, so no row shows a stale value."""

    def __init__(
        self, app: AppState, column: Column, rows: Callable[[], list[Row]], opens_on: int = 0
    ) -> None:
        self.column = column
        self.chosen = opens_on
        self.first = opens_on  # the first row in sight
        self._opens_on = opens_on
        self.asked_by: int | None = None  # the seat that last did something here
        self._app, self._rows = app, rows

    @property
    def rows(self) -> list[Row]:
        return self._rows()

    @property
    def wait(self) -> int:
        """The ticks of rest before it obeys any player; 0 if it obeys one now."""
        seating = self._app.seating
        return min((seating.guard.wait(seat) for seat in (0, 1) if seating.device(seat)), default=0)

    def start_over(self) -> None:
        """Put the cursor back on the row that it opened on."""
        self.chosen = self.first = self._opens_on

    def update(self, intents: Iterable[Intent]) -> None:
        if any(isinstance(event, PointerMoved) for event in self._app.input.news):
            self._point()
        screen = self._app.screen
        for intent in intents:
            if self._app.screen is screen:  # two players may confirm on one tick
                self.asked_by = intent.seat
                self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        action = intent.action
        if action in (actions.UP, actions.DOWN):
            self._move_to((self.chosen + (1 if action is actions.DOWN else -1)) % len(self.rows))
        elif action in (actions.LEFT, actions.RIGHT):
            self._change(1 if action is actions.RIGHT else -1)
        elif action is actions.CONFIRM:
            self._choose(1)
        elif action is actions.CLICK and self._point():
            step = self.column.step_at(self._app.input.pointer[0])
            if self.rows[self.chosen].change:
                self._change(step)
            else:
                self._choose(step)

    def _point(self) -> bool:
        place = self.column.place_at(*self._app.input.pointer)
        if place is None or self.first + place >= len(self.rows):
            return False
        self._move_to(self.first + place)
        return True

    def _move_to(self, index: int) -> None:
        if index != self.chosen:
            self._app.cue("menu_move")
        self.chosen = index
        self.first = min(index, max(self.first, index - self.column.visible + 1))

    def _change(self, step: int) -> None:
        if change := self.rows[self.chosen].change:
            self._app.cue("menu_move")
            change(step)
            self.keep_in_range()

    def _choose(self, step: int) -> None:
        row = self.rows[self.chosen]
        if row.choose:
            self._app.cue("menu_confirm")
            row.choose()
            self.keep_in_range()
        elif row.change and row.share is None:
            self._change(step)
        else:
            self._app.cue("menu_refuse")

    def keep_in_range(self) -> None:
        self._move_to(max(0, min(self.chosen, len(self.rows) - 1)))


class MenuScreen(Screen):
    """A screen that is one menu."""

    title = ""
    column: Column

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.menu = Menu(app, self.column, self.rows)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.close()

    def update(self) -> None:
        intents = self.app.seating.intents()
        if any(intent.action is actions.BACK for intent in intents):
            self.app.cue("menu_back")
            self.back()
        else:
            self.menu.update(intents)
