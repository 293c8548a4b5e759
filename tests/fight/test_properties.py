"""What holds for any input at all, tried on seeded random play."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from msgspec.structs import asdict

from game.fight.damage import COMBO_LIMIT
from game.fight.fight import INTRO_TICKS, KO_TICKS, Fight
from game.fight.fighter import FREE
from tests.cpu.bouts import bout
from tests.fight.play import CAST, make_setup
from tests.fight.random_play import mirrored, random_match

PAIRS = [f"{first} {second}" for first in CAST for second in CAST]
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 20))]
SIDEWAYS = ("x", "facing", "speed_x", "pushback", "jump_direction")


def setup_for(seed, swap_players=False, **options):
    names = PAIRS[(seed + 1) % len(PAIRS)].split()
    fighters = " ".join(reversed(names) if swap_players else names)
    options = {"props": True, "distance": "marks", "meter": (100, 100), **options}
    return make_setup(fighters, seed=seed, **options)


def state_of(thing, mirror=1, ignoring=()):
    fields = asdict(thing).items()
    unlike = {"direction", "data", *ignoring}
    return {k: v * mirror if k in SIDEWAYS else v for k, v in fields if k not in unlike}


@pytest.mark.parametrize("seed", SEEDS)
def test_mirrored_input_gives_the_mirrored_match(seed):
    fight, twin = Fight(setup_for(seed)), Fight(setup_for(seed, sides_swapped=True))
    for records, events in random_match(fight, seed, 1500):
        assert twin.step([*map(mirrored, records)]) == [e._replace(x=-e.x) for e in events]
        for ours, theirs in zip(fight.fighters, twin.fighters, strict=True):
            assert state_of(ours) == state_of(theirs, mirror=-1)


@pytest.mark.parametrize("seed", SEEDS)
def test_being_player_one_is_no_advantage(seed):
    fight = Fight(setup_for(seed, props=False))
    twin = Fight(setup_for(seed, props=False, swap_players=True, sides_swapped=True))
    ignoring = ("player", "advantage")
    for records, _ in random_match(fight, seed, 1500):
        twin.step(records[::-1])
        for ours, theirs in zip(fight.fighters, twin.fighters[::-1], strict=True):
            assert state_of(ours, ignoring=ignoring) == state_of(theirs, ignoring=ignoring)


@pytest.mark.parametrize("seed", SEEDS)
def test_all_stays_in_bounds_nobody_is_stuck_and_the_match_ends(seed):
    fight = Fight(setup_for(seed))
    last_change = [0, 0]
    longest = 3 * (INTRO_TICKS + 99 * 60 + KO_TICKS) + 2000  # and the supers' flashes
    for tick, _ in enumerate(random_match(fight, seed, longest)):
        for each in fight.fighters:
            assert 0 <= each.health <= 1000 and 0 <= each.meter <= 100
            assert abs(each.x) <= 870 and 0 <= each.y <= 900
            assert each.combo_hits <= COMBO_LIMIT
            if each.state in FREE or each.mounted or not each.state_ticks or fight.phase != "fight":
                last_change[each.player] = tick
            assert tick - last_change[each.player] < 300
    assert fight.phase == "over"


@pytest.mark.parametrize("seed", SEEDS)
def test_restoring_any_tick_gives_the_same_states_again(seed):
    setup = setup_for(seed, health=(300, 300))
    fight, other = Fight(setup), Fight(setup)
    past = [(r, fight.snapshot()) for r, _ in random_match(fight, seed, 1500)]
    assert len({snapshot for _, snapshot in past}) == len(past)
    for start in range(len(past) - 1, 0, -7):  # backwards, so that nothing left over can help
        other.restore(past[start - 1][1])
        for records, snapshot in past[start : start + 7]:
            other.step(records)
            assert other.snapshot() == snapshot


def final_hash():
    """Of random play, and of computer players who take over from its snapshot."""
    fight, other = Fight(setup_for(0)), Fight(setup_for(0))
    for _ in random_match(fight, 0, 1000):
        pass
    other.restore(fight.snapshot())
    for _ in islice(bout(other, ("hard", "normal")), 1500):
        pass
    return fight.state_hash() + other.state_hash()


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_does_not_depend_on_pythons_hash_seed(hash_seed):
    code = "from tests.fight.test_properties import final_hash; print(final_hash())"
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=root)
    assert printed.decode().strip() == final_hash()
