"""The match stands still beneath this menu."""

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.input import actions
from game.flow.menu import MenuScreen, Row
from game.flow.screens.move_list import MoveList
from game.flow.screens.options import Options
from game.flow.screens.tools import Tools


class Pause(MenuScreen):
    """It belongs to its `owners`, who paused. Anyone's Start or Esc resumes."""

    name = "pause"
    title = "Paused"
    column = layout.PAUSE

    def __init__(
        self, app: AppState, owners: tuple[int, ...], own_rows: list[Row], ways_out: list[Row]
    ) -> None:
        super().__init__(app)
        self.owners, self._own_rows, self._ways_out = owners, own_rows, ways_out

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Row("Resume", app.close),
            *self._own_rows,
            Row("Move list", lambda: app.open(MoveList(app))),
            Row("Options", lambda: app.open(Options(app, self.menu.asked_by))),
            Row("Tools", lambda: app.open(Tools(app, []))),
            *self._ways_out,
        ]

    def update(self) -> None:
        if any(intent.action is actions.START for intent in self.app.seating.intents()):
            self.app.cue("menu_back")
            self.back()
        else:
            super().update()
