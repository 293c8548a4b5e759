"""From the title to a rematch, and what may interrupt it."""

import pytest

from game.flow.screens.demo import Demo
from game.flow.screens.reconnect import COUNTDOWN_TICKS
from game.flow.title import IDLE_TICKS
from input_core import Key, Pad
from tests.people import People


def screens(duel):
    return [entry.value for entry in duel.trace if entry.kind == "screen"]


def play_until(duel, screen, each_time=lambda: None):
    while duel.screen != screen:
        assert duel.tick < 10_000, screens(duel)
        each_time()
        duel.step()


def test_a_pad_and_a_keyboard_play_a_best_of_three_and_ask_for_a_rematch(duel):
    def attack():
        if duel.screen == "fight":
            duel.p1.hold("6", ticks=20)
            duel.p1.do("P+K")

    duel.setup("start title")
    duel.send("pad1 plug")
    for line in ("pad1 tap south", "keyboard tap k", "pad1 tap south"):
        duel.send(line)
        duel.step(20)
    duel.send("pad1 tap start", "keyboard tap k")
    assert (duel.p1.device, duel.p2.device) == ("pad1", "keys2")
    play_until(duel, "results", attack)
    duel.step(60)
    duel.send("keyboard tap k")
    play_until(duel, "fight")
    rounds = ["intro", "fight", "ko"] * 2
    assert screens(duel) == ["title", "menu", "select", *rounds, "results", "intro", "fight"]
    assert duel.p2.health == 1000


@pytest.mark.parametrize("cutscene", ["intro", "ko"])
@pytest.mark.parametrize(
    ("away", "screen", "back"),
    [
        ("pad2 tap start", "pause", ["pad2 tap start"]),
        ("window blur", "pause", ["window focus", "pad1 tap south"]),
        ("pad1 unplug", "reconnect", ["pad1 plug", "pad1 tap west"]),
        ("pad1 unplug", "reconnect", ["keyboard tap f"]),
    ],
)
def test_an_interrupted_cutscene_still_gives_control_back(duel, cutscene, away, screen, back):
    if cutscene == "ko":
        duel.setup("distance close", "health 1000 1")
        duel.p1.do("P")
    else:
        duel.setup("start intro")
    duel.step(20)
    assert duel.screen == cutscene
    duel.send(away)
    frozen = duel.state_hash
    duel.step(100)
    assert (duel.screen, duel.state_hash) == (screen, frozen)
    for line in back:
        duel.send(line)
        duel.step(20)
    play_until(duel, "fight")
    duel.step()
    duel.p1.do("236P")
    assert duel.p1.move == "fireball"


def test_the_prompt_names_whoever_is_missing_and_the_countdown_changes_nothing():
    people = People().start_versus().tap(Pad.WEST)
    before = people.app.fight.state_hash()
    for pad in people.pads:
        pad.unplug()
    assert people.wait().app.missing == [0, 1]
    assert people.tap(Key.F).app.missing == [1]
    people.wait(20).tap(Key.K).wait(COUNTDOWN_TICKS - 2)
    assert people.app.screen.name == "countdown"
    assert people.until("fight").app.fight.state_hash() == before


@pytest.mark.parametrize("wait", [0, 10])
def test_esc_in_the_countdown_gives_the_seat_up_however_soon_it_was_claimed(duel, wait):
    duel.send("pad3 plug")
    if wait:
        duel.send("pad2 unplug")
        duel.step(wait)
    duel.send("pad2 unplug", "pad3 tap south")
    duel.step(5)
    assert (duel.screen, duel.p2.device) == ("countdown", "pad3")
    duel.send("keyboard tap escape")
    assert (duel.screen, duel.p2.device) == ("reconnect", None)


def test_whoever_is_left_can_give_up_waiting():
    people = People().start_versus()
    people.pads[1].unplug()
    app = people.wait().tap(Pad.START).choose("Quit the match").app
    assert (app.screen.name, app.match, app.seating.device(0)) == ("menu", None, "pad1")


@pytest.mark.parametrize("stop", ["pad1 tap start", "pad1 unplug", "window blur"])
def test_rumble_stops_with_the_fight(duel, stop):
    duel.setup("distance close")
    duel.p1.do("K")
    while duel.p2.health == 1000:
        duel.step()
    duel.expect(f"{duel.tick} pad2 rumble on")
    duel.send(stop)
    duel.expect(f"{duel.tick} pad2 rumble off")


def test_rumble_stops_on_quitting():
    app = People().start_versus().app
    app.seating.player(0).rumble(1, 1, 60)
    assert app.input.rumble.is_on("pad1")
    app.quit()
    assert not app.input.rumble.is_on("pad1")


def test_an_idle_title_shows_a_demo_until_someone_presses():
    people = People().wait(IDLE_TICKS + 300)
    assert people.app.screen.name == "demo"
    assert people.tap(Pad.SOUTH).app.screen.name == "menu"


def test_every_built_in_fighter_appears_in_the_demo():
    app = People().app
    seen = {each.name for _ in range(20) for each in Demo(app).match.fight.setup.fighters}
    assert seen == {"crane", "ox", "tiger", "monkey"}


def test_a_copy_of_a_fighter_that_was_not_renamed_is_reported(home):
    (home / "fighters" / "Crane").mkdir(parents=True)
    app = People().join().choose("Versus").app
    assert [fighter.name for fighter in app.screen.roster] == ["crane", "ox", "tiger", "monkey"]
    assert "Crane: another fighter has this name" in app.notices[-1].text
