"""Whole matches between computer players and model players, on a `Fight` with no `App`."""

from random import Random

from game.cpu.opponent import Opponent
from game.fight import record as bits
from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.flow.input.virtual_player import PAD
from input_core.backends.virtual import VirtualPad
from input_core.devices.controls import Pad
from tests.cpu.model_players import SKILLS, ModelPlayer, Tapper
from tests.fight.play import make_setup

_BITS = {
    Pad.WEST: bits.PUNCH,
    Pad.SOUTH: bits.KICK,
    Pad.NORTH: bits.HEAVY,
    Pad.EAST: bits.USE,
    Pad.LEFT_SHOULDER: bits.THROW,
    Pad.RIGHT_SHOULDER: bits.SPECIAL,
}
_STEPS = {Pad.DPAD_LEFT: -1, Pad.DPAD_RIGHT: 1, Pad.DPAD_DOWN: -3, Pad.DPAD_UP: 3}  # on a numpad


class RandomPresses:
    """Five presses a second, of any fighting button, and a new direction three times a second."""

    def __init__(self, seed):
        self._chance, self._events = Random(seed), []
        self._pad = VirtualPad(PAD, Pad, self._events)
        self._held = None

    def act(self, fight):
        self._events.clear()
        if self._chance.random() < 3 / 60:
            self._pad.dpad(self._chance.randint(1, 9))
        if self._held and self._chance.random() < 1 / 4:
            self._pad.release(self._held)
            self._held = None
        elif not self._held and self._chance.random() < 1 / 8:
            self._held = self._chance.choice(list(_BITS))
            self._pad.press(self._held)
        return list(self._events)


class WiredPad:
    """Turns a bot's pad straight into records, in half the time that an input system takes.

    test_hands.py shows that a match goes the same way as through the game's own mapping. Only the
    cannon differs a little, because the game maps a rider's controls anew.
    """

    def __init__(self, bot):
        self._bot, self._down, self._held, self._aim = bot, set(), 0, 0

    def record(self, fight):
        for event in self._bot.act(fight):
            if event.control is Pad.RIGHT_Y:
                self._aim = round(event.value * bits.FULL_AIM)
            elif event.value:
                self._down.add(event.control)
            else:
                self._down.discard(event.control)
        direction = 5 + sum(_STEPS.get(each, 0) for each in self._down)
        before, held = self._held, sum(_BITS.get(each, 0) for each in self._down)
        self._held = held
        return InputRecord(direction, False, held, held & ~before, before & ~held, 0, self._aim)


def performer(name, side, seed):
    """A level of the CPU, a model player's skill, "random", or "tap" and a button, as "tap S"."""
    if name in SKILLS:
        return ModelPlayer(name, side, seed)
    if name.startswith("tap "):
        return Tapper(name[-1], seed)
    return WiredPad(RandomPresses(seed) if name == "random" else Opponent(name, side, PAD, seed))


def new_fight(fighters, seed, **options):
    options = {"start": "intro", "distance": "marks", "props": True, **options}
    return Fight(make_setup(fighters, seed=seed, **options))


def bout(fight, players):
    """Plays the match to its end, and yields each tick's events."""
    first, second = (performer(name, side, fight.setup.seed) for side, name in enumerate(players))
    while fight.phase != "over":
        yield fight.step((first.record(fight), second.record(fight)))


def winner(fighters, players, seed):
    fight = new_fight(fighters, seed)
    for _ in bout(fight, players):
        if fight.is_decided:
            break
    return fight.winner
