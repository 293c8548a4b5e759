"""What to do after a lesson."""

from game.flow.app_state import AppState
from game.flow.layout import Column
from game.flow.menu import MenuScreen, Row


class LessonFinished(MenuScreen):
    """A menu of the rows that the lesson gives it."""

    name = "lesson_finished"
    title = "Well done"
    column = Column(640, 440, width=520)
    entrance_ticks = 30

    def __init__(self, app: AppState, rows: list[Row]) -> None:
        super().__init__(app)
        self._rows = rows

    def rows(self) -> list[Row]:
        return self._rows

    def back(self) -> None:
        self.app.close()
        self.app.close()  # the lesson too, which lies beneath
