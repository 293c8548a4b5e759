from math import hypot

import pytest
from pytest import approx

from game.flow.lab import layout
from input_core import Key, Mouse, Pad
from tests.people import at_the_main_menu
from tests.people.lab import InTheLab


def reading(player, x, y, control=Pad.LEFT_STICK):
    player.one.move(control, x, y)
    player.wait()
    return player.page.readings[-1]


@pytest.mark.parametrize(
    ("knobs", "raw", "cut"),
    [
        ({}, (0.19, 0), (0, 0)),
        ({}, (0.6, 0), (0.5, 0)),
        ({"rescale": "Off"}, (0.6, 0.1), (0.6, 0.1)),
        ({"shape": "Axial"}, (0.6, 0.1), (0.5, 0)),
        ({"dead_zone": "0.65"}, (0.6, 0), (0, 0)),
    ],
)
def test_the_raw_value_stands_beside_what_the_dead_zone_leaves(knobs, raw, cut):
    now = reading(InTheLab(**knobs), *raw)
    assert (now.raw, now.cut) == (approx(raw), approx(cut))


@pytest.mark.parametrize(
    ("knobs", "path"),
    [
        ({"filter": "Off"}, [0.5, 1, 1]),
        ({"filter": "Off", "curve": "2.00"}, [0.25, 1, 1]),
        ({"filter": "Average", "filter_length": "2 ticks"}, [0.25, 0.75, 1]),
    ],
)
def test_the_curve_and_the_filter_follow_the_dead_zone(knobs, path):
    player = InTheLab(**knobs)
    assert [reading(player, x, 0).filtered[0] for x in (0.6, 1, 1)] == approx(path)


def test_the_low_pass_gets_most_of_the_way_in_its_length():
    player = InTheLab(filter_length="10 ticks")
    path = [reading(player, 1, 0).filtered[0] for _ in range(10)]
    assert path == sorted(set(path))
    assert path[-1] == approx(0.63, abs=0.02)


@pytest.mark.parametrize(("hysteresis", "digits"), [("0.10", [5, 6, 6, 5]), ("0.00", [5, 6, 5, 5])])
def test_a_direction_lasts_until_the_inner_ring(hysteresis, digits):
    player = InTheLab(hysteresis=hysteresis)
    assert [reading(player, x, 0).direction for x in (0.45, 0.55, 0.45, 0.35)] == digits


def test_the_code_on_screen_makes_the_modifiers_that_ran():
    page = InTheLab(dead_zone="0.30", shape="Axial", filter="Average").page
    assert page.code == [
        "modifiers=[DeadZone(0.3, shape='axial', rescale=True), CurveExponential(1.0), "
        "Smooth(samples=6)]",
        "modifiers=[EightWay(0.5, 0.4)]",
    ]


def test_the_right_stick_is_heard_too():
    assert reading(InTheLab(), 0, -1, Pad.RIGHT_STICK).direction == 2


def test_keys_stand_in_for_the_stick_and_do_not_work_the_menu():
    player = InTheLab()
    player.keys.press(Key.S, Key.D)
    player.wait()
    assert (player.page.readings[-1].direction, player.lab.menu.chosen) == (3, 0)


def test_the_mouse_drags_a_virtual_stick_which_has_a_round_gate_and_springs_back():
    player, (x, y, width, _) = InTheLab(), layout.STICK
    player.mouse.point(x + width / 4, y)
    player.press(Mouse.LEFT)
    assert player.page.readings[-1].raw == approx((0.5, 0))
    player.mouse.point(x + 200, y - 200)
    player.wait()
    now = player.page.readings[-1]
    assert (hypot(*now.raw), now.direction) == (approx(1), 3)
    player.release(Mouse.LEFT)
    assert player.page.readings[-1].raw == (0, 0)


def test_drift_from_before_the_lab_opened_is_seen():
    player = at_the_main_menu()
    player.one.move(Pad.LEFT_STICK, 0.1, -0.05)
    player.choose("Tools", "Input lab")
    assert player.screen.page.readings[-1].raw == approx((0.1, -0.05))


def test_the_dead_zone_removes_a_tremble():
    player = InTheLab(tremble="0.10")
    player.wait(30)
    readings = list(player.page.readings)[-30:]
    assert len({each.raw for each in readings}) == 30
    assert {each.cut for each in readings} == {(0, 0)}


def test_the_demonstration_goes_through_every_direction_and_outlasts_a_drifting_stick():
    player = InTheLab()
    player.show_me(110)
    for tick in range(300):
        reading(player, 0.1 + 0.01 * (tick % 2), 0)
    assert {each.direction for each in player.page.readings} == set(range(1, 10))
    assert player.page.readings[-1].raw == approx((0.11, 0))
