"""A column of rows and a cursor, worked by pad, keys or mouse."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.input.seating import Intent
from game.flow.layout import Column
from input_core import ActionState, PointerMoved, Prompt, State

_Choice = TypeVar("_Choice")


class Row(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None  # on confirm
    change: Callable[[int], object] | None = None  # on left (-1) and right (1)
    value: str = ""
    share: float | None = None  # makes the value a slider, this far along
    prompt: Prompt | None = None  # makes the value a control's glyph
    help: str = ""
    is_costly: bool = False  # choosing it throws something away, so confirm must be held
    repeats: bool = False  # a held direction goes on changing it. A switch would flip to and fro

    @property
    def enabled(self) -> bool:
        return bool(self.choose or self.change)


def cycled(choices: Sequence[_Choice], current: _Choice, step: int) -> _Choice:
    return choices[(choices.index(current) + step) % len(choices)]


class Menu:
    """Rows and a cursor. It calls `rows` afresh each time, so no row shows a stale value."""

    def __init__(self, app: AppState, column: Column, rows: Callable[[], list[Row]]) -> None:
        self.column = column
        self.chosen = 0
        self.first = 0  # the first row in sight
        self.asked_by: int | None = None  # the seat that last did something here
        self._app, self._rows = app, rows
        self._hold: ActionState | None = None  # of a press that began on a costly row

    @property
    def rows(self) -> list[Row]:
        return self._rows()

    @property
    def is_entering(self) -> bool:
        return self._app.screen.is_entering

    @property
    def hold_progress(self) -> float:
        """How near the chosen row, a costly one, is to being obeyed, from 0 to 1."""
        return 0.0 if self._hold is None else self._hold.progress

    def put_cursor(self, index: int) -> None:
        """Put the cursor on a row, with no sound, and bring that row into sight."""
        self.chosen, self._hold = index, None
        self.first = min(index, max(self.first, index - self.column.visible + 1))

    def keep_in_range(self) -> None:
        self._move_to(max(0, min(self.chosen, len(self.rows) - 1)))

    def update(self, intents: Iterable[Intent]) -> None:
        if any(isinstance(event, PointerMoved) for event in self._app.input.news):
            self._point()
        screen = self._app.screen
        self._follow_hold()
        for intent in intents:
            if self._app.screen is screen:  # two players may confirm on one tick
                self.asked_by = intent.seat
                self._obey(intent)

    def _obey(self, intent: Intent) -> None:
        action = intent.action
        if action in (actions.UP, actions.DOWN):
            index = self.chosen + (1 if action is actions.DOWN else -1)
            if 0 <= index < len(self.rows) or not intent.is_repeat:  # a hold stops at the end
                self._move_to(index % len(self.rows))
        elif action in (actions.LEFT, actions.RIGHT):
            if self.rows[self.chosen].repeats or not intent.is_repeat:
                self._change(1 if action is actions.RIGHT else -1)
        elif action is actions.CONFIRM:
            self._confirm()
        elif action is actions.CLICK and self._point():
            row, x = self.rows[self.chosen], self._app.input.pointer[0]
            if row.change and (self.column.is_on_value(x) or not row.choose):
                self._change(self.column.step_at(x))
            else:
                self._confirm()

    def _point(self) -> bool:
        place = self.column.place_at(*self._app.input.pointer)
        if place is None or self.first + place >= len(self.rows):
            return False
        self._move_to(self.first + place)
        return True

    def _move_to(self, index: int) -> None:
        if index != self.chosen:
            self._app.cue("menu_move")
            self.put_cursor(index)

    def _change(self, step: int) -> None:
        if change := self.rows[self.chosen].change:
            self._app.cue("menu_move")
            change(step)
            self.keep_in_range()

    def _confirm(self) -> None:
        row = self.rows[self.chosen]
        if row.choose and row.is_costly:
            self._app.cue("menu_move")
            self._hold = self._app.seating.player(self.asked_by)[actions.INSIST]
        elif row.change and not row.choose and row.share is None:
            self._change(1)
        else:
            self._choose()

    def _follow_hold(self) -> None:
        if (hold := self._hold) is None or hold.state is State.ONGOING:
            return
        self._hold = None
        if hold.triggered:
            self._choose()

    def _choose(self) -> None:
        choose = self.rows[self.chosen].choose
        self._app.cue("menu_confirm" if choose else "menu_refuse")
        if choose:
            choose()
            self.keep_in_range()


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
        intents = self.app.intents()
        if any(intent.action is actions.BACK for intent in intents):
            self.app.cue("menu_back")
            self.back()
        else:
            self.menu.update(intents)
