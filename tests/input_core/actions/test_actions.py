import dataclasses

import pytest

import input_core as ic
from input_core import Action, Key, Opposites, Pad
from tests.input_core.vocabulary import (
    AXIS_1D,
    AXIS_2D,
    AXIS_3D,
    BOOL,
    COMPLETED,
    JUMP,
    MOVE,
    STARTED,
    TRIGGERED,
    context,
    given,
)


@pytest.mark.parametrize(
    ("type", "value"), [(BOOL, True), (AXIS_1D, 1), (AXIS_2D, (1, 0)), (AXIS_3D, (1, 0, 0))]
)
def test_an_action_has_a_value_of_its_type_and_an_elapsed_time(rig, type, value):
    action = given(rig, type=type)
    rig.press(Key.SPACE, ticks=5)
    assert (rig[action].value, rig[action].elapsed_ticks) == (value, 4)


def test_an_action_is_a_template_and_each_player_has_an_instance(rig):
    crouch = Action("crouch", triggers=[ic.Toggle()])
    shared = context(crouch, Key.A, Key.B)
    players = [rig.system.add_player(k.id, [ic.LogicalDevice(k.id, [k])]) for k in (Key.A, Key.B)]
    for player in players:
        player.add_context(shared)
    rig.tap(Key.A)
    assert [player[crouch].triggered for player in players] == [True, False]
    with pytest.raises(dataclasses.FrozenInstanceError):
        crouch.name = "duck"


def test_the_order_is_mapping_then_merge_then_action(rig):
    at_least_one = [ic.Down(threshold=1)]
    action = Action(
        "axis", AXIS_1D, merge=ic.Merge.SUM, modifiers=[ic.CurveExponential(2)],
        triggers=[ic.Down(threshold=6)],
    )  # fmt: skip
    axes = (Pad.LEFT_X, Pad.LEFT_Y, Pad.RIGHT_X)
    rig.use(context(action, *axes, modifiers=[ic.Scalar(2)], triggers=at_least_one))
    for axis, position in zip(axes, (0.5, 0.25, 0.75), strict=True):
        rig.move(axis, position)
    assert rig.when(action) == [2] and rig[action].value == (1 + 1.5) ** 2


def test_by_default_the_largest_magnitude_wins(rig):
    axis = given(rig, Pad.LEFT_X, Pad.LEFT_Y, type=AXIS_1D)
    rig.move(Pad.LEFT_STICK, 0.5, -0.75)
    assert rig[axis].value == -0.75


@pytest.mark.parametrize("second", ["key", "pad"])
def test_two_keys_on_one_action_give_one_press_and_one_release(rig, second):
    jump = given(rig, Pad.SOUTH, Key.SPACE)
    device, control = (
        (rig.keyboard, Key.SPACE) if second == "key" else (rig.add_pad("2"), Pad.SOUTH)
    )
    rig.press(Pad.SOUTH, ticks=4)  # any sooner, and a second pad is this one seen twice
    device.press(control)
    rig.step()
    rig.release(Pad.SOUTH)
    device.release(control)
    rig.step()
    assert (rig.when(jump, STARTED), rig.when(jump, COMPLETED)) == ([0], [6])


@pytest.mark.parametrize(
    ("rule", "left_then_right", "down_then_up", "at_once"),
    [
        (Opposites.NEUTRAL, 5, 5, 5),
        (Opposites.LAST, 6, 8, 5),
        (Opposites.FIRST, 4, 2, 5),
        (Opposites.UP, 5, 8, 8),
    ],
)
def test_opposites_meet_once_whatever_they_come_from(
    rig, rule, left_then_right, down_then_up, at_once
):
    rig.use(context(MOVE, ic.WASD, ic.DPAD))
    rig.player.opposites, seen = (rule, rule), []
    for first, then in ([Key.A], [Pad.DPAD_RIGHT]), ([Key.S], [Key.W]), ([], [Key.S, Key.W]):
        rig.press(*first)
        rig.press(*then, ticks=3)
        seen.append(rig[MOVE].direction)
        rig.release(*first, *then)
    assert seen == [left_then_right, down_then_up, at_once]


def test_each_axis_has_its_own_rule(rig):
    rig.use(context(MOVE, ic.WASD))
    rig.player.opposites = (Opposites.LAST, Opposites.FIRST)
    rig.press(Key.A, Key.S)
    rig.press(Key.D, Key.W)
    assert rig[MOVE].direction == 3


def test_an_action_can_be_polled_or_bound(rig):
    heard = []
    rig.use(context(JUMP, Key.SPACE))
    rig.player.handlers.pawn.on(JUMP, TRIGGERED, lambda state: heard.append(state.value))
    rig.press(Key.SPACE)
    assert rig[JUMP].pressed and heard == [True]


@pytest.mark.parametrize(("rule", "winners"), [(Opposites.LAST, "4646"), (Opposites.FIRST, "4466")])
def test_a_direction_pressed_again_within_a_tick_is_the_newest(rig, rule, winners):
    rig.use(context(MOVE, ic.WASD))
    rig.player.opposites, seen = (rule, rule), ""
    for key in (Key.A, Key.D, Key.A):
        rig.keyboard.release(key)
        rig.press(key, ticks=2)
        seen += str(rig[MOVE].direction)
    rig.release(Key.A)
    assert seen + str(rig[MOVE].direction) == winners


def test_the_last_press_wins_though_another_control_already_holds_its_direction(rig):
    rig.use(context(MOVE, ic.WASD, ic.DPAD))
    rig.player.opposites, seen = (Opposites.LAST, Opposites.LAST), []
    for step, control in [(rig.press, each) for each in (Key.A, Key.D, Pad.DPAD_LEFT)] + [
        (rig.release, Pad.DPAD_LEFT)
    ]:
        step(control, ticks=2)
        seen.append(rig[MOVE].direction)
    assert seen == [4, 6, 4, 6]
