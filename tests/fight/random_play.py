"""Seeded input with enough intent in it to reach every rule: it closes in and enters motions."""

import random

from game.fight import record as bits
from game.fight.record import InputRecord
from input_core.directions import LEFT, relative

_PHRASES = [
    *("6" * 12, "6" * 25, "4" * 10, "1" * 24, "99", "88", "656", "454", "5", "5", "2", "2"),
    *("236", "623", "214", "236236", "632147", "63214789632", "252", "41236"),
]
_BUTTONS = [
    *(0, 0, bits.PUNCH, bits.PUNCH, bits.PUNCH, bits.KICK, bits.KICK, bits.HEAVY, bits.HEAVY),
    *(bits.PUNCH | bits.KICK, bits.THROW, bits.SPECIAL, bits.USE, bits.USE),
]


def random_records(seed, facing):
    """Endless. `facing` is called for the way that the fighter faces now."""
    chance = random.Random(seed)
    while True:
        phrase, way, aim = chance.choice(_PHRASES), facing(), chance.choice((-100, 0, 40, 100))
        for digit in phrase:
            direction = relative(int(digit), way)
            yield from [InputRecord(direction, aim=aim)] * chance.randint(1, 2)
        button = chance.choice(_BUTTONS)
        yield InputRecord(direction, held=button, pressed=button, aim=aim)
        yield from [InputRecord(direction, held=button, aim=aim)] * chance.choice(
            (0, 1, 1, 2, 4, 32)
        )
        yield (
            InputRecord(released=button) if chance.random() < 0.9 else InputRecord(canceled=button)
        )


def random_match(fight, seed, ticks):
    """Steps the fight, and yields each tick's records and events."""
    players = [
        random_records(2 * seed + player, lambda player=player: fight.fighters[player].facing)
        for player in (0, 1)
    ]
    for _ in range(ticks):
        records = next(players[0]), next(players[1])
        yield records, fight.step(records)
        if fight.phase == "over":
            return


def mirrored(record):
    return record._replace(direction=relative(record.direction, LEFT))
