"""The dojo and the lessons."""

from input_core import Key, Pad
from tests.window.tour.stops import stop


@stop
def dojo_select(people):
    people.join(people.one)
    people.choose("Dojo")
    people.wait(90)


@stop
def dojo_settings(people):
    dojo_select(people)
    people.choose("Begin")
    people.tap(Pad.START)
    people.choose("Dojo settings", "Boxes")
    people.go_to("Start")
    people.tap(Pad.DPAD_RIGHT)
    people.go_to("Dummy")
    people.tap(*[Pad.DPAD_RIGHT] * 4)


@stop
def dojo(people):
    dojo_settings(people)
    people.choose("Props", "Resume")
    people.roll("2365555", Pad.WEST)
    people.wait(60)


@stop
def dojo_frame_meter(people):
    dojo_select(people)
    people.choose("Begin").tap(Pad.START).choose("Dojo settings").tap(*[Pad.DPAD_LEFT] * 3)
    people.choose("Start", "Resume").wait(5).tap(Pad.NORTH).wait(100)


@stop
def dojo_stepping(people):
    dojo_settings(people)
    people.choose("Start", "Resume")
    for button in (Pad.WEST, Pad.SOUTH, Pad.WEST):
        people.tap(button)
        people.wait(4)
    people.until(lambda: people.app.fight.fighters[0].combo_hits == 3)
    people.tap(Key.DIGIT_2)
    people.roll("236", Pad.WEST)


@stop
def dojo_recording(people):
    people.join(Key.F)
    people.choose("Dojo", "Begin")
    people.tap(Key.DIGIT_4, Key.DIGIT_3, Key.A, Key.S, Key.G)
    people.keys.press(Key.F, Key.G, Key.R)
    people.wait(20)


@stop
def lessons(people):
    people.app.progress = frozenset({"move", "block", "mash"})
    people.join(people.one)
    people.choose("Lessons")
    people.go_to("Quarter circle")


@stop
def lesson(people):
    people.join(people.one)
    people.choose("Lessons", "Charge")
    people.roll("4" * 15 + "6", Pad.WEST)
    people.wait(8)


@stop
def lesson_on_keys(people):
    people.join(Key.F)
    people.choose("Lessons", "Quarter circle")
    people.tap(Key.DIGIT_1)
    people.wait(60)


@stop
def lesson_praise(people):
    people.join(Key.F)
    people.choose("Lessons", "Full circle")
    people.tap(Key.D, Key.S, Key.A, Key.W, Key.F)
    people.wait(24)


@stop
def lesson_blocking(people):
    people.join(Key.F)
    people.choose("Lessons", "Blocking")
    people.until(lambda: people.app.screen.complaint)
    people.wait(6)


@stop
def lesson_props(people):
    people.join(people.one)
    people.choose("Lessons", "Using props")
    people.wait(6)


@stop
def lesson_finished(people):
    people.join(people.one)
    people.choose("Lessons", "Mashing")
    for _ in range(2):
        people.tap(*[Pad.WEST] * 5)
        people.wait(130)


@stop
def lesson_from_the_right(people):
    lesson_on_keys(people)
    people.until(lambda: people.app.screen.place == 1)
    people.wait(44)


@stop
def later_lessons(people):
    lessons(people)
    people.go_to("A first combo")


@stop
def lesson_meter(people):
    people.join(Key.F)
    people.choose("Lessons", "Meter and supers")
    people.wait(6)


@stop
def lesson_repel(people):
    people.join(Key.F)
    people.choose("Lessons", "First steps")
    people.app.screen.passed = 3
    people.tap(Key.DIGIT_2)
    people.wait(20)


@stop
def trials(people):
    people.app.progress = frozenset({"trial:crane:1", "trial:crane:3"})
    people.join(people.one)
    people.choose("Trials")
    people.go_to("Jump in")


@stop
def trial_shown(people):
    trials(people)
    people.choose("Jump in").until("trial")
    people.tap(Key.DIGIT_1)
    people.wait(145)


@stop
def trial_dropped(people):
    trials(people)
    people.choose("Heavy to uppercut").until("trial")
    people.play("5H 5*50 5P")
    people.until(lambda: people.app.screen.verdict)
    people.wait(8)


@stop
def trial_finished(people):
    trials(people)
    people.choose("Smash").until("trial")
    people.play("5H*31")
    people.until("trial_finished")
    people.wait(60)
