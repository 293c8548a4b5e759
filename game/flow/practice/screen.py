"""What the dojo, lessons and trials share: one player, their input, and why a move missed."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.events import FightEvent
from game.fight.fight import Snapshot
from game.fight.record import InputRecord
from game.fight.setup import Setup
from game.flow.app_state import AppState
from game.flow.input.history import InputHistory
from game.flow.input.player_controller import Contexts
from game.flow.input.tools import Tools
from game.flow.match import Match
from game.flow.screens.playing import Playing
from input_core import Action

COMPLAINT_TICKS = 300  # of the fight, so that it stays while the fight is stopped


class Complaint(NamedTuple):
    """Why a move did not come out."""

    text: str
    ticks: int = 0  # that the player took
    limit: int = 0  # that were allowed or needed; 0 if it is not a matter of time

    def with_no_counts(self) -> "Complaint":
        """As a lesson says it. The dojo and the trials give the ticks."""
        text = re.sub(r"charged \d+ of \d+", "hold it a little longer", self.text)
        return Complaint(re.sub(r"\d+ ticks?", "a little", text))


class Practice(Playing):
    """A match for one player that never ends. The screen gives it both sides' records."""

    quit_label = "Main menu"
    is_costly_to_leave = False

    def __init__(self, app: AppState, setup: Setup, *tools: Action) -> None:
        super().__init__(app)
        setup = replace(setup, start="fight", training=True)
        self.match = Match(setup, {}, app.seating, app.note_step)
        self.match.sides = (0,)
        self.tools = Tools(app.seating, *tools)
        self.history = InputHistory()
        self.complaint: Complaint | None = None
        self.complaint_age = 0

    @property
    def contexts(self) -> Contexts:  # type: ignore[override]
        return (self.tools.context,)

    def complain(self, complaint: Complaint) -> None:
        self.complaint, self.complaint_age = complaint, 0

    def _play(self, records: tuple[InputRecord, InputRecord], side: int = 0) -> list[FightEvent]:
        """One step. `side` is the fighter that the player is moving."""
        self.match.play(records)
        self.history.add(records[side])
        self.complaint_age += 1
        if self.complaint_age > COMPLAINT_TICKS:
            self.complaint = None
        events = self.app.happened.fight_events
        moves = self.match.fight.fighters[side].data.moves
        for event in events:
            if event.player != side:
                continue
            move = moves.get(event.value)
            if event.kind == "missed":
                self.complain(Complaint(event.text, event.amount, event.limit))
            elif event.kind == "move" and move and move.kind in ("special", "super"):
                self.complaint = None
        return events

    def _begin_at(self, opening: Snapshot) -> None:
        self.match.restore(opening)
        self.history, self.complaint = InputHistory(), None
