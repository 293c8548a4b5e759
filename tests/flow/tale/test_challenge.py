"""A second player interrupts the tale, which then goes on exactly where it was."""

import pytest

from input_core import Key, Pad
from tests.people import People
from tests.people.tale import end_fight, open_chapter, rest, skip_scene


@pytest.fixture
def people():
    """Challenged in mid-fight."""
    people = skip_scene(open_chapter(People())).until("fight").wait(90)
    people.bout = people.screen
    people.join(people.two)
    people.state = people.app.fight.state_hash()
    return rest(people)


def assert_the_tale_goes_on(people):
    people.until(lambda: people.screen is people.bout)
    assert people.app.fight.state_hash() == people.state
    assert (people.app.seating.device(1), people.bout.journey.continues) == (None, 0)
    assert people.wait(5).screen is people.bout


@pytest.mark.parametrize("winner", [0, 1])
def test_the_challenger_picks_a_fighter_and_the_match_is_scored(people, winner):
    people.tap(Pad.DPAD_RIGHT, Pad.SOUTH, on=people.two)
    assert people.app.match.sides == (0, 1)
    assert [each.name for each in people.app.fight.setup.fighters] == ["crane", "tiger"]
    assert end_fight(people, winner).screen.score[winner] == 1
    assert_the_tale_goes_on(rest(people).choose("Back to the tale"))


def test_a_stray_press_is_undone_by_escape(people):
    assert_the_tale_goes_on(people.tap(Key.ESCAPE))


def test_the_challenge_can_be_left_from_its_pause_menu(people):
    assert_the_tale_goes_on(people.choose("Fight").wait(5).pause().choose("Back to the tale"))


def test_a_challenger_whose_pad_goes_can_be_left_behind(people):
    people.two.unplug()
    assert_the_tale_goes_on(people.wait(5).choose("Back to the tale"))


@pytest.mark.parametrize("lost", [0, 1])
def test_giving_up_on_a_pad_in_the_challenge_keeps_the_tale(people, lost):
    people.choose("Fight").wait(5).pads[lost].unplug()
    people.wait(5).tap(Key.ESCAPE, Key.DOWN).press(Key.ENTER, 50).release(Key.ENTER)
    if lost == 0:
        assert people.wait(200).screen.name == "reconnect"
        people.join(people.two)
    assert_the_tale_goes_on(people)


def test_a_scene_can_be_challenged_from_the_keyboard():
    assert open_chapter(People()).join(Key.K).screen.name == "challenge"


def test_under_the_pause_menu_a_press_changes_the_heros_device():
    people = open_chapter(People()).pause().wait(10).join(Key.K)
    assert [people.app.seating.device(seat) for seat in (0, 1)] == ["keys2", None]
