"""Every way of losing a control is a cancel, and no way of getting it back is a press."""

import pytest

import input_core as ic
from input_core import Action, Key, Pad
from tests.input_core.vocabulary import (
    AXIS_2D,
    CANCELED,
    COMPLETED,
    STARTED,
    TRIGGERED,
    context,
    given,
)

WAYS = {
    "focus": lambda rig: rig.focus(False),
    "unplug": lambda rig: rig.pad.unplug(),
    "replug": lambda rig: (rig.pad.unplug(), rig.pad.plug()),
    "rebind": lambda rig: setattr(rig.player, "bindings", ic.Bindings({"it": Pad.NORTH})),
    "lock": lambda rig: rig.player.lock("cutscene"),
    "mask": lambda rig: rig.system.mask("cutscene", "pad1"),
    "context": lambda rig: rig.player.remove_context(*rig.player.contexts),
}
each_way = pytest.mark.parametrize("lose", WAYS.values(), ids=WAYS)


def mapped(rig, trigger, where):
    """On a slot and on a key too, so that losing the pad leaves the action a control."""
    action = Action("action", triggers=[trigger] if where == "action" else [])
    rig.player.bindings = ic.Bindings({"it": Pad.SOUTH})
    rig.use(
        context(action, ic.Slot("it"), Key.SPACE, triggers=[] if action.triggers else [trigger])
    )
    return action


@each_way
@pytest.mark.parametrize("where", ["action", "mapping"])
@pytest.mark.parametrize("trigger", [ic.Released(), ic.Tap(), ic.HoldAndRelease(0)], ids=type)
def test_a_cancel_is_not_a_release(rig, lose, trigger, where):
    action = mapped(rig, trigger, where)
    rig.press(Pad.SOUTH, ticks=2)
    lose(rig)
    rig.step(2)
    rig.release(Pad.SOUTH, ticks=2)
    assert (rig.when(action, CANCELED), rig.when(action, TRIGGERED)) == ([2], [])


@each_way
@pytest.mark.parametrize("where", ["action", "mapping"])
def test_what_runs_on_with_nothing_held_is_cancelled_too(rig, lose, where):
    crouch = mapped(rig, ic.Toggle(), where)
    rig.tap(Pad.SOUTH)
    lose(rig)
    rig.step()
    rig.expect(crouch, CANCELED)


def test_a_cancel_clears_the_filters(rig):
    look = given(rig, Pad.RIGHT_STICK, type=AXIS_2D, modifiers=[ic.Smooth(samples=10)])
    rig.move(Pad.RIGHT_STICK, 1, 0, ticks=10)
    with rig.player.lock("cutscene"):
        rig.move(Pad.RIGHT_STICK, 0, 1)
    rig.step()
    assert rig[look].value == (0, 0.1)


def test_losing_and_regaining_the_focus_in_one_tick_is_still_a_cancel(rig):
    shoot = given(rig, triggers=[ic.Released()])
    rig.press(Key.SPACE)
    rig.focus(False)
    rig.focus(True)
    rig.step()
    rig.expect(shoot, CANCELED)
    rig.press(Key.SPACE)
    rig.expect(shoot, STARTED)


def test_a_stick_barely_pushed_is_cancelled_while_another_pad_stays(rig):
    move = given(rig, Pad.LEFT_STICK, type=AXIS_2D)
    rig.add_pad("pad2")
    rig.move(Pad.LEFT_STICK, 0.25, 0, ticks=2)
    with rig.system.mask("test", "pad1"):
        rig.step()
    rig.step()
    assert [rig.when(move, event) for event in (CANCELED, COMPLETED, STARTED)] == [[2], [], [0, 3]]


def test_an_idle_pad_leaving_cancels_nothing(rig):
    crouch = given(rig, Key.C, Pad.EAST, triggers=[ic.Toggle()])
    pad = rig.pad
    rig.tap(Key.C)
    pad.unplug()
    rig.step()
    rig.expect(crouch, TRIGGERED)
