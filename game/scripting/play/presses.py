"""Follows each press that had to wait in the input buffer, to say which died there and why."""

from collections import deque
from dataclasses import dataclass, replace

from game.fight.commands import MoveCommand
from game.fight.events import FightEvent
from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.storage.settings import PLAYERS
from input_core.wording import counted

_LONGEST_WAIT = 300  # ticks from a press; after these, it is not worth calling early
_USES_THE_BUFFER = ("move", "use", "throw_break")


@dataclass(eq=False)
class WaitingPress:
    """A press that did not start a move at once."""

    seat: int
    tick: int
    commands: list[MoveCommand]  # all that it could mean, best first
    died: int | None = None  # the tick on which the buffer dropped it
    early: int | None = None  # ticks; None if the fighter never became able to do it

    @property
    def fate(self) -> str:
        if self.early is None:
            return "the fighter could not do it then, or soon after"
        ticks = counted(self.early, "tick")
        return f"it was {ticks} too early for {self.commands[0].move.name}"

    def __str__(self) -> str:
        who = PLAYERS[self.seat]
        return f"{who}'s press on tick {self.tick} died in the buffer on {self.died}: {self.fate}"


class Presses:
    """One side's presses. Call `follow` after each step of a fight in which they may wait."""

    def __init__(self, seat: int) -> None:
        self.dead: list[WaitingPress] = []  # in the order of their deaths
        self.open: list[WaitingPress] = []  # waiting, or dead with the fighter still busy
        self._seat = seat
        self._was_frozen = False
        self._aged_on: deque[int] = deque(maxlen=_LONGEST_WAIT)  # ticks outside hitstop

    def follow(
        self, tick: int, fight: Fight, record: InputRecord, events: list[FightEvent]
    ) -> None:
        seat = self._seat
        could_act = not self._was_frozen
        self._was_frozen = bool(fight.fighters[seat].hitstop or fight.flash)
        if could_act:
            self._aged_on.append(tick)
        if fight.phase != "fight":
            self.open = []
            return
        acts = [each.value for each in events if each.player == seat and _uses_buffer(each)]
        buffered = fight.buffered(seat)
        if self.open:
            can_act = could_act and not self._was_frozen
            self.open = [
                press
                for press in self.open
                if self._stays_open(press, tick, fight, buffered, acts, can_act)
            ]
        if record.pressed and buffered:
            self._add(tick, record.pressed, buffered)

    def settled(self, tick: int, fight: Fight | None) -> list[WaitingPress]:
        """The dead presses. For those still open, it plays on in a copy, with no new input."""
        if not (self.open and fight):
            return self.dead
        known = [press for press in self.dead if press not in self.open]
        ahead, copy = Presses(self._seat), fight.copy()
        ahead.open, ahead._aged_on = [replace(each) for each in self.open], self._aged_on.copy()
        ahead.dead = [press for press in ahead.open if press.died is not None]
        ahead._was_frozen = self._was_frozen
        records = [InputRecord(each.direction) for each in copy.fighters]
        while ahead.open:
            tick += 1
            ahead.follow(tick, copy, records[self._seat], copy.step(records))
        return known + ahead.dead

    def _add(self, tick: int, pressed: int, buffered: list[MoveCommand]) -> None:
        """A new press takes over the commands that it entered again."""
        older: list[MoveCommand] = []
        for press in self.open:
            if press.died is None:
                press.commands = [each for each in press.commands if not each.button & pressed]
                older += press.commands
        self.open = [press for press in self.open if press.commands]
        if commands := [each for each in buffered if each not in older]:
            self.open.append(WaitingPress(self._seat, tick, commands))

    def _stays_open(
        self,
        press: WaitingPress,
        tick: int,
        fight: Fight,
        buffered: list[MoveCommand],
        acts: list[str],
        can_act: bool,
    ) -> bool:
        if press.died is None:
            if acts:
                return False  # the buffer was used, and that empties it
            if any(each in buffered for each in press.commands):
                return True
            press.died = tick
            self.dead.append(press)
        for command in press.commands:
            if command.move.name in acts or (can_act and fight.can_do(self._seat, command)):
                # The earliest press that would still have been in the buffer on this tick.
                ages = min(fight.setup.windows.buffer + 1, len(self._aged_on))
                press.commands, press.early = [command], max(1, self._aged_on[-ages] - press.tick)
                return False
        return not acts and tick - press.tick < _LONGEST_WAIT


def _uses_buffer(event: FightEvent) -> bool:
    return event.kind in _USES_THE_BUFFER and event.value != "jump"
