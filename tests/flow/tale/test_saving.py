"""A tale is saved after each fight, and goes on after quitting or a crash."""

import shutil
import tomllib
from pathlib import Path

import pytest

from game.storage.home import Home
from game.storage.tale.saved import SAVED_TALE_FILE
from input_core import Pad
from tests.people import at_the_main_menu
from tests.people.tale import end_fight, open_chapter, skip_scene, tend_the_flame

GOLDEN = Path(__file__).parents[2] / "golden"


def in_a_fight(home, chapter=2, hero="ox", level="normal"):
    return skip_scene(open_chapter(at_the_main_menu(home), chapter, hero, level)).until("fight")


def continued(home):
    """The first game is never closed, so this is also what a crash leaves."""
    return at_the_main_menu(home).choose("The tale").tap(Pad.SOUTH)


def standing(journey):
    return journey.hero.name, journey.level, journey.place + 1, journey.continues


@pytest.mark.parametrize(("winner", "chapter", "continues"), [(0, 3, 0), (1, 2, 1)])
def test_a_tale_goes_on_after_a_fight_that_was_won_or_lost(home, winner, chapter, continues):
    before = end_fight(in_a_fight(home).wait(130), winner).screen.journey
    people = continued(home)
    assert people.screen.name == "scene"
    assert standing(people.screen.journey) == ("ox", "normal", chapter, continues)
    assert people.screen.journey.ticks_fought == before.ticks_fought > 120


def test_closing_the_window_in_the_last_ko_keeps_the_win(home):
    people = in_a_fight(home)
    people.app.fight.wins, people.app.fight.fighters[1].health = (1, 0), 0
    people.until("ko").app.quit()
    assert standing(continued(home).screen.journey) == ("ox", "normal", 3, 0)


@pytest.mark.parametrize(("phase", "continues"), [("intro", 0), ("fight", 1)])
def test_quitting_a_fight_that_has_begun_is_a_continue(home, phase, continues):
    people = skip_scene(open_chapter(at_the_main_menu(home), 2)).until(phase).wait(5)
    people.pause().choose("Quit the tale", "The tale", "Continue")
    assert standing(people.screen.journey) == ("crane", "easy", 2, continues)
    assert standing(continued(home).screen.journey) == ("crane", "easy", 2, continues)


@pytest.mark.slow
def test_the_interludes_meter_is_kept(home):
    tend_the_flame(skip_scene(open_chapter(at_the_main_menu(home), 4)))
    assert skip_scene(continued(home)).app.fight.fighters[0].meter == 100


def test_an_eased_rival_stays_eased(home):
    end_fight(in_a_fight(home, 6, level="easy"), winner=1).choose("Ease this rival").app.quit()
    assert skip_scene(continued(home)).screen.cpus == {1: "easy"}


def test_a_tale_that_has_ended_is_no_longer_offered(home):
    end_fight(in_a_fight(home, 6), winner=0)
    assert skip_scene(continued(home)).screen.name == "the_end"
    assert at_the_main_menu(home).choose("The tale").screen.name == "select"


def test_a_new_tale_replaces_the_saved_one_only_at_its_first_fight(home):
    end_fight(in_a_fight(home), winner=0)
    people = at_the_main_menu(home).choose("The tale", "New tale", "Begin")
    assert Home(home).load(SAVED_TALE_FILE).fighter == "ox"
    end_fight(skip_scene(people), winner=0)
    assert standing(continued(home).screen.journey) == ("crane", "easy", 2, 0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("tiger", "heron", "'heron', is missing"),
        ("= 6", "= 60", "chapter"),
        ("hard", "x", "level"),
    ],
)
def test_a_tale_that_cannot_go_on_says_why_and_is_kept(home, old, new, cause):
    home.mkdir()
    text = (GOLDEN / "saved-tale-1.toml").read_text().replace(old, new)
    (home / "saved-tale.toml").write_text(text)
    people = continued(home)
    assert people.screen.name == "saved_tale" and cause in people.row.help
    assert (home / "saved-tale.toml").read_text() == text


def test_what_a_later_release_put_in_the_file_outlives_a_save(home):
    home.mkdir()
    text = (GOLDEN / "saved-tale-1.toml").read_text() + "lives = 3\n[medals]\ngold = 1\n"
    (home / "saved-tale.toml").write_text(text)
    end_fight(skip_scene(continued(home)), winner=0)
    saved = tomllib.loads((home / "saved-tale.toml").read_text())
    assert (saved["tale"]["chapter"], saved["tale"]["lives"], saved["medals"]) == (
        7,
        3,
        {"gold": 1},
    )


def test_the_first_version_of_the_file_opens_whole(home):
    home.mkdir()
    shutil.copy(GOLDEN / "saved-tale-1.toml", home / "saved-tale.toml")
    journey = continued(home).screen.journey
    assert standing(journey) == ("tiger", "hard", 6, 2)
    assert (journey.is_eased, journey.ticks_fought, journey.meter) == (True, 14_400, 80)
