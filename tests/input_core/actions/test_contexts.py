import pytest

import input_core as ic
from input_core import Action, Key, Pad
from tests.input_core.vocabulary import (
    AXIS_2D,
    CANCELED,
    COMPLETED,
    CONFIRM,
    FIRE,
    JUMP,
    LOOK,
    MOVE,
    STARTED,
    TRIGGERED,
    context,
    given,
)

GAME = context(JUMP, Key.SPACE).map(FIRE, Key.F).map(MOVE, ic.WASD)
MENU = context(CONFIRM, Key.SPACE, name="menu").map(LOOK, ic.WASD)


@pytest.mark.parametrize("passes", [False, True])
def test_a_higher_context_hides_the_same_control_unless_it_passes(rig, passes):
    rig.use(context(CONFIRM, Key.SPACE, passes=passes), priority=1)
    rig.use(GAME)
    rig.press(Key.SPACE, Key.F)
    assert [rig[each].pressed for each in (CONFIRM, JUMP, FIRE)] == [True, passes, True]


def test_a_change_made_in_a_callback_applies_after_the_tick(rig):
    rig.use(GAME)
    rig.player.handlers.pawn.on(JUMP, STARTED, lambda _: rig.player.remove_context(GAME))
    rig.press(Key.SPACE, Key.F, ticks=2)
    assert (rig.when(FIRE), rig.when(FIRE, CANCELED)) == ([0], [1])


def test_the_button_that_closes_a_menu_never_attacks(rig):
    rig.use(GAME)
    rig.use(MENU, priority=1)
    rig.press(Key.SPACE)
    rig.player.remove_context(MENU)
    rig.step(3)
    rig.release(Key.SPACE)
    rig.press(Key.SPACE)
    assert rig.when(JUMP) == [5]


def test_a_press_stays_with_the_context_that_took_it(rig):
    rig.use(GAME)
    rig.press(Key.SPACE)
    rig.use(MENU, priority=1)
    rig.step()
    rig.release(Key.SPACE)
    rig.press(Key.SPACE)
    assert (rig.when(JUMP), rig.when(JUMP, COMPLETED), rig.when(CONFIRM)) == ([0, 1], [2], [3])


@pytest.mark.parametrize(
    ("options", "carries"),
    [
        ({"type": AXIS_2D}, True),
        ({"carries_over": True}, True),
        ({"type": AXIS_2D, "carries_over": False}, False),
    ],
)
def test_what_is_held_carries_over_with_no_press_if_the_action_says_so(rig, options, carries):
    rig.press(Key.SPACE)
    held, edge = Action("held", **options), Action("edge", triggers=[ic.Pressed()], **options)
    rig.use(context(held, Key.SPACE).map(edge, Key.SPACE))
    rig.step()
    assert (rig[held].triggered, rig[held].pressed, rig.when(edge)) == (carries, False, [])


def pause(rig, during=lambda: None):
    game = rig.player.contexts[-1]
    rig.player.freeze(game)
    rig.step(10)
    during()
    rig.step(10)
    rig.player.freeze(game, False)


def test_a_frozen_timer_stops_and_goes_on(rig):
    charge = given(rig, triggers=[ic.Hold(0.5)])
    rig.press(Key.SPACE, ticks=10)
    pause(rig)
    rig.step(40)
    assert (rig.when(charge, STARTED), rig.when(charge)) == ([0], [30 + 20])


@pytest.mark.parametrize("again", [False, True], ids=["let go", "and pressed again"])
def test_what_was_let_go_in_a_freeze_is_cancelled_on_thawing(rig, again):
    shoot = given(rig, triggers=[ic.Released()])
    rig.press(Key.SPACE)
    pause(rig, lambda: (rig.keyboard.release(Key.SPACE), rig.keyboard.move(Key.SPACE, again)))
    rig.step()
    rig.release(Key.SPACE)
    assert (rig.when(shoot, CANCELED), rig.when(shoot)) == ([21], [])


def test_a_drifting_stick_does_not_cancel_a_walk_on_thawing(rig):
    move = given(rig, ic.DPAD, Pad.LEFT_STICK, type=AXIS_2D, modifiers=[ic.DeadZone()])
    rig.pad.move(Pad.LEFT_STICK, 0.05, 0)
    rig.press(Pad.DPAD_LEFT)
    pause(rig)
    rig.step()
    rig.expect(move, TRIGGERED)


def test_rebinding_in_a_pause_presses_nothing_afterwards(rig):
    jump = given(rig, ic.Slot("jump"), Key.SPACE)
    rig.player.bindings = ic.Bindings({"jump": Key.J})
    rig.press(Key.J, Key.SPACE)
    pause(rig, lambda: setattr(rig.player, "bindings", ic.Bindings({"jump": Key.K})))
    rig.step(2)
    assert rig.when(jump, STARTED) == [0] and len(rig.when(jump, CANCELED)) == 1


def test_a_logical_device_shows_part_of_a_pad_to_one_owner(rig):
    both = context(JUMP, Pad.SOUTH).map(LOOK, Pad.RIGHT_STICK)
    camera = rig.system.add_player(
        "camera", [ic.LogicalDevice("look", [Pad.RIGHT_STICK], of="pad1")]
    )
    camera.add_context(both)
    rig.pad.move(Pad.RIGHT_STICK, 1, 0)
    rig.press(Pad.SOUTH)
    assert camera[LOOK].value == (1, 0) and not camera[JUMP].triggered
