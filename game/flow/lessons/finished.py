"""What to do after a lesson."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.flow.layout import Column
from game.flow.lessons.course import course
from game.flow.menu import Row
from game.flow.screen import MenuScreen

if TYPE_CHECKING:
    from game.flow.app import App
    from game.flow.lessons.screen import LessonScreen


class LessonFinished(MenuScreen):
    name = "lesson_finished"
    title = "Well done"
    column = Column(640, 440, width=520)
    entrance_ticks = 30

    def __init__(self, app: App, playing: LessonScreen) -> None:
        super().__init__(app)
        self.playing = playing

    def rows(self) -> list[Row]:
        playing = self.playing
        following = course()[course().index(playing.lesson) + 1 :][:1]
        return [
            *(Row(f"Next: {each.title}", partial(playing.go_on_to, each)) for each in following),
            Row("All lessons", playing.leave),
            Row("Once more", playing.restart),
        ]

    def back(self) -> None:
        self.playing.leave()
