"""What `duel` and scripts refuse to pass, and what they can see and wait for."""

import pytest

from game.scripting.parse.names import SCREENS
from game.scripting.routes import ROUTES
from game.scripting.search.exploring import Task, play


def test_no_on_a_state_fails_while_it_holds(duel):
    duel.send("pad1 tap start")
    with pytest.raises(AssertionError, match="it is so on tick 10, since tick 0"):
        duel.expect("no 10..20 game screen pause")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda duel: "firebal" not in duel.p1.moves, "the nearest is 'fireball'"),
        (lambda duel: duel.p2.moves.count("fireball"), "a move of p2"),
        (lambda duel: duel.p2.state != "hitstun", "the nearest is 'hit_stun'"),
        (lambda duel: duel.screen in ("puase", "menu"), "the nearest is 'pause'"),
        (lambda duel: duel.expect("no 0..60 p2 move fireball"), "p2's fighter has no 'fireball'"),
        (lambda duel: duel.send("pad1 unplug", "pad1 tap west"), "pad1 is not plugged in"),
        (lambda duel: duel.go_to("puase"), "the nearest is 'pause'"),
    ],
)
def test_a_name_that_cannot_be_right_is_an_error(duel, mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake(duel)


def test_a_notice_can_be_waited_for(duel):
    duel.send("pad2 unplug")
    assert duel.until("game notice Player 2's pad is gone") == 0
    duel.expect("rules")


def test_every_screen_has_a_route():
    assert {*ROUTES} == {*SCREENS}


def test_a_route_goes_on_from_where_the_game_is_or_else_relaunches(duel):
    duel.p1.do("H")
    duel.go_to("move_list")
    assert duel.p1.moves == ["heavy"] and "title" not in [each.value for each in duel.trace]
    duel.go_to("lab")
    assert duel.screen == "lab"


def test_what_a_try_of_window_reached_counts_as_covered(duel):
    assert duel.window(lambda _: duel.p1.do("236P") or duel.p1.move, [1]) == [1]
    assert duel._input_coverage_()["moves"]["crane.fireball"]


@pytest.mark.parametrize("goal", [("moves", "ox.slam"), ("screens", "dojo_settings")])
def test_the_search_can_aim_at_a_move_or_a_screen(goal):
    assert any(goal in play(Task(seed, goal)).reached for seed in range(3))
