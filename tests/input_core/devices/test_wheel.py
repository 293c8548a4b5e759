"""Every notch counts, however fine or fast."""

import pytest

import input_core as ic
from input_core import Action, Mouse
from tests.input_core.vocabulary import AXIS_1D, STARTED, context, given

TURNS = {
    "whole": [1, 0, 0, 1, 0, 1],
    "on every tick": [1, 1, 1],
    "in one tick": [3],
    "quarters": [0.25, 0] * 12,
    "tenths": [0.1] * 30,
    "uneven": [0.3, 1.9, 0, 0, 0.8],
}
three_notches = pytest.mark.parametrize("turns", TURNS.values(), ids=TURNS)


@three_notches
@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("triggers", [[], [ic.Pressed()], [ic.Pulse(0.1, delay_seconds=0.35)]])
def test_as_a_button_each_notch_is_one_press(rig, turns, sign, triggers):
    this_way, other_way = Action("this way", triggers=triggers), Action("other way")
    rig.use(
        context(this_way, ic.AsButton(Mouse.WHEEL, sign)).map(
            other_way, ic.AsButton(Mouse.WHEEL, -sign)
        )
    )
    for notches in [*turns, 0, 0, 0, 0]:
        rig.move(Mouse.WHEEL, sign * notches)
    assert (len(rig.when(this_way)), rig.when(other_way)) == (3, [])


@three_notches
def test_as_an_axis_the_notches_add_up(rig, turns):
    zoom, total = given(rig, Mouse.WHEEL, type=AXIS_1D), 0
    for notches in turns:
        rig.move(Mouse.WHEEL, notches)
        total += rig[zoom].value
    assert total == pytest.approx(3)


def test_turning_back_forgets_a_part_of_a_notch(rig):
    up = given(rig, ic.AsButton(Mouse.WHEEL))
    for notches in (0.4, -0.4, 0.4):
        rig.move(Mouse.WHEEL, notches)
    assert rig.when(up) == []


def test_notches_that_were_still_to_come_go_with_their_context(rig):
    up = Action("up")
    rig.use(menu := context(up, ic.AsButton(Mouse.WHEEL)))
    rig.move(Mouse.WHEEL, 5)
    with rig.player.lock("test"):
        rig.step()
    rig.use(menu)
    rig.step(5)
    assert rig.when(up, STARTED) == [0]
