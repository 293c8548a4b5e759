"""A question with two answers."""

from collections.abc import Callable

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row


class Confirmation(MenuScreen):
    """If agreeing `is_costly`, it opens on Cancel, and the other row must be held."""

    name = "question"
    column = layout.QUESTION

    def __init__(
        self,
        app: AppState,
        question: str,
        answer: str,
        then: Callable[[], None],
        *,
        is_costly: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self._then = question, then
        agree = Row(answer, self._agree, is_costly=is_costly)
        cancel = Row("Cancel", self.back)
        self._rows = [cancel, agree] if is_costly else [agree, cancel]

    def rows(self) -> list[Row]:
        return self._rows

    def _agree(self) -> None:
        self.app.close()
        self._then()
