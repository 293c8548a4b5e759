"""What has paid off in this match, so that no one trick beats the computer for long."""

from collections import deque
from random import Random

from game.cpu.levels import Difficulty
from game.cpu.plan import Idea
from game.fight.fighter import BLOCKING, IN_HITSTUN, Fighter, FighterState

_LEAST_TRUST, _MOST_TRUST = 0.1, 3.0
_WORTH_OF_A_HIT, _WORTH_OF_A_BLOCK, _WORTH_OF_BEING_HIT = 0.6, -0.3, -1.0

_Choice = tuple[str, bool]  # an idea's name, and whether the other was near


class Experience:
    """An idea that leads to a hit becomes likelier, and one that gets it hit becomes rarer."""

    def __init__(self, level: Difficulty, chance: Random) -> None:
        self._rate, self._chance = level.learns, chance
        self._trust: dict[_Choice, float] = {}
        self._latest: _Choice = "", False
        self._past = deque([self._latest] * level.delay, maxlen=level.delay)
        self._states = FighterState.IDLE, FighterState.IDLE

    def pick(self, ideas: list[Idea], near: bool) -> Idea:
        weights = [each.weight * self._trust.get((each.name, near), 1) for each in ideas]
        [idea] = self._chance.choices(ideas, weights)
        self._latest = idea.name, near
        return idea

    def learn(self, me: Fighter, foe: Fighter) -> None:
        """Learn from one tick. The picture is late, so it judges the idea that it had then."""
        self._past.append(self._latest)
        (was, foe_was), self._states = self._states, (me.state, foe.state)
        if me.state in IN_HITSTUN and was not in IN_HITSTUN:
            self._judge(_WORTH_OF_BEING_HIT)
        elif foe.state in IN_HITSTUN and foe_was not in IN_HITSTUN:
            self._judge(_WORTH_OF_A_HIT)
        elif foe.state in BLOCKING and foe_was not in BLOCKING:
            self._judge(_WORTH_OF_A_BLOCK)

    def _judge(self, worth: float) -> None:
        trust = self._trust.get(self._past[0], 1) * (1 + self._rate * worth)
        self._trust[self._past[0]] = min(_MOST_TRUST, max(_LEAST_TRUST, trust))
