"""Its way of fighting follows from the fighter's file, and not from the fighter's name."""

from collections import Counter
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest
from msgspec.structs import replace

from game.cpu.opponent import LEVELS
from game.fight.data import Box
from game.storage.fighters import load_fighter
from tests.benchmarks.tournament import win_rate
from tests.cpu.bouts import bout, new_fight
from tests.cpu.sparring import Partner, spar
from tests.fight.play import CAST

pytestmark = pytest.mark.slow


@cache
def habits(name):
    """The moves that it starts and its mean distance, over matches against its own double."""
    moves, distances = Counter(), []
    for seed in range(3):
        fight = new_fight(f"{name} {name}", seed, props=False)
        for events in bout(fight, ("hard", "hard")):
            moves.update(event.value for event in events if event.kind == "move")
            if fight.phase == "fight":
                distances.append(abs(fight.fighters[0].x - fight.fighters[1].x))
    return moves, mean(distances)


def test_crane_keeps_her_distance_behind_fireballs():
    moves, distance = habits("crane")
    assert moves.most_common(1)[0][0] == "fireball"
    assert distance > 1.4 * max(habits("ox")[1], habits("tiger")[1])


def test_ox_grabs_the_most():
    crane, ox, tiger = (habits(name)[0] for name in ("crane", "ox", "tiger"))
    assert ox["slam"] + ox["throw"] > max(crane["throw"], tiger["throw"])
    assert ox["slam"] > ox["throw"]


def test_tiger_dashes_the_most():
    crane, ox, tiger = (habits(name)[0] for name in ("crane", "ox", "tiger"))
    assert tiger["dash"] > max(crane["dash"], ox["dash"])


@pytest.mark.parametrize("name", CAST)
def test_it_uses_the_super_and_each_special_with_a_motion(name):
    moves = load_fighter(name).moves.values()
    wanted = {m.name for m in moves if m.kind in ("special", "super") and "mash" not in m.command}
    assert wanted <= set(habits(name)[0])


def altered(name, change):
    fighter = load_fighter(name)
    moves = {move.name: move for move in map(change, fighter.moves.values()) if move}
    return replace(fighter, name="heron", moves=moves)


def test_a_new_fighter_with_a_projectile_on_a_new_motion_shoots_it():
    fireball = load_fighter("crane").moves["fireball"]
    spit = replace(fireball, name="spit", command="63214H", shortcut=None)
    heron = altered("tiger", lambda move: spit if move.name == "roar" else move)
    moves = spar((heron, load_fighter("ox")), Partner(rest=1)).count("move")
    assert moves.most_common(1)[0][0] == "spit"


ODDITIES = {
    "no specials": lambda move: None if move.kind == "special" else move,
    "no attacks": lambda move: replace(move, hits=(), shot=None, grab=None),
    "no cancels": lambda move: replace(move, cancel=()),
    "endless moves": lambda move: replace(move, ticks=600),
    "only overhead boxes": lambda move: replace(
        move, hits=tuple(replace(hit, box=Box(0, 900, 9, 990)) for hit in move.hits)
    ),
}


@pytest.mark.parametrize("change", ODDITIES.values(), ids=ODDITIES)
def test_it_plays_with_and_against_an_odd_fighter(change):
    fight = new_fight((altered("crane", change), load_fighter("tiger")), 0)
    movers = {e.player for tick in bout(fight, ("hard", "hard")) for e in tick if e.kind == "move"}
    assert movers == {0, 1}


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    """A sample: tests/benchmarks/tournament.py plays enough matches to measure the slope."""
    assert win_rate(stronger, weaker, [(name, name) for name in CAST], matches=16) > 0.5


def test_the_top_level_beats_random_presses():
    assert win_rate("hard", "random", [(name, name) for name in CAST], matches=8) == 1
