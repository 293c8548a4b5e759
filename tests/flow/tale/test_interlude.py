"""Keeping the flame alight, by mashing and circling."""

from math import cos, sin

import pytest

from game.flow.tale.interlude import READY_TICKS
from input_core import Key, Pad
from tests.people import People, at_the_main_menu
from tests.people.tale import open_chapter, skip_scene, tend_the_flame


def on_the_stair(people=None):
    return skip_scene(open_chapter(people or at_the_main_menu(), 4))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fans", "circles", "least", "most"),
    [(True, True, 100, 100), (True, False, 20, 75), (False, True, 20, 75), (False, False, 0, 15)],
)
def test_the_meter_that_is_won_needs_both_mashing_and_circling(fans, circles, least, most):
    people = skip_scene(tend_the_flame(on_the_stair(), fans, circles))
    assert least <= people.app.fight.fighters[0].meter <= most


@pytest.mark.parametrize("hold_to_mash", [False, True])
def test_holding_fans_the_flame_only_for_a_player_who_asked_for_that(hold_to_mash):
    people = on_the_stair(People().join(Key.F))
    people.app.change_setting("p1.hold_to_mash", hold_to_mash)
    people.wait(READY_TICKS).press(Key.F, 200)  # it is confirm too, but skips nothing here
    assert (people.screen.flame > 900) == hold_to_mash


@pytest.mark.parametrize(
    ("join", "keys"),
    [(Key.F, (Key.W, Key.A, Key.S, Key.D)), (Key.K, (Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT))],
)
@pytest.mark.parametrize("gap", [2, 14])
def test_four_keys_tapped_in_turn_are_a_circle(join, keys, gap):
    people = on_the_stair(People().join(join))
    for step, key in enumerate(keys * 6):
        people.press(key, 4).release(key, gap)
        assert step < 4 or people.screen.shelter


@pytest.mark.parametrize("ticks_a_turn", [15, 40, 70])
def test_a_stick_that_goes_round_keeps_the_wind_off(ticks_a_turn):
    people = on_the_stair()
    for tick in range(5 * ticks_a_turn):
        angle = 6.283 * tick / ticks_a_turn
        people.one.move(Pad.LEFT_STICK, cos(angle), sin(angle))
        assert people.wait().screen.shelter or tick <= ticks_a_turn


def test_it_lasts_about_fifteen_seconds():
    people = on_the_stair()
    interlude = people.screen
    people.until(lambda: people.screen is not interlude, most=2000)
    assert 14 * 60 <= interlude.age <= 16 * 60


def test_wiggling_is_no_circle():
    people = on_the_stair().tap(*[Pad.DPAD_LEFT, Pad.DPAD_RIGHT] * 20)
    assert not people.screen.shelter


def test_the_flame_waits_under_a_pause_and_the_climb_can_be_skipped():
    people = on_the_stair().wait(READY_TICKS + 50)
    interlude = people.screen
    flame = people.pause().app.screens[-2].flame
    assert people.wait(200).screen.name == "pause" and interlude.flame == flame
    assert people.choose("Skip the climb").screen.journey.scene.name == "old_friend"
