"""A few figures about how each player fought, for the results screen."""

from collections import Counter
from dataclasses import dataclass, field

from game.fight.events import FightEvent
from game.fight.fighter import Fighter


@dataclass
class Tally:
    """One player's figures, over a whole match."""

    hits: int = 0
    blocks: int = 0
    best_combo: int = 0  # in hits
    damage: Counter[str] = field(default_factory=Counter)  # done by each move
    near_misses: Counter[str] = field(default_factory=Counter)  # of each move
    latest_miss: dict[str, FightEvent] = field(default_factory=dict)  # likewise

    @property
    def most_missed(self) -> str | None:
        """The name of the move that the player most often nearly did."""
        return max(self.near_misses, key=self.near_misses.__getitem__, default=None)

    def add(self, event: FightEvent, fighter: Fighter) -> None:
        """Count an event, if it says something about this player's fighter."""
        if event.player != fighter.player:
            self.blocks += event.kind == "blocked"
        elif event.kind == "hit":
            self.hits += 1
            if event.amount:
                self.damage[event.value] += event.amount
            self.best_combo = max(self.best_combo, fighter.combo_hits)
        elif event.kind == "missed":
            move = event.value.partition(":")[0]
            self.near_misses[move] += 1
            self.latest_miss[move] = event
