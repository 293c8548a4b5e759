"""One lesson: its tasks in turn, tried by the player or shown by a demonstration."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from game.fight.fighter import FREE
from game.fight.record import IDLE, InputRecord
from game.fight.setup import Setup
from game.flow.app_state import AppState
from game.flow.input import tools
from game.flow.input.virtual_player import VirtualPlayer
from game.flow.lessons.attempt import Attempt
from game.flow.lessons.course import course
from game.flow.lessons.task import Lesson, Task
from game.flow.menu import Row
from game.flow.practice.demonstration import Demonstration
from game.flow.practice.finished import Finished, earn
from game.flow.practice.marks import opening
from game.flow.practice.screen import Complaint, Practice
from game.storage.assets import load_stage

# Ticks that a finished task stays in sight: the shortest if its move is over, else the longest.
_SHORTEST_PRAISE, _LONGEST_PRAISE = 50, 120
_PROP_AHEAD = 112  # in reach, and not hidden behind the puppet


class LessonScreen(Practice):
    name = "lesson"

    def __init__(self, app: AppState, lesson: Lesson) -> None:
        setup = Setup(fighters=lesson.fighters, stage=load_stage(), props=False)
        super().__init__(app, setup, tools.SHOW, tools.RESET)
        self.lesson = lesson
        self.passed = 0  # tasks that the player has done; a demonstration's do not count
        self._begin(0)

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.place]

    @property
    def is_demonstrating(self) -> bool:
        return self._teacher is not None

    def advance(self) -> None:
        used, record = self.tools.used(), self.match.record(0)
        if self._teacher and (used or record.pressed):
            self._begin(self.passed)
            record = IDLE  # the press that takes over is no part of the try
        elif used and self.praise is not None:
            self._move_on()
            return
        elif tools.RESET in used:
            self._begin(self.passed)
        elif tools.SHOW in used:
            self._begin(self.passed, demonstrating=True)
        self._step(self._teacher.record(self.match.fight) if self._teacher else record)

    def pause_rows(self) -> list[Row]:
        return [Row("Show me", self._show), Row("All lessons", self.leave)]

    def again(self) -> LessonScreen:
        return LessonScreen(self.app, self.lesson)

    def _go_on_to(self, lesson: Lesson) -> None:
        self.leave()
        self.app.open(LessonScreen(self.app, lesson))

    def _show(self) -> None:
        self.app.back_to(self)
        self._begin(self.passed, demonstrating=True)

    def _begin(self, place: int, demonstrating: bool = False) -> None:
        self.place = place  # of the task in hand
        self.praise: int | None = None  # ticks since it was done
        self._spoiled_ticks = 0  # since a try left it so that it cannot be done
        task, fight = self.task, self.match.fight
        props = ((task.prop, 0),) if task.prop else ()
        setup = replace(fight.setup, sides_swapped=task.sides_swapped, props_at_feet=props)
        self._begin_at(opening(replace(setup, meter=(task.meter, 0)), task.marks))
        for prop in fight.props:
            prop.x += _PROP_AHEAD * fight.fighters[0].facing
        self._attempt = Attempt(fight)
        self._teacher = VirtualPlayer(Demonstration(task.hands), 0) if demonstrating else None

    def _step(self, record: InputRecord) -> None:
        resting = self.praise is not None
        events = self._play((record, IDLE if resting else self.task.partner(self.match.fight)))
        self._attempt.update(record, events)
        if self.praise is None:
            self._judge(self._attempt)
            self._start_over_if_spoiled()
            return
        self.praise += 1
        self.complaint = None
        is_still = self._attempt.player.state in FREE and not self.match.fight.projectiles
        if self.praise >= (_SHORTEST_PRAISE if is_still else _LONGEST_PRAISE):
            self._move_on()

    def _judge(self, attempt: Attempt) -> None:
        if attempt.started and attempt.took_a_shortcut and not self.task.allows_shortcut:
            self.complain(Complaint("That was the one-button way. Now try the long way."))
        elif self.task.goal(attempt):
            self.praise, self.complaint = 0, None
            self.app.cue("menu_confirm")
        elif not attempt.value_of("missed") and (complaint := self.task.coach(attempt)):
            self.complain(complaint)

    def _start_over_if_spoiled(self) -> None:
        task, player = self.task, self._attempt.player
        has_failed = task.starts_over and self.complaint and self.complaint_age == 0
        if self._spoiled_ticks or has_failed or player.meter < task.meter:
            self._spoiled_ticks += 1
        if self._spoiled_ticks > _SHORTEST_PRAISE and player.state in FREE and self.praise is None:
            complaint = self.complaint
            self._begin(self.passed)
            self.complaint = complaint

    def _move_on(self) -> None:
        is_last = self.place + 1 == len(self.lesson.tasks)
        if self._teacher:
            self._begin(self.passed if is_last else self.place + 1, demonstrating=not is_last)
        elif is_last:
            self._finish()
        else:
            self.passed += 1
            self._begin(self.passed)

    def _finish(self) -> None:
        earn(self.app, self.lesson.name)
        following = course()[course().index(self.lesson) + 1 :][:1]
        onward = [Row(f"Next: {each.title}", partial(self._go_on_to, each)) for each in following]
        rows = [*onward, Row("All lessons", self.leave), Row("Once more", self.restart)]
        rows.append(Row("Main menu", lambda: self.app.back_to("menu")))
        self.app.open(Finished(self.app, "lesson", rows, [each.name for each in course()]))
