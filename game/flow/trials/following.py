"""Follows one try at a combo, and notes when each of its moves was pressed, began and hit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.combos.notation import Link
from game.fight.commands import command_of
from game.fight.data import Move
from game.fight.events import FightEvent
from game.fight.fight import Fight
from game.fight.fighter import FREE, FighterState
from game.fight.record import BUTTONS, SPECIAL, InputRecord
from input_core.gestures import Form


class Step(NamedTuple):
    """One move of a combo. A link is one step, but `hold H` is two: the press and the release."""

    link: Link
    move: Move

    @property
    def is_release(self) -> bool:
        return command_of(self.move).form is Form.HOLD

    def is_entered_by(self, record: InputRecord) -> bool:
        """Whether the record has this step's button."""
        notation = self.link.command.notation
        buttons = sum(BUTTONS[name].bit for name in notation.buttons) or ~0
        if self.is_release:
            return bool(record.released & buttons)
        return bool(record.pressed & (buttons | SPECIAL * (self.move.shortcut is not None)))


@dataclass
class Played:
    """When a step happened, in ticks of the try."""

    pressed: int
    started: int
    hit: int | None = None  # its first hit, if that was part of the combo
    landed: int | None = None  # when the fighter was next on the ground


class ComboTry:
    """One try by the first player. Call `update` after each step of the fight."""

    def __init__(self, steps: Sequence[Step], fight: Fight) -> None:
        self.steps, self._fight = steps, fight
        self.records: list[InputRecord] = []  # one for each tick
        self.played: list[Played] = []  # for the steps that have begun
        self.stray: Move | None = None  # the first attack that was not the next step
        self.misses: list[FightEvent] = []  # motions that were nearly right
        self.dropped: int | None = None  # the tick from which it could no longer succeed
        self.gap = 0  # ticks by which a step's hit came after the victim was free
        self._hits = 0  # that the victim has taken in this combo
        self._freed: int | None = None

    @property
    def now(self) -> int:
        return len(self.records) - 1

    @property
    def connected(self) -> int:
        """How many steps have worked, counting from the first."""
        for index, (step, played) in enumerate(zip(self.steps, self.played, strict=False)):
            if step.move.threat_end and played.hit is None:
                return index
        return len(self.played)

    @property
    def is_complete(self) -> bool:
        return self.connected == len(self.steps)

    def presses_for(self, index: int) -> list[int]:
        """The ticks on which this step's button came, since the step before was pressed."""
        since = self.played[index - 1].pressed + 1 if index else 0
        ticks = range(since, len(self.records))
        return [tick for tick in ticks if self.steps[index].is_entered_by(self.records[tick])]

    def update(self, record: InputRecord, events: list[FightEvent]) -> None:
        self.records.append(record)
        player, victim = self._fight.fighters
        mine = [event for event in events if event.player == 0]
        hits = [event.value for event in mine if event.kind == "hit"]
        # The victim may come free and be hit again on one tick.
        if self._hits and self._freed is None and victim.hits_taken < self._hits + bool(hits):
            self._freed = self.now
        self._hits = victim.hits_taken
        self.misses += [event for event in mine if event.kind == "missed"]
        for event in mine:
            if event.kind == "move" and event.value in player.data.moves:
                self._note_start(player.data.moves[event.value])
        for name in hits:
            self._note_hit(name)
        for played in self.played:
            if played.landed is None and not player.airborne:
                played.landed = self.now
        if self.dropped is None and not self.is_complete and self._is_hopeless():
            self.dropped = self.now

    def _note_start(self, move: Move) -> None:
        index = len(self.played)
        if self.stray or index == len(self.steps):
            return
        step = self.steps[index]
        if move.name == step.move.name:
            self.played.append(Played(max(self.presses_for(index), default=self.now), self.now))
            return
        # The first presses of a mash or a sequence start normals on the way.
        is_opener = move.kind == "normal" and step.link.command.form in (Form.MASH, Form.PATTERN)
        if move.threat_end and not is_opener:
            self.stray = move

    def _note_hit(self, name: str) -> None:
        for step, played in reversed(list(zip(self.steps, self.played, strict=False))):
            if step.move.name == name:
                if played.hit is None and self._freed is None:
                    played.hit = self.now
                elif played.hit is None and self._freed is not None and not self.gap:
                    self.gap = self.now - self._freed + 1
                return

    def _is_hopeless(self) -> bool:
        player, victim = self._fight.fighters
        if self.stray or self._freed is not None or victim.state is FighterState.KNOCKED_DOWN:
            return True
        is_at_rest = player.state in FREE and not self._fight.projectiles
        is_waiting = player.stance and self.connected == len(self.played)  # as on Monkey's perch
        return bool(self.played) and not self._hits and is_at_rest and not is_waiting
