"""Charges, follow-ups and stances: the computer uses them at every level, and answers them."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.cpu.opponent import LEVELS
from game.storage.fighters import load_fighter, read_fighter
from tests.cpu.bouts import bout, new_fight
from tests.cpu.sparring import Partner, spar
from tests.cpu.test_play import one_attack
from tests.golden.test_fighters import HERE as GOLDEN

pytestmark = pytest.mark.slow

TRICKS = {
    "a charge": {"longer_staff", "longest_staff"},
    "a follow-up": {"head_rap", "ankle_sweep"},
    "a stance": {"peach_stone", "pole_kick", "topple"},
}


@pytest.mark.parametrize("level", LEVELS)
def test_it_lands_each_kind_of_trick_whatever_the_fighter_is_called(level):
    ape, hits = replace(load_fighter("monkey"), name="ape"), Counter()
    for seed in range(4):
        for events in bout(new_fight((ape, load_fighter("ox")), seed), (level, "newcomer")):
            hits.update(each.value for each in events if (each.kind, each.player) == ("hit", 0))
    assert [trick for trick, moves in TRICKS.items() if not moves & set(hits)] == []


def test_it_plays_another_fighters_stance():
    heron = read_fighter(GOLDEN / "fighter-2" / "heron" / "fighter.toml")
    moves = spar((heron, load_fighter("ox")), Partner("0:Y"), ticks=3000).count("move")
    assert moves["rise"] and moves["peck"]


def test_it_tumbles_through_a_fireball():
    tries = [one_attack("monkey crane", "0:S", "hard", seed, (-400, 400), 60) for seed in range(8)]
    assert sum("tumble" in each.count("move") and not each.count("hit", 1) for each in tries) >= 5


@pytest.mark.parametrize("fighter", ["crane", "ox", "tiger", "monkey"])
@pytest.mark.parametrize(
    "line",
    [
        pytest.param("0:+S 2000:-S", id="an endless charge"),
        pytest.param("0:+S 60:-S", id="full charges"),
        pytest.param("0:6S 2:5 18:P", id="overheads from a tumble"),
        pytest.param("0:6S 2:5 18:K", id="lows from a tumble"),
        pytest.param("0:2 1:1 2:4K 4:5 22:P 64:P 106:P", id="stones from the perch"),
    ],
)
def test_hard_gives_more_than_it_takes_from_one_trick_repeated(fighter, line):
    hits = spar(f"{fighter} monkey", Partner(line), ticks=1500).log
    given, taken = (
        sum(each.amount for each in hits if (each.kind, each.player) == ("hit", player))
        for player in (0, 1)
    )
    assert given > taken
