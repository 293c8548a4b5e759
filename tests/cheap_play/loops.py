"""A search for short loops of input that beat the hard computer.

A loop is one to four steps, repeated whatever happens. It may also walk into range first, or fetch
a prop, as a person would. The search is evolution: it tries random loops and changed copies of the
best so far, and gives the best more rounds, so that a lucky one falls back.
"""

from collections import defaultdict
from itertools import cycle
from random import Random
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from game.cpu.frame_data import FrameDataTable
from game.cpu.opponent import Opponent
from game.fight.data import FULL_HEALTH
from game.fight.fight import Fight
from game.fight.fighter import FREE, FighterState
from game.fight.setup import Setup
from game.flow.input.virtual_player import PAD, VirtualPlayer
from input_core.gestures import InputFrame
from tests.cheap_play.hands import Hands, Step, Steps

MOST_STEPS = 4
_TRIAL_TICKS, _HOPELESS = 1200, -250  # a trial round stops after so long, or so far behind
_DOUBT = -0.5  # the score of an imagined extra trial, so that one lucky trial counts for little
_FINALISTS, _PLAY_OFF_ROUNDS = 3, 6
_FRESH = 6_000_000  # the number of the first round that no trial has played


class Loop(NamedTuple):
    steps: tuple[Step, ...]
    reach: int | None = None  # it walks to within this distance before each repeat
    prop: str | None = None  # it fetches this kind of prop, whenever one is on its side

    def __str__(self):
        words = [f"fetch the {self.prop}"] * bool(self.prop)
        words += [f"walk to {self.reach}"] * bool(self.reach)
        return "; ".join([*words, ", ".join(map(str, self.steps))])


class Looper:
    """A player who plays one loop."""

    def __init__(self, loop, steps, side):
        self._loop, self._side, self._hands = loop, side, Hands()
        self._frames = [frame for step in loop.steps for frame in steps.frames(step)]
        self._place = 0

    def record(self, fight):
        me, foe = fight.fighters[self._side], fight.fighters[1 - self._side]
        frame = self._fetch(fight, me, foe) or self._approach(me, foe)
        if frame is None:
            frame = self._frames[self._place]
            self._place = (self._place + 1) % len(self._frames)
        return self._hands.record(frame, 1 if foe.x > me.x else -1)

    def _approach(self, me, foe):
        far = self._loop.reach and abs(me.x - foe.x) > self._loop.reach
        return InputFrame(6) if far and not (self._place or me.mounted) else None

    def _fetch(self, fight, me, foe):
        if me.state is FighterState.EATING:
            return InputFrame(buttons=("USE",))
        if not self._loop.prop or me.state not in FREE or me.staff is not None:
            return None
        forward = 1 if foe.x > me.x else -1
        for index, prop in enumerate(fight.props):
            usable = prop.kind == self._loop.prop and prop.present and not prop.cooldown
            if usable and (foe.x - prop.x) * forward > 0:
                if me.chosen_prop == index:
                    return InputFrame(buttons=() if self._hands.held else ("USE",))
                return InputFrame(6 if (prop.x - me.x) * forward > 0 else 4)
        return None


class Result(NamedTuple):
    loop: Loop
    wins: int
    rounds: int
    tried: int  # different loops


class LoopSearch:
    """The search for one fighter on one stage, against each of the opponents in turn."""

    def __init__(self, fighter, opponents, stage, seed=0):
        self._fighter, self._opponents = fighter, opponents
        decider = stage.props if stage.decider_props is None else stage.decider_props
        self._stages = stage, stage, replace(stage, props=decider)
        self._kinds = sorted({each.kind for each in (*stage.props, *decider)})
        self._steps, self._chance = Steps(fighter), Random(seed)
        self._frame_data = defaultdict(FrameDataTable)
        self._scores = {}  # each loop's trials

    def run(self, seconds, rounds):
        """Search for so long. The best loop is then measured on rounds that it has never played."""
        deadline = process_time() + seconds
        for propose in cycle((self._random, self._changed, self._random, self._leader)):
            self._try(propose())
            if process_time() > deadline:
                break
        finalists = self._best(_FINALISTS)
        best = max(finalists, key=lambda loop: self.wins(loop, _PLAY_OFF_ROUNDS, _FRESH))
        return Result(best, self.wins(best, rounds, 2 * _FRESH), rounds, len(self._scores))

    def wins(self, loop, rounds, first=0):
        return sum(self._lead(loop, first + number) > 0 for number in range(rounds))

    def _lead(self, loop, number, ticks=2 * 99 * 60, hopeless=-FULL_HEALTH):
        """Play a round, and return the loop's lead in health at its end.

        Rounds come in pairs with one seed, so that the loop gets the props of both sides. Every
        third pair has the deciding round's props.
        """
        seed, side = divmod(number, 2)
        opponent = self._opponents[(seed + seed // 3) % len(self._opponents)]
        fighters = (opponent, self._fighter) if side else (self._fighter, opponent)
        fight = Fight(
            Setup(fighters=fighters, stage=self._stages[seed % 3], seed=seed, start="fight")
        )
        players = [Looper(loop, self._steps, side)]
        computer = Opponent("hard", 1 - side, PAD, seed, self._frame_data[id(opponent), side])
        players.insert(1 - side, VirtualPlayer(computer, 1 - side))
        for _ in range(ticks):
            fight.step([player.record(fight) for player in players])
            lead = fight.fighters[side].health - fight.fighters[1 - side].health
            if fight.phase != "fight" or lead < hopeless:
                break
        return lead

    def _try(self, loop):
        pair = 2 * self._chance.randrange(_FRESH // 2)
        leads = [self._lead(loop, pair, _TRIAL_TICKS, _HOPELESS)]
        hopeless = leads[0] < _HOPELESS and not loop.prop  # with a prop, the side matters
        leads.append(_HOPELESS if hopeless else self._lead(loop, pair + 1, _TRIAL_TICKS, _HOPELESS))
        score = sum(max(lead, _HOPELESS) / FULL_HEALTH + (lead > 0) for lead in leads)
        self._scores.setdefault(loop, []).append(score)

    def _best(self, count):
        def merit(loop):
            scores = self._scores[loop]
            return (sum(scores) + _DOUBT) / (len(scores) + 1)

        return sorted(self._scores, key=merit, reverse=True)[:count]

    def _leader(self):
        return min(self._best(3), key=lambda loop: len(self._scores[loop]))

    def _random(self):
        chance = self._chance
        count = chance.choice((1, 1, 2, 2, 3, MOST_STEPS))
        steps = tuple(self._steps.random(chance) for _ in range(count))
        reach = chance.choice((None, chance.randrange(150, 700, 10)))
        return Loop(steps, reach, chance.choice([None, None, *self._kinds]))

    def _changed(self):
        """One of the best loops, with one part of it taken from a random loop."""
        chance, other = self._chance, self._random()
        loop = chance.choice(self._best(5))
        steps, place = list(loop.steps), chance.randrange(len(loop.steps))
        part = chance.choice(("reach", "prop", "add", "drop", "wait", *Step._fields))
        if part in Loop._fields:
            return loop._replace(**{part: getattr(other, part)})
        if part == "add":
            steps.insert(place, other.steps[0])
        elif part == "drop":
            del steps[place]
        else:
            steps[place] = steps[place]._replace(**{part: getattr(other.steps[0], part)})
        return loop._replace(steps=tuple(steps[:MOST_STEPS]) or other.steps)
