"""The pages of the input lab."""

from input_core import Key, Pad
from tests.window.tour.stops import stop


def _lab(people, page, ticks):
    people.join(people.one)
    people.choose("Input lab")
    people.tap(*[Pad.RIGHT_SHOULDER] * page, Pad.SOUTH)
    people.wait(ticks)


@stop
def lab_stick(people):
    _lab(people, 0, 68)


@stop
def lab_worn_stick(people):
    _lab(people, 0, 0)
    people.tap(Key.DOWN, Key.DOWN, *[Key.RIGHT] * 3, Key.DOWN, Key.DOWN, Key.RIGHT)
    people.wait(78)


@stop
def lab_triggers(people):
    _lab(people, 1, 100)
    people.tap(Key.DOWN)
    people.keys.press(Key.F)
    people.wait(18)


@stop
def lab_chords(people):
    _lab(people, 2, 40)


@stop
def lab_contexts(people):
    _lab(people, 3, 40)
    people.tap(Pad.DPAD_DOWN, Pad.DPAD_DOWN, Pad.DPAD_LEFT)
    people.one.press(Pad.NORTH)
    people.wait(30)
    people.one.release(Pad.NORTH)
    people.tap(Pad.DPAD_RIGHT)
    people.one.press(Pad.WEST)
    people.wait(30)


@stop
def lab_frozen(people):
    _lab(people, 1, 114)
    people.tap(Pad.START)


@stop
def lab_contexts_untouched(people):
    people.join(Key.F)
    people.choose("Input lab")
    people.tap(Key.Q, Key.Q)


@stop
def lab_gestures(people):
    _lab(people, 4, 208)


@stop
def lab_gestures_untouched(people):
    people.join(Key.F)
    people.choose("Input lab")
    people.tap(Key.Q)
