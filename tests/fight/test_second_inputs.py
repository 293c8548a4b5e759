"""Follow-ups and stances: what a button means after another move."""

import pytest

from game.fight.commands import move_list, way_into
from game.fight.fighter import FighterState
from game.storage.fighters import load_fighter
from tests.fight.play import play, steps

TUMBLE = steps(6, "236", then="K") + " 12:5"  # it starts on tick 10
CLIMB = steps(6, "214", then="K") + " 12:5"  # he is on the perch from tick 26


def monkey(p1, p2="", **options):
    return play(p1, p2, **{"fighters": "monkey crane", **options})


@pytest.mark.parametrize("start", [TUMBLE, "10:6S 12:5"])
@pytest.mark.parametrize(
    ("button", "ending"), [("P", "head_rap"), ("K", "ankle_sweep"), ("H", "vault")]
)
def test_the_second_button_chooses_the_follow_up(start, button, ending):
    assert monkey(f"{start} 24:{button}").trace("move") == [(10, "tumble"), (24, ending)]


@pytest.mark.parametrize(
    ("press", "move"), [(13, (17, "head_rap")), (36, (36, "head_rap")), (37, (42, "punch"))]
)
def test_an_early_press_waits_for_the_window_and_a_late_one_is_a_normal(press, move):
    assert monkey(f"{TUMBLE} {press}:P").trace("move")[1:] == [move]


@pytest.mark.parametrize(
    ("button", "guard", "outcome"),
    [("P", 1, "hit"), ("P", 4, "blocked"), ("K", 4, "hit"), ("K", 1, "blocked")],
)
def test_each_guard_stops_one_follow_up_and_loses_to_the_other(button, guard, outcome):
    bout = monkey(f"{TUMBLE} 24:{button}", f"0:1 22:{guard}", at=(0, 300))
    assert len(bout.events(outcome)) == 1


def test_the_vault_changes_sides():
    bout = monkey(f"{TUMBLE} 24:H", "0:1", at=(0, 330))
    assert bout.p1.x > bout.p2.x and bout.p1.facing == -1


def test_a_tumble_goes_through_a_fireball():
    bout = monkey("20:6S 22:5 36:K", "10:S", at=(0, 480))
    assert (bout.names("hit"), bout.names("hit", 1)) == (["ankle_sweep"], [])


@pytest.mark.parametrize(
    ("button", "move", "next_move"),
    [("P", "peach_stone", "pole_kick"), ("K", "pole_kick", "pole_kick"), ("H", "topple", "kick")],
)
def test_a_stance_changes_the_buttons_until_a_move_ends_it(button, move, next_move):
    assert monkey(f"{CLIMB} 200:{button} 300:K").names("move") == ["climb", move, next_move]


def test_a_press_just_before_the_stance_begins_has_its_new_meaning():
    assert monkey(f"{CLIMB} 23:K").trace("move")[1] == (26, "pole_kick")


def test_a_stance_has_no_combos_but_keeps_the_specials():
    assert monkey(f"{CLIMB} 30:+H 90:-H").names("move") == ["climb", "topple", "smash"]
    assert "triple" not in monkey(f"{CLIMB} 30:P 50:K 66:P").names("move")
    bout = monkey(f"{CLIMB} 30:S")
    assert (bout.names("move"), bout.p1.stance) == (["climb", "long_staff"], "")


def test_he_walks_in_it_at_its_own_speed():
    bout = monkey(f"{CLIMB} 30:6 40:4 60:5", at=(0, 600))
    assert (bout.p1.x, bout.p1.stance) == (-30, "perch")


@pytest.mark.parametrize(("direction", "state"), [(2, "land"), (8, "jump_squat")])
def test_down_or_up_leaves_it(direction, state):
    bout = monkey(f"{CLIMB} 30:{direction}", end=30)
    assert (bout.p1.state, bout.p1.stance) == (FighterState(state), "")


@pytest.mark.parametrize(
    ("attack", "hits", "stance"),
    [("2K", [], "perch"), ("P", ["punch"], ""), ("PK", ["throw"], "")],
)
def test_the_perch_is_above_a_low_but_cannot_block(attack, hits, stance):
    bout = monkey(f"{CLIMB} 42:4 60:5", f"40:{attack}", distance="close")
    assert (bout.names("hit", 1), bout.names("blocked", 1), bout.p1.stance) == (hits, [], stance)


def test_a_stances_heavy_does_not_swing_the_stages_staff():
    bout = monkey("0:U 30:4S 32:5 60:H", props_at_feet=(("staff", 0),))
    assert (bout.names("move")[-1], bout.p1.staff_swings) == ("topple", 3)


def test_the_move_list_has_second_inputs_after_the_specials_and_no_charge_levels():
    assert [move.name for move in move_list(load_fighter("monkey"))][:10] == [
        *("long_staff", "tumble", "climb", "super", "head_rap", "ankle_sweep", "vault"),
        *("peach_stone", "pole_kick", "topple"),
    ]


@pytest.mark.parametrize(
    ("move", "first"), [("vault", "tumble"), ("topple", "climb"), ("kick", None), ("super", None)]
)
def test_the_move_list_knows_which_move_comes_first(move, first):
    data = load_fighter("monkey")
    assert way_into(data, data.moves[move]) == data.moves.get(first)
