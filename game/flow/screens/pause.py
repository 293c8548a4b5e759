"""The match stands still beneath this menu."""

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.input import actions
from game.flow.menu import MenuScreen, Row
from game.flow.screens.move_list import MoveList
from game.flow.screens.options import Options


class Pause(MenuScreen):
    name = "pause"
    title = "Paused"
    column = layout.PAUSE

    def __init__(
        self, app: AppState, seat: int | None, own_rows: list[Row], restart: Row, quit_row: Row
    ) -> None:
        super().__init__(app)
        self.seat = seat  # who paused, if a player did
        self._own_rows, self._restart, self._quit = own_rows, restart, quit_row
        self._began_at_select = app.screens[-2].name == "select"  # the match is on top

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Row("Resume", app.close),
            *self._own_rows,
            Row("Move list", lambda: app.open(MoveList(app))),
            Row("Options", lambda: app.open(Options(app, self.menu.asked_by))),
            Row("Save a bug report", app.report_bug, help="A script that plays this match again."),
            self._restart,
            *self._change_fighters(),
            self._quit,
        ]

    def _change_fighters(self) -> list[Row]:
        """A row that goes back to the select screen, if the match began there."""
        if not self._began_at_select:
            return []
        return [Row("Change fighters", lambda: self.app.back_to("select"))]

    def update(self) -> None:
        if any(intent.action is actions.START for intent in self.app.seating.intents()):
            self.app.cue("menu_back")
            self.back()
        else:
            super().update()
