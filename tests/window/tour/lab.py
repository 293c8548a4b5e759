"""The pages of the input lab."""

from input_core import Key, Pad
from tests.window.tour.visitor import stop


def _lab(v, page, ticks):
    v.join(v.one)
    v.choose("Input lab")
    v.tap(v.one, *[Pad.RIGHT_SHOULDER] * page, Pad.SOUTH)
    v.wait(ticks)


@stop
def lab_stick(v):
    _lab(v, 0, 68)


@stop
def lab_worn_stick(v):
    _lab(v, 0, 0)
    v.tap(v.keys, Key.DOWN, Key.DOWN, *[Key.RIGHT] * 3, Key.DOWN, Key.DOWN, Key.RIGHT)
    v.wait(78)


@stop
def lab_triggers(v):
    _lab(v, 1, 100)
    v.tap(v.keys, Key.DOWN)
    v.keys.press(Key.F)
    v.wait(18)


@stop
def lab_chords(v):
    _lab(v, 2, 40)


@stop
def lab_contexts(v):
    _lab(v, 3, 40)
    v.tap(v.one, Pad.DPAD_DOWN, Pad.DPAD_DOWN, Pad.DPAD_LEFT)
    v.one.press(Pad.NORTH)
    v.wait(30)
    v.one.release(Pad.NORTH)
    v.tap(v.one, Pad.DPAD_RIGHT)
    v.one.press(Pad.WEST)
    v.wait(30)


@stop
def lab_frozen(v):
    _lab(v, 1, 114)
    v.tap(v.one, Pad.START)


@stop
def lab_contexts_untouched(v):
    v.join(Key.F)
    v.choose("Input lab")
    v.tap(v.keys, Key.Q, Key.Q)


@stop
def lab_gestures(v):
    _lab(v, 4, 208)


@stop
def lab_gestures_untouched(v):
    v.join(Key.F)
    v.choose("Input lab")
    v.tap(v.keys, Key.Q)
