"""Whole matches between computer players, each on its own pad, as the game plays them."""

from random import Random

from game.cpu.opponent import Opponent
from game.fight.fight import Fight
from game.flow.input.virtual_player import PAD, VirtualPlayer
from input_core.backends.virtual import VirtualPad
from input_core.devices.controls import Pad
from tests.fight.play import make_setup

_BUTTONS = (Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.EAST, Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER)


class RandomPresses:
    """Five presses a second, of any fighting button, and a new direction three times a second."""

    def __init__(self, seed):
        self._chance, self._events = Random(seed), []
        self._pad = VirtualPad(PAD, Pad, self._events)
        self._held = None

    def act(self, fight):
        self._events.clear()
        if self._chance.random() < 3 / 60:
            self._pad.dpad(self._direction(fight))
        if self._held and self._chance.random() < 1 / 4:
            self._pad.release(self._held)
            self._held = None
        elif not self._held and self._chance.random() < 1 / 8:
            self._held = self._button()
            self._pad.press(self._held)
        return list(self._events)

    def _direction(self, fight):
        return self._chance.randint(1, 9)

    def _button(self):
        return self._chance.choice(_BUTTONS)


class FirstTimer(RandomPresses):
    """Walks at the other, jumps now and then, and taps the three attacks. It never blocks."""

    def __init__(self, side, seed):
        super().__init__(seed)
        self._side = side

    def _direction(self, fight):
        right = fight.fighters[self._side].x < fight.fighters[1 - self._side].x
        return self._chance.choices((6, 9, 5, 2) if right else (4, 7, 5, 2), (6, 1, 2, 1))[0]

    def _button(self):
        return self._chance.choice(_BUTTONS[:3])


def performer(name, side, seed):
    if name == "random":
        return RandomPresses(seed)
    if name == "first-timer":
        return FirstTimer(side, seed)
    return Opponent(name, side, PAD, seed)


def new_fight(fighters, seed, **options):
    options = {"start": "intro", "distance": "marks", "props": True, **options}
    return Fight(make_setup(fighters, seed=seed, **options))


def bout(fight, players):
    """Plays the match to its end, and yields each tick's events."""
    first, second = (
        VirtualPlayer(performer(name, side, fight.setup.seed), side)
        for side, name in enumerate(players)
    )
    while fight.phase != "over":
        yield fight.step((first.record(fight), second.record(fight)))


def winner(fighters, players, seed):
    fight = new_fight(fighters, seed)
    for _ in bout(fight, players):
        pass
    return fight.winner
