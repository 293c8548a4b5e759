"""The pages of the input lab."""

from itertools import pairwise

from game.flow.lab.screen import Lab
from game.flow.lag import FrameTimes
from input_core import Key, Pad
from tests.view.simulated_display import WAITS, Machine
from tests.window.tour.stops import stop


def _lab(people, page, ticks):
    people.join(people.one)
    people.choose("Tools", "Input lab")
    people.tap(*[Pad.RIGHT_SHOULDER] * page, Pad.SOUTH)
    people.wait(ticks)


def _open(people, page):
    people.app.open(Lab(people.app, page))


@stop
def lab_stick(people):
    _lab(people, 0, 68)


@stop
def lab_worn_stick(people):
    _lab(people, 0, 0)
    people.tap(Key.DOWN, *[Key.RIGHT] * 3, Key.DOWN, Key.DOWN, Key.RIGHT)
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
def lab_contexts_shown(people):
    _lab(people, 3, 80)


@stop
def lab_contexts_all_frozen(people):
    """The longest lines of code, and the most that the inspector says."""
    _open(people, "contexts")
    people.tap(Key.DOWN, Key.LEFT, *[Key.DOWN, Key.RIGHT] * 3, Key.F)


@stop
def lab_last_try(people):
    _lab(people, 1, 400)


@stop
def lab_untouched(people):
    """Each page with no seat taken, and the help of each of its rows."""
    _open(people, "stick")
    for _ in people.screen.pages:
        for _ in people.screen.menu.rows:
            people.tap(Key.DOWN).wait(3)
        people.tap(Key.E)


@stop
def lab_use(people):
    _lab(people, 5, 280)


@stop
def lab_seats(people):
    _lab(people, 6, 240)


@stop
def lab_gestures(people):
    _lab(people, 4, 208)


@stop
def lab_lag(people):
    """With the frames of a modelled machine, one of which is slow."""
    machine, lag = Machine(59.94, WAITS).play(3), people.app.lag
    frames = machine.play(3).frames[:]
    machine.work = 0.012, 0.012
    frames += machine.play(0.001).frames
    machine.work = 0.003, 0.005
    for before, frame in pairwise(frames + machine.play(1).frames):
        sleep = max(0, frame.polled_at - before.refresh / 59.94)
        work, wait = frame.drawn_at - frame.polled_at, frame.refresh / 59.94 - frame.drawn_at
        lag.add(FrameTimes(sleep, 0.0002, work - 0.0002, wait, frame.ticks))
    lag.hertz, lag.is_locked, lag.driver = 59.94, True, "A modelled driver"
    _lab(people, 7, 1)
