"""A search for wins on time: a player who has a lead, and runs away.

The runner backs off, which also blocks, and takes a gate when the other comes near. Their only
attack is the Special button, from afar, to mend a small lead. The search tries each way of doing
that against the normal computer, and measures the best.
"""

from itertools import product
from typing import NamedTuple

from game.cpu.frame_data import FrameDataTable
from game.cpu.opponent import Opponent
from game.fight.data import FULL_HEALTH
from game.fight.fight import Fight
from game.fight.setup import Setup
from game.flow.input.virtual_player import PAD, VirtualPlayer
from input_core.gestures import InputFrame
from tests.cheap_play.hands import Hands

LEAD = 100  # health, when the round begins
_TRIAL_ROUNDS = 4
_FRESH = 1000  # the number of the first round that no trial has played


class Escape(NamedTuple):
    """One way to run."""

    near: int  # the distance from the other at which they take a gate, or else guard low
    wanted_lead: int  # with less than this, they press Special while the other is further off

    def __str__(self):
        return f"Special until {self.wanted_lead} ahead; take a gate at {self.near}"


ESCAPES = [Escape(*each) for each in product((500, 700, 900), (1, 150))]


class Runner:
    """A player who plays one escape."""

    def __init__(self, escape, side):
        self._escape, self._side, self._hands = escape, side, Hands()

    def record(self, fight):
        me, foe = fight.fighters[self._side], fight.fighters[1 - self._side]
        prompt, is_near = fight.prompt(self._side), abs(me.x - foe.x) <= self._escape.near
        if is_near and prompt and prompt.prop == "gate":
            frame = self._tap(1, "USE")
        elif not is_near and me.health - foe.health < self._escape.wanted_lead:
            frame = self._tap(5, "SPECIAL")
        else:
            frame = InputFrame(1 if is_near and foe.move else 4)
        return self._hands.record(frame, 1 if foe.x > me.x else -1)

    def _tap(self, direction, button):
        return InputFrame(direction, () if self._hands.held else (button,))


class Result(NamedTuple):
    escape: Escape
    wins: int
    rounds: int


class RunawaySearch:
    """The search for one runner and one chaser on one stage."""

    def __init__(self, runner, chaser, stage):
        self._runner, self._chaser, self._stage = runner, chaser, stage
        self._frame_data = FrameDataTable(), FrameDataTable()  # by the runner's side

    def run(self, rounds):
        """The best escape is measured on rounds that it has never played."""
        best = max(ESCAPES, key=lambda escape: self.wins(escape, _TRIAL_ROUNDS))
        return Result(best, self.wins(best, rounds, _FRESH), rounds)

    def wins(self, escape, rounds, first=0):
        """How many of so many rounds the runner wins on time."""
        return sum(self._wins_on_time(escape, first + number) for number in range(rounds))

    def _wins_on_time(self, escape, number):
        seed, side = divmod(number, 2)
        fighters, health = (self._runner, self._chaser), (FULL_HEALTH, FULL_HEALTH - LEAD)
        if side:
            fighters, health = fighters[::-1], health[::-1]
        fight = Fight(
            Setup(fighters=fighters, stage=self._stage, seed=seed, start="fight", health=health)
        )
        computer = Opponent("normal", 1 - side, PAD, seed, self._frame_data[side])
        players = [Runner(escape, side)]
        players.insert(1 - side, VirtualPlayer(computer, 1 - side))
        while fight.phase == "fight":
            fight.step([player.record(fight) for player in players])
        return fight.timed_out and fight.round_winner == side
