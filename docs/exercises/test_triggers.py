from triggers import gun, reload, swap

from input_core import Pad


def test_the_longest_tap_reloads_as_it_ends(input_rig):
    input_rig.use(gun)
    input_rig.tap(Pad.WEST, ticks=17)
    assert (input_rig.when(reload), input_rig.when(swap)) == ([17], [])


def test_a_hold_swaps_once_as_soon_as_the_time_is_up(input_rig):
    input_rig.use(gun)
    input_rig.tap(Pad.WEST, ticks=60)
    assert (input_rig.when(reload), input_rig.when(swap)) == ([], [18])


def test_a_loose_cable_does_neither(input_rig):
    input_rig.use(gun)
    input_rig.press(Pad.WEST, ticks=3)
    input_rig.pad.unplug()
    input_rig.step(30)
    assert (input_rig.when(reload), input_rig.when(swap)) == ([], [])
