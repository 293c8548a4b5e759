import pytest

from game.flow.lessons import partner
from game.flow.lessons.course import course
from game.flow.practice.demonstration import LEAD_IN_TICKS
from game.storage.home import Home
from tests.people.training import InTraining, in_a_lesson

TITLES = [lesson.title for lesson in course()]


def copy_the_demonstration(player):
    """With the player's own hands, on their own device."""
    screen = player.screen
    for place, task in enumerate(screen.lesson.tasks):
        assert screen.place == place
        waits = task.partner in (partner.jumps_in, partner.throws, partner.shoots)
        player.until(lambda waits=waits: not waits or player.app.fight.phase_ticks >= LEAD_IN_TICKS)
        for direction, buttons in task.hands:
            if screen.praise is None:
                player.hold(direction, buttons)
        player.hold()
        player.until(lambda place=place: screen.place > place or player.screen is not screen)


def test_the_course_has_a_lesson_for_each_idea():
    """These names are in players' saved progress."""
    names = "first_steps move block chord sequence mash quarter_circle charge circle use"
    names += " anti_air one_button throw_break super combo"
    assert [lesson.name for lesson in course()] == names.split()


@pytest.mark.parametrize("title", TITLES)
def test_a_demonstration_completes_its_lesson_and_earns_the_player_nothing(title):
    player = in_a_lesson(title, settings={"p1.preset": "fightstick"})
    screen, done = player.screen, set()
    player.tool("show")
    for _ in range(2000):
        if not screen.is_demonstrating:
            break
        assert screen.complaint is None
        if screen.praise is not None:
            done.add(screen.place)
        player.wait(1)
    assert done == set(range(len(screen.lesson.tasks)))
    assert (player.screen.name, screen.place, screen.is_demonstrating) == ("lesson", 0, False)
    assert not player.app.progress


@pytest.mark.slow
@pytest.mark.parametrize("device", ["keys1", "pad"])
def test_the_whole_course_can_be_played_through_and_is_remembered(device, home):
    player = in_a_lesson(TITLES[0], device=device, home=Home(home))
    for following in [*(f"Next: {title}" for title in TITLES[1:]), "All lessons"]:
        copy_the_demonstration(player)
        assert player.screen.name == "lesson_finished"
        player.choose(following)
    assert player.screen.name == "lessons"
    assert InTraining(home=Home(home)).app.progress == {lesson.name for lesson in course()}


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_standing_still_passes_nothing(title):
    player = in_a_lesson(title)
    player.wait(400)
    assert (player.screen.place, player.screen.praise) == (0, None)


def test_a_press_takes_over_from_the_demonstration_where_the_player_was():
    player = in_a_lesson("Quarter circle")
    player.play("2 3 6P")
    player.until(lambda: player.screen.place == 1)
    player.pause()
    player.choose("Show me")
    player.until(lambda: player.screen.place == 2)
    player.events.clear()
    player.play("5P")
    assert (player.screen.place, player.screen.is_demonstrating) == (1, False)
    assert player.seen("move") == []


def test_starting_over_just_after_a_success_does_not_take_it_away():
    player = in_a_lesson("Quarter circle")
    player.play("2 3 6P")
    player.tool("reset")
    assert player.screen.place == 1


def test_holding_stands_in_for_mashing_for_a_player_who_chose_so():
    player = in_a_lesson("Mashing", settings={"p1.hold_to_mash": True})
    player.play("5P*30")
    assert player.screen.praise is not None


def test_a_folder_that_cannot_be_written_does_not_stop_the_course(tmp_path):
    (tmp_path / "file").touch()
    player = in_a_lesson("Charge", home=Home(tmp_path / "file" / "home"))
    copy_the_demonstration(player)
    assert player.app.progress == {"charge"}
    assert player.app.notices[-1].text.startswith("Not saved")
    player.choose("Next: Full circle")
    assert player.screen.lesson.name == "circle"


def at_task(duel, lesson, place):
    duel.setup(f"start lesson {lesson}")
    duel.step()
    screen = duel._run.app.screen
    screen.passed = place
    screen._begin(place)
    return screen


def test_repelling_too_soon_says_so_and_gives_the_meter_back(duel):
    screen = at_task(duel, "first_steps", 3)
    for _ in range(6):
        duel.p1.do("4SPECIAL")
        assert duel.p1.meter < 100
        duel.until(lambda: duel.p1.meter == 100, within=90)
        assert screen.complaint.text.startswith("Too soon") and screen.place == 3


def test_a_missed_jump_puts_both_back_on_their_marks(duel):
    screen = at_task(duel, "first_steps", 2)
    mark = duel.p1.x
    duel.p1.hold("6", 150)
    duel.until("p2 hit fireball")
    assert duel.p1.x != mark
    duel.until(lambda: duel.p1.x == mark, within=120)
    assert screen.complaint and screen.place == 2


def test_meter_that_was_spent_on_the_wrong_move_comes_back(duel):
    at_task(duel, "super", 1)
    duel.p1.do("K+H")
    assert duel.p1.meter < 100
    duel.until(lambda: duel.p1.meter == 100, within=90)
