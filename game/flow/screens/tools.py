"""The tools for students and testers, one step off a player's path."""

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row


class Tools(MenuScreen):
    name = "tools"
    title = "Tools"
    column = layout.PAUSE

    def __init__(self, app: AppState, own_rows: list[Row]) -> None:
        super().__init__(app)
        self._own_rows = own_rows

    def rows(self) -> list[Row]:
        about = "A script that plays this again, with your machine's figures."
        report = Row("Save a bug report", self.app.report_bug, help=about)
        return [*self._own_rows, report, Row("Back", self.back)]
