"""The computer, as player 1, against a partner who does one thing over and over."""

from collections import Counter

from game.cpu.opponent import Opponent
from game.fight.fighter import FREE
from game.fight.record import IDLE, InputRecord
from game.flow.input.virtual_player import PAD, VirtualPlayer
from input_core.directions import relative
from tests.cpu.bouts import new_fight
from tests.fight.play import Hands


class Partner:
    """Walks to within `reach`, plays `line` (see tests/fight/play.py), and holds `rest`."""

    def __init__(self, line="", reach=2000, rest=5):
        self._line, self._reach, self._rest = line, reach, rest
        self._length = max((int(word.split(":")[0]) + 2 for word in line.split()), default=0)
        self._hands, self._tick = None, self._length

    def record(self, fight):
        other, me = fight.fighters
        if self._tick >= self._length:
            if not (self._line and me.state in FREE):
                return InputRecord(relative(self._rest, me.facing))
            if abs(me.x - other.x) > self._reach:
                return InputRecord(relative(6, me.facing))
            self._hands, self._tick = Hands(self._line, me.facing, False), 0
        self._tick += 1
        return self._hands.record(self._tick - 1)


class Sparring:
    def __init__(self, fighters, partner, level="hard", seed=0, **options):
        self.fight = new_fight(fighters, seed, **{"start": "fight", "props": False, **options})
        self._cpu, self._partner = VirtualPlayer(Opponent(level, 0, PAD, seed), 0), partner
        self.records, self.log = [], []

    def head_start(self):
        """One tick for the partner alone: the computer's first sight is of a move under way."""
        self.log += self.fight.step((IDLE, self._partner.record(self.fight)))

    def step(self):
        self.records.append(self._cpu.record(self.fight))
        self.log += self.fight.step((self.records[-1], self._partner.record(self.fight)))

    def count(self, kind, player=0):
        """How often it happened, by the name of the move or prop."""
        return Counter(e.value for e in self.log if (e.kind, e.player) == (kind, player))


def spar(fighters, partner, level="hard", ticks=900, **options):
    """With no KO, so it lasts as long as asked."""
    sparring = Sparring(fighters, partner, level, training=True, **options)
    for _ in range(ticks):
        sparring.step()
    return sparring
