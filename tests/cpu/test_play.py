"""What the computer does about each thing that a player can do. Every run is seeded."""

from collections import Counter

import pytest

from game.cpu.opponent import LEVELS
from game.fight.fighter import FighterState
from tests.cpu.sparring import Partner, Sparring, spar

slow = pytest.mark.slow
FIGHTERS = ["crane", pytest.param("ox", marks=slow), pytest.param("tiger", marks=slow)]
SEEDS = range(12)


def one_attack(fighters, line, level, seed, at=(-120, 120), ticks=130, **options):
    """The partner attacks as the round begins, before the computer has a plan of its own."""
    sparring = Sparring(fighters, Partner(f"{line} 999:5"), level, seed, **options)
    sparring.fight.fighters[0].x, sparring.fight.fighters[1].x = at
    sparring.head_start()
    for _ in range(ticks):
        sparring.step()
    return sparring


def first_contact(sparring):
    """Who made it, and whether it was a hit or was blocked."""
    contacts = (each for each in sparring.log if each.kind in ("hit", "blocked"))
    return next(((each.player, each.kind) for each in contacts), None)


def outcomes(*args, **options):
    return Counter(first_contact(one_attack(*args, seed, **options)) for seed in SEEDS)


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_it_blocks_an_overhead_standing(fighter):
    found = outcomes(f"{fighter} tiger", "0:6S", "hard", at=(-220, 220), ticks=35)
    assert found[1, "blocked"] >= 10


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_it_cannot_block_a_jab_on_sight(fighter):
    found = outcomes(f"{fighter} crane", "0:P", "hard", ticks=10)
    assert found[1, "hit"] == len(SEEDS)


@slow
def test_each_level_is_hit_by_fewer_fireballs():
    hits = [
        outcomes("ox crane", "0:S", level, at=(-400, 400), ticks=70)[1, "hit"] for level in LEVELS
    ]
    assert hits == sorted(hits, reverse=True) and hits[0] > hits[2] > hits[4] and hits[4] <= 1


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_it_punishes_a_missed_slam_with_a_combo(fighter):
    sessions = [one_attack(f"{fighter} ox", "0:S", "hard", s, (-140, 140), 110) for s in range(4)]
    assert sum(each.fight.fighters[0].combo_hits > 1 for each in sessions) >= 3


@slow
@pytest.mark.parametrize("fighter", FIGHTERS)
def test_it_knocks_a_jump_out_of_the_air(fighter):
    swats = 0
    for seed in SEEDS:
        sparring = one_attack(f"{fighter} crane", "0:9 2:5 32:H", "hard", seed, (-220, 220), 42)
        swats += sparring.fight.fighters[1].state is FighterState.JUGGLED
    assert swats >= 8


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_it_throws_someone_who_only_blocks(fighter):
    assert spar(f"{fighter} ox", Partner(rest=1), ticks=1500).count("grab").total() >= 2


@slow
@pytest.mark.parametrize("fighter", FIGHTERS)
@pytest.mark.parametrize(
    ("partner", "line", "reach"),
    [
        pytest.param("crane", "0:2 2:3 4:6P", 2000, id="fireballs"),
        pytest.param("crane", "0:2H", 300, id="sweeps"),
        pytest.param("crane", "0:9 2:5 32:H", 470, id="jumps"),
        pytest.param("crane", "0:3S", 260, id="uppercuts"),
        pytest.param("tiger", "0:T", 190, id="throws"),
        pytest.param("ox", "0:6S", 600, id="rushes"),
    ],
)
def test_one_move_over_and_over_loses_to_the_top_level(fighter, partner, line, reach):
    sparring = spar(f"{fighter} {partner}", Partner(line, reach), ticks=3000)
    dealt = [sum(e.amount for e in sparring.log if e[:2] == ("hit", side)) for side in (0, 1)]
    assert dealt[0] > dealt[1]


def test_it_mashes_its_way_out_of_dizziness():
    sparring = Sparring("crane ox", Partner())
    cpu = sparring.fight.fighters[0]
    cpu.enter(FighterState.DIZZY, 200)
    while cpu.state is FighterState.DIZZY:
        sparring.step()
    assert len(sparring.records) < 130


@slow
@pytest.mark.parametrize(
    ("prop", "sign"),
    [("staff", ("use", "staff")), ("peach", ("heal", "peach")), ("cannon", ("hit", "cannon_fire"))],
)
def test_it_uses_a_prop_within_reach(prop, sign):
    options = {"distance": "far", "health": (500, 1000), "props_at_feet": ((prop, 0),)}
    used = 0
    for seed in SEEDS:
        sparring = one_attack("crane ox", "0:5", "hard", seed, (-480, 480), 240, **options)
        used += bool(sparring.count(sign[0])[sign[1]])
    assert used >= 4


@slow
def test_it_leaves_a_corner_by_the_gate():
    sessions = [
        one_attack("crane ox", "0:1", "hard", seed, (-850, -550), 200, props=True) for seed in SEEDS
    ]
    assert sum(bool(each.count("use")["gate"]) for each in sessions) >= 4


@slow
def test_it_leaves_the_peach_when_it_is_unhurt():
    options = {"props_at_feet": (("peach", 0),), "distance": "far"}
    assert not any(
        spar("crane ox", Partner(), ticks=240, seed=seed, **options).count("use") for seed in SEEDS
    )


@slow
def test_it_does_not_try_a_gate_when_its_trip_is_spent():
    for seed in SEEDS:
        sparring = one_attack("crane ox", "0:1", "hard", seed, (-850, -550), 0, props=True)
        sparring.fight.fighters[0].gate_trips = 1
        for _ in range(200):
            sparring.step()
        assert not sparring.count("no_trip")
