"""Somebody who taps confirm until something happens always moves on, and loses nothing."""

from random import Random

import pytest

from game.flow.app import App
from game.flow.app_state import ENTRANCE_TICKS
from game.scripting.play.rules import Rules
from game.storage.home import Home
from input_core import Pad
from tests.flow.routes import ROUTES
from tests.people.people import People
from tests.people.tale import open_chapter

AFTER_PLAY = ("results", "defeat", "challenge", "challenge_again", "lesson_finished", "the_end")
# These lead nowhere: they show settings, or what is played for as long as the player likes.
ENDS = (
    "options",
    "rebind",
    "options_in_a_match",
    "dojo_settings",
    "lab",
    "replay",
    "dojo",
    "lesson",
    "trial",
)
WAITS_FOR_THE_OTHER = ("versus_select", "the_others_pause")
TAKES_TIME = ("fight", "interlude")


class Impatient(People):
    """The rules that `explore` checks are checked on each of their ticks."""

    def __init__(self, app):
        self.rules = Rules(app)
        super().__init__(app)

    def tick(self, events):
        super().tick(events)
        self.rules.check(self.app.now, events)
        assert self.rules.broken is None


def tap_until(people, random, is_done, most_ticks):
    slowest, give_up = random.choice((4, 20, 130)), people.app.now + most_ticks
    while not is_done():
        assert people.app.now < give_up, f"stuck at {people.screen.name}"
        people.press(Pad.SOUTH, random.randint(1, 9)).release(Pad.SOUTH, random.randint(1, slowest))


def test_an_entrance_is_under_a_second():
    assert ENTRANCE_TICKS < 60


@pytest.mark.parametrize("name", AFTER_PLAY)
def test_the_first_press_after_an_entrance_counts_however_much_came_before(name, home):
    people = ROUTES[name](home)
    screen = people.screen
    while screen.age < ENTRANCE_TICKS - 6:
        people.tap(Pad.DPAD_DOWN, Pad.SOUTH, Pad.EAST)
    assert people.until(lambda: screen.age == ENTRANCE_TICKS).screen is screen
    assert screen.menu.chosen == 0
    assert people.press(Pad.SOUTH).screen is not screen


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 8), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", sorted({*ROUTES} - {*ENDS, *WAITS_FOR_THE_OTHER, *TAKES_TIME}))
def test_tapping_confirm_leaves_every_screen_that_leads_somewhere(name, seeds, tmp_path):
    for seed in seeds:
        people = ROUTES[name](tmp_path / str(seed))
        screen, settings = people.screen, people.app.settings

        def has_moved_on(people=people, screen=screen):
            return people.screen is not screen or screen.name == "fight"

        tap_until(people, Random(seed), has_moved_on, 1500)
        assert people.app.settings == settings


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_tapping_confirm_from_launch_plays_match_after_match(seed, home):
    people = Impatient(App(Home(home), seed))
    people.app.change_setting("rounds_to_win", 1)
    people.app.change_setting("clock", 30)
    tap_until(people, Random(seed), lambda: len([*home.rglob("*.replay")]) == 3, 9000)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_tapping_confirm_goes_through_the_tale_and_its_continues(seed, home):
    people, random = open_chapter(Impatient(App(Home(home), seed)), level="normal"), Random(seed)
    journey, seen = people.screen.journey, set()

    def has_ended():
        seen.add(people.screen.name)
        if people.screen.name == "fight":  # each fight is lost once, and then won
            wins = journey.continues > journey.fights_won
            people.app.fight.fighters[wins].health = 0
        return people.screen.name == "the_end"

    tap_until(people, random, has_ended, 40_000)
    assert (journey.level, journey.continues) == ("normal", 5)
    assert seen >= {"scene", "interlude", "fight"}
