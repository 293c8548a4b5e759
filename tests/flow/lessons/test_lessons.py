import pytest

from game.flow.input.menu_guard import REST_TICKS
from game.flow.lessons.course import course
from game.storage.home import Home
from tests.flow.dojo.pupil import Pupil, in_a_lesson

TITLES = [lesson.title for lesson in course()]


def copy_the_demonstration(pupil):
    """With the player's own hands, on their own device."""
    screen = pupil.screen
    for place, task in enumerate(screen.lesson.tasks):
        assert screen.place == place
        for direction, buttons in task.hands:
            if screen.praise is None:
                pupil.hold(direction, buttons)
        pupil.hold()
        pupil.until(lambda place=place: screen.place > place or pupil.screen is not screen)


def test_the_course_has_a_lesson_for_each_idea():
    """These names are in players' saved progress."""
    names = "move block chord sequence mash quarter_circle charge circle use"
    assert [lesson.name for lesson in course()] == names.split()


@pytest.mark.parametrize("title", TITLES)
def test_a_demonstration_completes_its_lesson_and_earns_the_player_nothing(title):
    pupil = in_a_lesson(title, settings={"p1.preset": "fightstick"})
    screen, done = pupil.screen, set()
    pupil.tool("show")
    for _ in range(2000):
        if not screen.is_demonstrating:
            break
        assert screen.complaint is None
        if screen.praise is not None:
            done.add(screen.place)
        pupil.wait(1)
    assert done == set(range(len(screen.lesson.tasks)))
    assert (pupil.screen.name, screen.place, screen.is_demonstrating) == ("lesson", 0, False)
    assert not pupil.app.progress


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keys1", "pad"])
def test_the_whole_course_can_be_played_through_and_is_remembered(device, home):
    pupil = in_a_lesson(TITLES[0], device=device, home=Home(home))
    for following in [*(f"Next: {title}" for title in TITLES[1:]), "All lessons"]:
        copy_the_demonstration(pupil)
        assert pupil.screen.name == "lesson_finished"
        pupil.wait(REST_TICKS)
        pupil.choose(following)
    assert pupil.screen.name == "lessons"
    assert Pupil(home=Home(home)).app.progress == {lesson.name for lesson in course()}


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_standing_still_passes_nothing(title):
    pupil = in_a_lesson(title)
    pupil.wait(400)
    assert (pupil.screen.place, pupil.screen.praise) == (0, None)


def test_a_press_takes_over_from_the_demonstration_where_the_player_was():
    pupil = in_a_lesson("Quarter circle")
    pupil.play("2 3 6P")
    pupil.until(lambda: pupil.screen.place == 1)
    pupil.pause()
    pupil.choose("Show me")
    pupil.until(lambda: pupil.screen.place == 2)
    pupil.events.clear()
    pupil.play("5P")
    assert (pupil.screen.place, pupil.screen.is_demonstrating) == (1, False)
    assert pupil.seen("move") == []


def test_starting_over_just_after_a_success_does_not_take_it_away():
    pupil = in_a_lesson("Quarter circle")
    pupil.play("2 3 6P")
    pupil.tool("reset")
    assert pupil.screen.place == 1


def test_holding_stands_in_for_mashing_for_a_player_who_chose_so():
    pupil = in_a_lesson("Mashing", settings={"p1.hold_to_mash": True})
    pupil.play("5P*30")
    assert pupil.screen.praise is not None


def test_a_folder_that_cannot_be_written_does_not_stop_the_course(tmp_path):
    (tmp_path / "file").touch()
    pupil = in_a_lesson("Charge", home=Home(tmp_path / "file" / "home"))
    copy_the_demonstration(pupil)
    assert pupil.app.progress == {"charge"}
    assert pupil.app.notices[-1].text.startswith("Not saved")
    pupil.wait(REST_TICKS)
    pupil.choose("Next: Full circle")
    assert pupil.screen.lesson.name == "circle"
