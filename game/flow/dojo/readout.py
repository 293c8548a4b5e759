"""The figures of the player's latest attack."""

from collections.abc import Iterable

from game.fight.data import Move
from game.fight.events import FightEvent
from game.fight.fighter import Fighter
from game.fight.props import move_named


def startup(move: Move) -> int | None:
    """Ticks from a move's start to the first on which it can connect; None if it is no attack."""
    return min((part.at for part in (*move.hits, move.shot, move.grab) if part), default=None)


class Readout:
    def __init__(self) -> None:
        self.move: Move | None = None
        self.outcome = ""  # `hit` or `blocked`, once it has connected
        self.damage = 0
        self.combo = 0, 0  # hits and damage
        self.advantage: int | None = None  # known when both fighters are free again

    def update(self, attacker: Fighter, events: Iterable[FightEvent]) -> None:
        for event in events:
            if event.player != attacker.player:
                continue
            if event.kind == "move" and event.value != "jump":
                self._begin(move_named(attacker.data, event.value))
            elif event.kind in ("hit", "blocked"):
                self._connect(attacker, event)
        self.advantage = attacker.advantage if self.outcome else None

    def _begin(self, move: Move) -> None:
        if startup(move) is not None:
            self.move, self.outcome, self.damage = move, "", 0

    def _connect(self, attacker: Fighter, event: FightEvent) -> None:
        move = move_named(attacker.data, event.value)
        if move is not self.move:  # a projectile may land after its owner has moved on
            self._begin(move)
        self.outcome = event.kind
        self.damage += event.amount
        self.combo = (attacker.combo_hits, attacker.combo_damage) if event.kind == "hit" else (0, 0)
