"""The dojo: a fight with no end, which the player can slow, stop, step and reset."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.cpu.frame_data import FrameDataTable
from game.cpu.opponent import Opponent
from game.fight.data import FULL_METER
from game.fight.record import IDLE, InputRecord
from game.fight.setup import Setup
from game.flow.app_state import AppState
from game.flow.dojo.dummy import LONGEST_TAKE, Dummy, Stance, turned
from game.flow.dojo.frame_meter import FrameMeter
from game.flow.dojo.readout import Readout
from game.flow.dojo.slow_motion import Speed
from game.flow.input import tools
from game.flow.input.backlog import Backlog
from game.flow.input.virtual_player import PAD, VirtualPlayer
from game.flow.layout import Column
from game.flow.menu import MenuScreen, Row, cycled
from game.flow.practice.marks import Marks, opening
from game.flow.practice.screen import Complaint, Practice
from game.flow.screens.option_rows import setting_row
from game.flow.screens.select import SoloSelect


class Dojo(Practice):
    name = "dojo"

    def __init__(self, app: AppState, setup: Setup) -> None:
        super().__init__(app, setup, tools.RESET, tools.STEP, tools.SPEED, tools.RECORD)
        self.dummy, self.backlog, self.readout = Dummy(seed=setup.seed), Backlog(), Readout()
        self.meter, self.shows_meter = FrameMeter(), True
        self._cpu: VirtualPlayer | None = None
        self._frame_data = FrameDataTable()  # every CPU shares it, since it is slow to make
        self.speed = Speed.FULL
        self.marks, self.sides_swapped = Marks.APART, setup.sides_swapped
        self.shows_boxes, self.shows_history = False, True
        self.recording: list[InputRecord] | None = None  # while the player is moving the dummy

    def advance(self) -> None:
        used = self.tools.used()
        if tools.RESET in used:
            self.reset()
        if tools.RECORD in used:
            self.toggle_recording()
        if tools.SPEED in used:
            self.speed = self.speed.next()
        self.backlog.add(self.match.record(0))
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
        self.readout, self.meter, self._cpu = Readout(), FrameMeter(), None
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
            side, records = 0, (record, self._other_record())
        else:
            side, records = 1, (IDLE, record)
            if self.recording or record.pressed or record.direction != IDLE.direction:
                self.recording.append(turned(record, fight.fighters[1].facing))
        events = self._play(records, side)
        self.readout.update(fight.fighters[side], events)
        self.meter.update(fight)
        if not record.pressed and (miss := fight.early_button(side)):
            self.complain(Complaint(miss.text))
        if self.recording and len(self.recording) >= LONGEST_TAKE:
            self.toggle_recording()

    def _other_record(self) -> InputRecord:
        fight = self.match.fight
        if self.dummy.stance is not Stance.CPU:
            self._cpu = None  # what it has seen would be out of date
            return self.dummy.record(fight)
        if self._cpu is None:
            level, seed = self.app.settings.cpu_level, fight.setup.seed + self.age
            self._cpu = VirtualPlayer(Opponent(level, 1, PAD, seed, self._frame_data), 1)
        return self._cpu.record(fight)


class DojoSelect(SoloSelect):
    main_rows = 2

    def match_rows(self) -> list[Row]:
        """Only the stage, because practice has no rounds and no clock."""
        return [row for row in super().match_rows() if row.label == "Stage"]

    def _opponent_rows(self) -> list[Row]:
        return []

    def open_dojo(self) -> Dojo:
        setup = replace(self._setup(), meter=(FULL_METER, FULL_METER), props=False)
        self.app.open(dojo := Dojo(self.app, setup))
        return dojo

    def _begin(self) -> None:
        self.open_dojo()


_SHOWN = {False: "Hidden", True: "Shown"}
_OUT = {False: "Off", True: "On"}
_SIDES = {False: "Left", True: "Right"}
_STANCE_HELP = {
    Stance.BLOCK: "It blocks every strike, high or low. A throw still catches it.",
    Stance.BLOCK_AFTER_HIT: "It blocks as soon as it can, so only a true combo keeps hitting.",
    Stance.PLAY_BACK: "It repeats what you recorded, from either side.",
    Stance.BLOCK_AT_RANDOM: "It blocks half your attacks. Go on with a combo only if you hit.",
    Stance.REVERSE: "It blocks, and attacks on the first tick that it is free or on its feet.",
    Stance.BREAK_THROWS: "It breaks every plain throw. A special's grab still catches it.",
    Stance.CPU: "It fights back, at the level below.",
}


class DojoSettings(MenuScreen):
    name = "dojo_settings"
    title = "Dojo"
    column = Column(640, 590, width=640, height=40, pitch=43, visible=11)

    def __init__(self, app: AppState, dojo: Dojo) -> None:
        super().__init__(app)
        self._dojo = dojo

    def rows(self) -> list[Row]:
        dojo, dummy = self._dojo, self._dojo.dummy
        stances = {each: each for each in Stance if dummy.take or each is not Stance.PLAY_BACK}
        return [
            _row("Dummy", dummy, "stance", stances, _STANCE_HELP.get(dummy.stance, "")),
            self._resetting(setting_row(self.app, "CPU level", "cpu_level"))._replace(
                help="For a dummy that is the CPU."
            ),
            Row(
                "Record the dummy" if dojo.recording is None else "End the recording",
                self._record,
                help="You move the dummy for up to ten seconds. Then it repeats what you did.",
            ),
            self._resetting(_row("Start", dojo, "marks", {each: each for each in Marks})),
            self._resetting(_row("Your side", dojo, "sides_swapped", _SIDES)),
            Row("Props", change=self._toggle_props, value=_OUT[dojo.match.fight.props_on]),
            _row("Speed", dojo, "speed", {each: each for each in Speed}, "No input is lost."),
            _row("Boxes", dojo, "shows_boxes", _SHOWN, "Crossed boxes hit. Blue ones can be hit."),
            _row("Input history", dojo, "shows_history", _SHOWN, "With each input's ticks."),
            _row("Frame meter", dojo, "shows_meter", _SHOWN, "Each tick of the latest exchange."),
            Row("Resume", lambda: self.app.back_to(dojo)),
        ]

    def _record(self) -> None:
        self.app.back_to(self._dojo)
        self._dojo.toggle_recording()

    def _toggle_props(self, step: int) -> None:
        match = self._dojo.match
        match.set_props(not match.fight.props_on)

    def _resetting(self, row: Row) -> Row:
        def change(step: int) -> None:
            assert row.change
            row.change(step)
            self._dojo.reset()

        return row._replace(change=change, help="Where a reset puts the fighters.")


def _row(label: str, owner: object, field: str, words: Mapping[Any, str], help: str = "") -> Row:
    """A row that steps an attribute through the keys of `words`."""
    value = getattr(owner, field)

    def change(step: int) -> None:
        setattr(owner, field, cycled(list(words), value, step))

    return Row(label, change=change, value=words[value], help=help)
