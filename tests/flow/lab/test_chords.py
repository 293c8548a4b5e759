import pytest

from input_core import Key
from tests.people.lab import InTheLab, fired


def outcome(player):
    """For each strategy, what fired, and how many ticks after the first press."""
    return {
        strategy.value: {lane.label: fired(lane) for lane in lanes if fired(lane)}
        for strategy, lanes in player.page.strategies.items()
    }


def chord_at(late):
    return {
        "additive": {"1": [0], "2": [late], "1+2": [late]},
        "delay": {"1+2": [late]},
        "on release": {"1+2": [8]},
        "pre-empt": {"1": [0], "1+2": [late]},
    }


def test_the_page_opens_on_all_four_strategies_reading_the_same_presses():
    player = InTheLab("Chords")
    player.wait(30)
    assert outcome(player) == chord_at(2)


def test_the_last_tick_of_the_window_is_a_chord_and_the_next_is_two_presses():
    player = InTheLab("Chords", late="3 ticks")
    player.wait(30)
    assert outcome(player) == chord_at(3)
    player.set(late="4 ticks")
    player.wait(30)
    assert outcome(player) == {
        "additive": {"1": [0], "2": [4]},
        "delay": {"1": [3], "2": [7]},
        "on release": {"1": [8], "2": [12]},
        "pre-empt": {"1": [0], "2": [4]},
    }
    player.set(window="4 ticks")
    player.wait(30)
    assert outcome(player) == chord_at(4)


@pytest.mark.parametrize("ticks", [0, 2, 6])
def test_a_demonstration_that_is_cut_short_leaves_nothing_in_the_next(ticks):
    player = InTheLab("Chords")
    player.wait(ticks)
    player.show_me(30)
    assert outcome(player) == chord_at(2)


def test_the_students_own_presses_replace_the_take_and_stay_in_sight():
    player = InTheLab("Chords")
    player.wait(30)
    player.press(Key.F)
    player.press(Key.G, 7)
    player.keys.release(Key.F, Key.G)
    player.wait(400)
    assert outcome(player) == chord_at(1)
