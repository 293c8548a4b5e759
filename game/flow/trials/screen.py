"""One trial: its combo, tried by the player or shown by a demonstration."""

from __future__ import annotations

from game.fight.data import FighterData
from game.fight.fighter import FREE
from game.fight.record import IDLE, InputRecord
from game.flow.app_state import AppState, Screen
from game.flow.input import tools
from game.flow.input.virtual_player import VirtualPlayer
from game.flow.menu import Row
from game.flow.practice.demonstration import Demonstration
from game.flow.practice.finished import Finished, earn
from game.flow.practice.screen import Complaint, Practice
from game.flow.trials.following import ComboTry
from game.flow.trials.trial import Trial, load_trial, saved_name
from game.flow.trials.verdict import Verdict, judge
from game.jobs import advance
from input_core.files.reading import BadFile

_PATIENCE = 30  # ticks after a drop in which a late press is still waited for
_SHORTEST_PRAISE, _LONGEST_PRAISE = 50, 240  # ticks; the longest is for a move that goes on


class TrialScreen(Practice):
    name = "trial"

    def __init__(self, app: AppState, trial: Trial) -> None:
        super().__init__(app, trial.setup, tools.SHOW, tools.RESET)
        self.trial = trial
        self._opening = self.match.fight.snapshot()
        self._begin()

    @property
    def is_demonstrating(self) -> bool:
        return self._teacher is not None

    def advance(self) -> None:
        used, record = self.tools.used(), self.match.record(0)
        if self._teacher and (used or record.pressed):
            self._begin()
            record = IDLE  # the press that takes over is no part of the try
        elif used and self.praise is not None:
            self._finish()
            return
        elif used:
            self._begin(demonstrating=tools.SHOW in used)
        self._step(self._teacher.record(self.match.fight) if self._teacher else record)

    def pause_rows(self) -> list[Row]:
        return [Row("Show me", self._show), Row("All trials", self.leave)]

    def again(self) -> TrialScreen:
        return TrialScreen(self.app, self.trial)

    def _show(self) -> None:
        self.app.back_to(self)
        self._begin(demonstrating=True)

    def _begin(self, demonstrating: bool = False) -> None:
        self._begin_at(self._opening)
        self.tried = ComboTry(self.trial.steps, self.match.fight)
        self.praise: int | None = None  # ticks since the combo was completed
        self.verdict: Verdict | None = None  # on the last try, until the next begins
        frames = self.trial.timed.frames
        self._teacher = VirtualPlayer(Demonstration(frames), 0) if demonstrating else None

    def _step(self, record: InputRecord) -> None:
        events, tried = self._play((record, IDLE)), self.tried
        is_still = self.match.fight.fighters[0].state in FREE
        if self.praise is not None:
            self.praise, self.complaint = self.praise + 1, None
            if self.praise >= (_SHORTEST_PRAISE if is_still else _LONGEST_PRAISE):
                self._finish()
            return
        tried.update(record, events)
        if tried.played and self.verdict:
            self.verdict = self.complaint = None
        if tried.is_complete:
            self.praise, self.complaint = 0, None
            self.app.cue("menu_confirm")
        elif tried.dropped is not None and tried.now >= tried.dropped + _PATIENCE and is_still:
            self._try_again()

    def _try_again(self) -> None:
        """Back to the marks. The input history stays, to be read beside the verdict."""
        verdict, history = judge(self.trial, self.tried), self.history
        self._begin()
        self.verdict, self.history = verdict, history
        self.complain(Complaint(verdict.text))

    def _finish(self) -> None:
        if self._teacher:
            self._begin()
            return
        app, trial = self.app, self.trial
        names = [saved_name(trial.fighter, number + 1) for number in range(trial.total)]
        earn(app, names[trial.number - 1])
        rows = [Row("Next trial", self._go_on)] if trial.number < trial.total else []
        rows += [Row("All trials", self.leave), Row("Once more", self.restart)]
        app.open(Finished(app, "trial", rows, names))

    def _go_on(self) -> None:
        self.leave()
        self.app.open(TitleCard(self.app, self.trial.setup.fighters, self.trial.number + 1))


class TitleCard(Screen):
    """It is shown while a trial's timing is found, which is too much work for one frame."""

    name = "title_card"

    def __init__(
        self, app: AppState, fighters: tuple[FighterData, FighterData], number: int
    ) -> None:
        super().__init__(app)
        self.number, self._job = number, load_trial(fighters, number)

    def update(self) -> None:
        try:
            trial = advance(self._job)
        except BadFile as error:
            self.app.notify(str(error))
            self.app.close()
            return
        if trial:
            self.app.close()
            self.app.open(TrialScreen(self.app, trial))
