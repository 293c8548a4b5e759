"""Asks before doing what cannot be undone."""

from collections.abc import Callable

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row


class Confirmation(MenuScreen):
    name = "question"
    column = layout.QUESTION

    def __init__(self, app: AppState, question: str, answer: str, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.title = question
        self._answer, self._then = answer, then

    def rows(self) -> list[Row]:
        return [Row(self._answer, self._agree), Row("Cancel", self.back)]

    def _agree(self) -> None:
        self.app.close()
        self._then()
