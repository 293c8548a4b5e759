"""Matches to record."""

from functools import cache
from itertools import product
from random import Random

from game.cpu.opponent import LEVELS
from game.fight.fight import Fight
from game.fight.record import FULL_AIM, InputRecord
from game.fight.setup import Setup
from game.flow.app import App
from game.flow.recorder import ReplayRecorder
from game.flow.screens.fighting import Fighting
from game.storage.assets import load_stage
from game.storage.fighters import load_fighter
from game.storage.home import Home

PAIRINGS = list(product(("crane", "ox", "tiger"), repeat=2))


def set_up(first="crane", second="ox", **fields):
    return Setup(fighters=(load_fighter(first), load_fighter(second)), stage=load_stage(), **fields)


def play_cpu_match(folder, seed, meddle=lambda app: None):
    """A whole match through the real game, which saves it. Returns the file and the last hash."""
    app, chance = App(Home(folder)), Random(seed)
    levels = {side: chance.choice(LEVELS) for side in (0, 1)}
    app.open(Fighting(app, set_up(*PAIRINGS[seed % len(PAIRINGS)], seed=seed), levels))
    while app.screen.name != "results":
        meddle(app)
        app.tick()
    return max((folder / "replays").iterdir()), app.fight.state_hash()


def any_record(chance):
    """Every field at random, which no hands could do and no compression can help."""
    bits = [chance.getrandbits(7) for _ in range(4)]
    aim = chance.randint(-FULL_AIM, FULL_AIM)
    return InputRecord(
        chance.randint(1, 9), chance.random() < 0.5, *bits, aim, chance.random() < 0.5
    )


@cache
def random_replay(ticks=400, seed=0, patience=6, training=False):
    """The replay, and the hash at each position. A record lasts about `patience` ticks."""
    fight, chance = Fight(set_up(start="fight", distance="close", training=training)), Random(seed)
    recorder, hashes, records = (
        ReplayRecorder(fight, {}),
        [fight.state_hash()],
        (InputRecord(), InputRecord()),
    )
    for _ in range(ticks):
        records = tuple(
            any_record(chance) if chance.random() * patience < 1 else each for each in records
        )
        recorder.add(records)
        fight.step(records)
        hashes.append(fight.state_hash())
    return recorder.replay(), hashes
