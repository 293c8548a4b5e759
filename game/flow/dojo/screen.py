"""The dojo: a fight with no end, which the player can slow, stop, step and reset."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.fight.record import IDLE, InputRecord
from game.fight.setup import Setup
from game.flow.dojo import tools
from game.flow.dojo.backlog import Backlog
from game.flow.dojo.dummy import LONGEST_TAKE, Dummy, Stance, turned
from game.flow.dojo.early_button import EarlyButton
from game.flow.dojo.marks import Marks, opening
from game.flow.dojo.practice import Practice
from game.flow.dojo.readout import Readout
from game.flow.dojo.settings import DojoSettings
from game.flow.dojo.speed import Speed
from game.flow.menu import Row

if TYPE_CHECKING:
    from game.flow.app import App


class Dojo(Practice):
    name = "dojo"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup, tools.RESET, tools.STEP, tools.SPEED, tools.RECORD)
        self.dummy, self.backlog, self.readout = Dummy(), Backlog(), Readout()
        self.speed = Speed.FULL
        self.marks, self.sides_swapped = Marks.APART, setup.sides_swapped
        self.shows_boxes, self.shows_history = False, True
        self.recording: list[InputRecord] | None = None  # while the player is moving the dummy
        self._early_button = EarlyButton(self.match.fight, side=0)

    def advance(self) -> None:
        used = self.tools.used()
        if tools.RESET in used:
            self.reset()
        if tools.RECORD in used:
            self.toggle_recording()
        if tools.SPEED in used:
            self.speed = self.speed.next()
        self.backlog.add(self.match.listen())
        if tools.STEP in used:
            self.speed = Speed.STOPPED
        if tools.STEP in used or self.speed.steps_on(self.age) or self.backlog.is_full:
            self._step(self.backlog.take())

    def pause_rows(self) -> list[Row]:
        def open_settings() -> None:
            self.app.open(DojoSettings(self.app, self))

        return [Row("Dojo settings", open_settings, help="The dummy, the speed and the boxes.")]

    def restart(self) -> None:
        self.app.back_to(self)
        self.reset()

    def reset(self) -> None:
        """Back to the marks. A recording that is being made begins again too."""
        fight = self.match.fight
        setup = replace(fight.setup, sides_swapped=self.sides_swapped, props=fight.props_on)
        self._begin_at(opening(setup, self.marks))
        self.readout = Readout()
        self._early_button = EarlyButton(self.match.fight, side=int(self.recording is not None))
        self.backlog.clear()
        self.dummy.start_over()
        if self.recording:
            self.recording = []

    def toggle_recording(self) -> None:
        """A recording with nothing in it leaves the earlier one as it was."""
        if self.recording:
            self.dummy.take, self.dummy.stance = self.recording, Stance.PLAY_BACK
        self.recording = [] if self.recording is None else None
        self.app.cue("menu_confirm")
        self.reset()

    def _step(self, record: InputRecord) -> None:
        fight = self.match.fight
        if self.recording is None:
            side, records = 0, (record, self.dummy.record(fight))
        else:
            side, records = 1, (IDLE, record)
            if self.recording or record.pressed or record.direction != IDLE.direction:
                self.recording.append(turned(record, fight.fighters[1].facing))
        events = self._play(records, side)
        self.readout.follow(fight.fighters[side], events)
        if complaint := self._early_button.follow(fight, record):
            self.complain(complaint)
        if self.recording and len(self.recording) >= LONGEST_TAKE:
            self.toggle_recording()
