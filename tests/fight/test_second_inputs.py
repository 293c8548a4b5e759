"""Follow-ups and stances: what a button means after another move."""

import pytest

from game.fight.commands import move_list, way_into
from game.fight.fighter import FighterState
from game.storage.fighters import load_fighter
from tests.fight.play import play
from tests.fight.timed_lines import act_out, names, traced

TUMBLE = "6 p1 do 236K"  # it starts on tick 10
CLIMB = "6 p1 do 214K"  # he is on the perch from tick 26


@pytest.fixture
def duel(duel):
    duel.setup("fighters monkey crane")
    return duel


@pytest.mark.parametrize("start", [TUMBLE, "10 p1 do 6SPECIAL"])
@pytest.mark.parametrize(
    ("button", "ending"), [("P", "head_rap"), ("K", "ankle_sweep"), ("H", "vault")]
)
def test_the_second_button_chooses_the_follow_up(duel, start, button, ending):
    act_out(duel, start, f"24 p1 do {button}")
    assert traced(duel, "p1", "move") == [(10, "tumble"), (24, ending)]


@pytest.mark.parametrize(
    ("press", "move"), [(13, (17, "head_rap")), (36, (36, "head_rap")), (37, (42, "punch"))]
)
def test_an_early_press_waits_for_the_window_and_a_late_one_is_a_normal(duel, press, move):
    act_out(duel, TUMBLE, f"{press} p1 do P")
    assert traced(duel, "p1", "move")[1:] == [move]


@pytest.mark.parametrize(
    ("button", "guard", "outcome"),
    [("P", 1, "hit"), ("P", 4, "blocked"), ("K", 4, "hit"), ("K", 1, "blocked")],
)
def test_each_guard_stops_one_follow_up_and_loses_to_the_other(duel, button, guard, outcome):
    duel.setup("distance 300")
    act_out(duel, TUMBLE, f"24 p1 do {button}", "0 p2 hold 1 22", f"22 p2 hold {guard} 90")
    duel.expect(f"24..90 p1 {outcome}")


def test_the_vault_changes_sides(duel):
    duel.setup("distance 330")
    act_out(duel, TUMBLE, "24 p1 do H", "0 p2 hold 2 200")
    assert duel.p1.x > duel.p2.x
    duel.send("pad1 dpad 4")
    assert duel.p1.direction == 6


def test_a_tumble_goes_through_a_fireball(duel):
    duel.setup("distance 480")
    act_out(duel, "10 p2 do SPECIAL", "20 p1 do 6SPECIAL", "36 p1 do K")
    assert (names(duel, "p1", "hit"), names(duel, "p2", "hit")) == (["ankle_sweep"], [])


@pytest.mark.parametrize(
    ("button", "move", "next_move"),
    [("P", "peach_stone", "pole_kick"), ("K", "pole_kick", "pole_kick"), ("H", "topple", "kick")],
)
def test_a_stance_changes_the_buttons_until_a_move_ends_it(duel, button, move, next_move):
    act_out(duel, CLIMB, f"200 p1 do {button}", "300 p1 do K")
    assert duel.p1.moves == ["climb", move, next_move]


def test_a_press_just_before_the_stance_begins_has_its_new_meaning(duel):
    act_out(duel, CLIMB, "23 p1 do K")
    duel.expect("26 p1 move pole_kick")


@pytest.mark.parametrize(
    ("lines", "moves"),
    [
        (["30 p1 hold H 60"], ["topple", "smash"]),
        (["30 p1 do P", "50 p1 do K", "66 p1 do P"], ["peach_stone"]),
        (["30 p1 do SPECIAL", "120 p1 do K"], ["long_staff", "kick"]),
    ],
    ids=["a hold outlasts it", "it has no triple", "a special leaves it"],
)
def test_a_stance_has_no_combos_but_keeps_the_specials(duel, lines, moves):
    act_out(duel, CLIMB, *lines)
    assert duel.p1.moves == ["climb", *moves]


def test_he_walks_in_it_at_its_own_speed(duel):
    began_at = duel.p1.x
    act_out(duel, CLIMB, "30 p1 hold 6 10", "40 p1 hold 4 20", "90 p1 do K")
    assert (duel.p1.x - began_at, duel.p1.moves[-1]) == (-30, "pole_kick")


@pytest.mark.parametrize(("direction", "state"), [(2, "land"), (8, "jump_squat")])
def test_down_or_up_leaves_it(direction, state):
    bout = play(f"6:2 8:1 10:4K 12:5 30:{direction}", fighters="monkey crane", end=30)
    assert (bout.p1.state, bout.p1.stance) == (FighterState(state), "")


@pytest.mark.parametrize(
    ("attack", "hits", "then"),
    [("2K", [], "pole_kick"), ("P", ["punch"], "kick"), ("P+K", ["throw"], "kick")],
)
def test_the_perch_is_above_a_low_but_cannot_block(duel, attack, hits, then):
    duel.setup("distance close")
    act_out(duel, CLIMB, f"40 p2 do {attack}", "42 p1 hold 4 18", "250 p1 do K")
    assert (names(duel, "p2", "hit"), names(duel, "p2", "blocked")) == (hits, [])
    assert duel.p1.moves[-1] == then


def test_a_stances_heavy_does_not_swing_the_stages_staff():
    bout = play(
        "0:U 26:2 28:1 30:4K 32:5 60:H", fighters="monkey crane", props_at_feet=(("staff", 0),)
    )
    assert (bout.names("move")[-1], bout.p1.staff_swings) == ("topple", 3)


def test_the_move_list_has_second_inputs_after_the_specials_and_no_charge_levels():
    assert [move.name for move in move_list(load_fighter("monkey"))][:11] == [
        *("long_staff", "tumble", "climb", "super", "repel", "head_rap", "ankle_sweep", "vault"),
        *("peach_stone", "pole_kick", "topple"),
    ]


@pytest.mark.parametrize(
    ("move", "first"), [("vault", "tumble"), ("topple", "climb"), ("kick", None), ("super", None)]
)
def test_the_move_list_knows_which_move_comes_first(move, first):
    data = load_fighter("monkey")
    assert way_into(data, data.moves[move]) == data.moves.get(first)
