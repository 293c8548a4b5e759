"""On every screen, an unplug or a lost focus returns the player to where they were."""

import pytest

from game.flow.screens.reconnect import COUNTDOWN_TICKS
from input_core import Pad
from tests.flow.routes import ROUTES

RUNNING = ("intro", "fight", "dojo", "lesson", "trial", "interlude")


def where(people):
    """Each screen, with its cursors, and the state of any match that people are playing."""
    app = people.app
    menus = [getattr(each, "menus", [getattr(each, "menu", None)]) for each in app.screens]
    cursors = [menu.chosen for each in menus for menu in each if menu]
    is_live = app.match and app.match.is_live
    seats = [app.seating.device(seat) for seat in (0, 1)]
    return [*app.screens], cursors, seats, is_live and app.fight.state_hash()


@pytest.mark.parametrize("name", ROUTES)
def test_pads_that_sleep_and_wake(name, home):
    people = ROUTES[name](home)
    before, screens = where(people), set()
    pads = [pad for pad in people.pads if people.app.seating.is_seated(pad.name)]
    for pad in pads:
        pad.unplug()
    people.wait(100)
    for pad in pads:
        pad.plug()
        people.wait(10).press(Pad.SOUTH, on=pad)
    for _ in range(COUNTDOWN_TICKS):
        if people.screen is not before[0][-1]:
            screens.add(people.screen.name)
            people.wait()
    assert where(people) == before
    assert screens == ({"countdown"} if name in RUNNING else set())


@pytest.mark.parametrize("name", ROUTES)
def test_a_lost_focus(name, home):
    people = ROUTES[name](home)
    before = where(people)
    for focused in (False, True):
        people.backend.focus(focused)
        people.wait(100)
    if name in (*RUNNING, "scene"):
        assert people.screen.name == "pause"
        people.press(Pad.START)
    assert where(people) == before


def test_a_replay_waits_while_the_window_has_no_focus(home):
    people = ROUTES["replay"](home)
    position = people.screen.position
    people.backend.focus(False)
    assert people.wait(100).screen.position == position


def test_resuming_with_a_seat_still_empty_waits_for_it(home):
    people = ROUTES["pause"](home)
    frozen = people.app.fight.state_hash()
    people.two.unplug()
    assert people.wait(5).choose("Resume").wait(100).screen.name == "reconnect"
    assert people.app.fight.state_hash() == frozen


def test_a_paused_match_is_still_paused_after_the_other_pad_comes_back(duel):
    duel.send("pad2 tap start")
    for line in ("pad1 unplug", "pad1 plug", "pad1 tap south", "pad1 tap south"):
        duel.step(30)
        duel.send(line)
    duel.step(200)
    assert (duel.p1.device, duel.screen) == ("pad1", "pause")
