"""The list of lessons, which may be taken in any order, and the way to the trials."""

from functools import partial

from game.flow.layout import Column
from game.flow.lessons.course import course
from game.flow.lessons.screen import LessonScreen
from game.flow.lessons.task import Lesson
from game.flow.menu import MenuScreen, Row
from game.flow.trials.listing import Trials


class Lessons(MenuScreen):
    name = "lessons"
    title = "Lessons and trials"
    column = Column(640, 574, width=720, height=44, pitch=48)

    def rows(self) -> list[Row]:
        rows = [Row(each.title, partial(self._begin, each), help=each.idea) for each in course()]
        about = "Each fighter's combos. A trial says which link was early or late."
        return [*rows, Row("Trials", lambda: self.app.open(Trials(self.app)), help=about)]

    def _begin(self, lesson: Lesson) -> None:
        self.app.seating.keep_only(self.menu.asked_by)
        self.app.open(LessonScreen(self.app, lesson))
