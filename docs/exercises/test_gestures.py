from gestures import cheats, secret

from input_core import Pad

CODE = [Pad.SOUTH, Pad.EAST, Pad.SOUTH, Pad.DPAD_LEFT, Pad.DPAD_RIGHT, Pad.DPAD_LEFT]


def fires(rig, controls, ticks_apart):
    rig.use(cheats)
    for control in controls:
        rig.press(control)
        rig.release(control, ticks=ticks_apart - 1)
    return rig.when(secret)


def test_it_fires_on_the_last_press(input_rig):
    assert fires(input_rig, CODE, ticks_apart=4) == [20]


def test_each_step_may_take_20_ticks(input_rig):
    assert fires(input_rig, CODE, ticks_apart=20) == [100]


def test_21_ticks_is_too_slow(input_rig):
    assert fires(input_rig, CODE, ticks_apart=21) == []


def test_a_false_start_does_no_harm(input_rig):
    assert fires(input_rig, [Pad.SOUTH, *CODE], ticks_apart=4) == [24]
