"""What a lesson sees of the player's try at one task."""

from collections import deque
from typing import NamedTuple

from game.fight import record as bits
from game.fight.data import Move
from game.fight.events import EventKind, FightEvent
from game.fight.fight import Fight
from game.fight.fighter import Fighter, FighterState
from game.fight.record import IDLE, InputRecord

_BUTTONS = (bits.PUNCH, bits.KICK, bits.HEAVY, bits.USE, bits.THROW, bits.SPECIAL)
_REMEMBERED = 8


class ButtonPress(NamedTuple):
    button: int
    tick: int


class HeldDirection(NamedTuple):
    direction: int  # on screen
    ticks: int


class Attempt:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.now = 0
        self.record = IDLE  # of the latest step, as are the events
        self.events: list[FightEvent] = []
        self.state_before = FighterState.IDLE  # the player's, as that step began
        self.presses: deque[ButtonPress] = deque(maxlen=_REMEMBERED)  # the newest last
        self.spans = deque([HeldDirection(IDLE.direction, 0)], maxlen=_REMEMBERED)
        self._state = FighterState.IDLE

    def update(self, record: InputRecord, events: list[FightEvent]) -> None:
        self.now += 1
        self.record, self.events = record, events
        self.state_before, self._state = self._state, self.player.state
        self.presses += [ButtonPress(bit, self.now) for bit in _BUTTONS if record.pressed & bit]
        ticks = self.spans.pop().ticks if self.spans[-1].direction == record.direction else 0
        self.spans.append(HeldDirection(record.direction, ticks + 1))

    @property
    def player(self) -> Fighter:
        return self.fight.fighters[0]

    @property
    def started(self) -> Move | None:
        """The move that the player began on this step."""
        return self.player.move if self.value_of("move") else None

    @property
    def took_a_shortcut(self) -> bool:
        """Whether the latest press was of the Throw button or the Special button."""
        return bool(self.presses) and self.presses[-1].button in (bits.THROW, bits.SPECIAL)

    def value_of(self, kind: EventKind, player: int = 0) -> str | None:
        """The value of this step's event of this kind, if there was one."""
        found = (each for each in self.events if each.kind == kind and each.player == player)
        return next((each.value for each in found), None)
