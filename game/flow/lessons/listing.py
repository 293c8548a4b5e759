"""The list of lessons, which may be taken in any order."""

from functools import partial

from game.flow.app_state import AppState
from game.flow.layout import Column
from game.flow.lessons.course import course
from game.flow.lessons.screen import LessonScreen
from game.flow.lessons.task import Lesson
from game.flow.menu import MenuScreen, Row


class Lessons(MenuScreen):
    name = "lessons"
    title = "Lessons"
    column = Column(640, 574, width=720, height=44, pitch=48)

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        to_do = (row for row, lesson in enumerate(course()) if lesson.name not in app.progress)
        self.menu.put_cursor(next(to_do, 0))

    def rows(self) -> list[Row]:
        return [Row(each.title, partial(self.begin, each), help=each.idea) for each in course()]

    def begin(self, lesson: Lesson) -> None:
        self.app.play_alone(self.menu.asked_by)
        self.app.open(LessonScreen(self.app, lesson))
