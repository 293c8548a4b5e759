"""The giant shadow's light, and whether its puppet tells the truth about its reach."""

import pytest

from game.fight.fight import Fight
from game.fight.setup import Setup
from game.storage.assets import load_stage
from game.storage.fighters import GIANT, load_fighter
from game.view.stage.giant import SIZE, in_its_light, weakness
from game.view.stage.looks import LOOKS
from tests.view.puppets.test_limbs_meet_boxes import attacking, attacks, misses


def against(rival):
    return Fight(Setup(fighters=(load_fighter("ox"), load_fighter(rival)), stage=load_stage()))


@pytest.mark.parametrize("move", attacks(GIANT), ids=lambda move: move.name)
def test_each_of_its_attacks_is_drawn_in_its_box(move):
    assert misses(GIANT, attacking(move, GIANT, facing=-1), SIZE) == []


def test_it_weakens_over_both_rounds_with_no_jump_at_a_knock_out():
    fight, seen = against(GIANT), []
    for wins, round_winner, health in (
        (0, None, 1000),
        (0, None, 0),
        (1, 0, 0),
        (1, None, 1000),
        (1, None, 500),
        (2, 0, 0),
    ):
        fight.wins, fight.round_winner, fight.fighters[1].health = (wins, 0), round_winner, health
        seen.append(weakness(fight))
    assert seen == [0, 0.5, 0.5, 0.5, 0.75, 1]


def test_only_the_giant_changes_the_light():
    look = LOOKS["mountain"]
    assert in_its_light(look, against("monkey")) == look != in_its_light(look, against(GIANT))
