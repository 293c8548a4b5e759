import pytest

from game.flow.lab.experiment import SPAN
from input_core import Family, Key, Mouse, Pad
from tests.flow.at_the_desk import Person
from tests.flow.lab.student import Student, events, fired

TITLES = ["Stick", "Triggers", "Chords", "Contexts", "Gestures"]


@pytest.mark.parametrize(
    ("previous", "following"), [(Key.Q, Key.E), (Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER)]
)
def test_the_pages_go_round(previous, following):
    student = Student()
    student.tap(previous)
    for title in TITLES:
        student.tap(following)
        assert student.page.title == title


@pytest.mark.parametrize("back", [Key.ESCAPE, Pad.EAST, Mouse.RIGHT])
def test_leaving_goes_back_one_screen_and_leaves_nothing_behind(back):
    person = Person()
    hooks, settings = list(person.app.input.hooks), person.app.settings
    person.choose("Input lab")
    person.tap(Key.DOWN, Key.RIGHT, back)
    assert (person.screen.name, person.app.input.hooks) == ("menu", hooks)
    assert person.app.settings == settings


def test_a_pad_plugged_in_here_works_and_takes_no_seat():
    student = Student("Triggers")
    pad = student.devices.add_pad("pad2", Family.PLAYSTATION)
    pad.press(Pad.WEST)
    student.wait(3)
    assert fired(student.lane("Down"), 3) == [0, 1, 2]
    assert (student.lab.panel.family, student.app.seating.device(1)) == (Family.PLAYSTATION, None)


@pytest.mark.parametrize("control", [Pad.WEST, Key.F])
def test_a_lost_pad_or_focus_cancels_what_it_held(control):
    student = Student("Triggers")
    student.hold(control, 3)
    student.pad.unplug() if control is Pad.WEST else student.devices.focus(False)
    student.wait(2)
    assert events(student.lane("Down")) == ["started", "canceled"]
    assert student.screen is student.lab


def test_the_timeline_scrolls_until_it_is_frozen():
    student = Student("Triggers")
    student.tap(Key.F, Key.SPACE)
    student.wait(SPAN)
    assert fired(student.lane("Pressed"))
    student.tap(Key.SPACE)
    student.wait(SPAN)
    assert not fired(student.lane("Pressed"))


def test_a_figure_stops_at_its_end_and_a_choice_goes_round():
    student = Student(dead_zone="0.05")
    student.tap(Key.LEFT, Key.LEFT)
    student.point_at("Shape")
    student.tap(Key.LEFT)
    assert (student.page.dead_zone.words, student.page.shape.words) == ("0.00", "One way")


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_the_library_accepts_every_position_of_every_knob(title):
    student = Student(title)
    student.show_me(0)
    for knob in student.page.knobs:
        student.point_at(knob.label)
        seen = set()
        for key in (Key.RIGHT, Key.LEFT):  # it ends at its least, for the next to be tried with
            for _ in knob._choices:
                student.tap(key)
                seen.add(knob.words)
        assert seen == set(knob._choices)
