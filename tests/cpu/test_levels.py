"""What sets the levels apart: fumbles, habits that a player can learn, and the defence."""

from itertools import pairwise

import pytest

from game.cpu.opponent import LEVELS
from game.fight.fighter import FighterState
from game.fight.record import PUNCH
from game.storage.tale.story import load_story
from input_core.directions import axes
from tests.cpu.bouts import bout, new_fight
from tests.cpu.sparring import Partner, Sparring, spar

slow = pytest.mark.slow
SEEDS = range(6)


@slow
@pytest.mark.parametrize("level", LEVELS)
def test_it_fumbles_motions_below_the_top(level):
    runs = [spar("crane ox", Partner(rest=4), level, 1500, seed=seed) for seed in SEEDS]
    ends = {  # of each roll that begins as a fireball's does
        now.direction
        for run in runs
        for first, then, now in zip(run.records, run.records[2:], run.records[4:], strict=False)
        if (first.direction, then.direction, now.pressed) == (2, 3, PUNCH)
    }
    assert 6 in ends and (3 in ends) == (level != "hard")


def after_a_fall(level, seed):
    """Its first move as it gets up, with the other standing over it."""
    sparring = Sparring("crane ox", Partner(), level, seed, distance="close")
    sparring.fight.fighters[0].enter(FighterState.KNOCKED_DOWN, 26)
    for _ in range(62):
        sparring.step()
    return next(iter(sparring.count("move")), None)


@pytest.mark.parametrize(
    ("level", "move"),
    [("easy", "heavy"), ("casual", "heavy"), ("normal", "heavy"), ("tough", None)],
)
def test_it_always_gets_up_in_the_same_way_below_the_top(level, move):
    assert {after_a_fall(level, seed) for seed in SEEDS} == {move}


def test_the_top_level_varies_how_it_gets_up():
    assert len({after_a_fall("hard", seed) for seed in range(12)}) > 1


@slow
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_it_bobs_twice_before_it_jumps_in_below_the_top(level):
    bob, tells = [-1] * 9 + [0] * 9, []
    for seed in SEEDS:
        records = spar("tiger ox", Partner(rest=4), level, 3000, seed=seed).records
        heights = [axes(each.direction)[1] for each in records]
        jumps = [t for t in range(36, len(records) - 5) if heights[t - 1 : t + 5] == [0, *[1] * 5]]
        tells += [heights[tick - 36 : tick] == 2 * bob for tick in jumps]
    assert set(tells) == {True}


@slow
@pytest.mark.parametrize("level", LEVELS)
def test_it_repels_from_normal_up(level):
    fights = (new_fight("tiger crane", seed, meter=(50, 0)) for seed in range(12))
    ticks = (tick for fight in fights for tick in bout(fight, (level, "tap S")))
    repels = any(event[:2] == ("repel", 0) for tick in ticks for event in tick)
    assert repels == (level not in ("easy", "casual"))


def test_the_tale_climbs_one_step_at_a_time():
    levels = load_story().levels
    assert tuple(levels) == LEVELS
    for fights in levels.values():
        assert {LEVELS.index(b) - LEVELS.index(a) for a, b in pairwise(fights)} == {0, 1}
