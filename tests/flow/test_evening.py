"""A game night: the queue, what goes with each player, and the help for one who is alone."""

import pytest

from game.flow.app import App
from game.flow.screens.fighting import Fighting
from game.storage.home import Home
from input_core import Pad
from tests.people.people import People
from tests.people.tale import end_fight, rest


def win(duel, who):
    """The last round of a match, with the other player on their last point of health."""
    duel.until("game screen fight")
    fight, side = duel._run.app.fight, ("p1", "p2").index(who)
    fight.wins, fight.clock_ticks, fight.fighters[1 - side].health = (1, 1), 1, 1
    duel.until("game screen results")
    duel.step(40)


def tap(duel, *pads, button="south"):
    for pad in pads:
        duel.send(f"{pad} tap {button}")
        duel.step(8)


def next_match(duel):
    tap(duel, duel.p1.device)
    tap(duel, duel.p1.device, duel.p2.device, button="start")
    return duel.p1.device, duel.p2.device


def test_four_pads_play_an_evening_with_an_unplug_in_the_queue(duel):
    duel.setup("set p2.preset fightstick")
    duel.send("pad3 plug", "pad4 plug")
    tap(duel, "pad3", "pad4", "pad3")
    assert duel.notices[-1] == "The winner stays on. Pad 4 is number 2 in the queue."

    win(duel, "p1")
    assert next_match(duel) == ("pad1", "pad3") and duel.setting("p2.preset") == "standard"
    duel.send("pad4 unplug")
    win(duel, "p1")
    assert next_match(duel) == ("pad1", "pad2") and duel.setting("p2.preset") == "fightstick"
    evening = duel._run.app.evening
    assert (evening.score, evening.seated[0].streak) == ([2, 0], 2)

    duel.send("pad4 plug")
    win(duel, "p2")
    assert next_match(duel) == ("pad4", "pad2") and evening.score == [0, 1]
    assert [(guest.pad, guest.wins) for guest in evening.queue] == [("pad3", 0), ("pad1", 2)]


def test_a_visitors_controls_never_replace_those_in_the_file(duel):
    duel.setup("set p2.preset fightstick")
    duel.send("pad3 plug")
    tap(duel, "pad3")
    win(duel, "p1")
    next_match(duel)
    duel.send("game set p2.rumble 0")
    duel.relaunch()
    assert (duel.setting("p2.preset"), duel.setting("p2.rumble")) == ("fightstick", 100)


def test_a_pad_that_copies_another_takes_no_place_in_the_queue(duel):
    duel.send("pad3 plug")
    duel.send("pad1 tap south", "pad3 tap south")
    assert duel.notices == []


def test_a_preset_goes_with_its_player_when_they_swap_sides(duel):
    duel.setup("start title", "set p1.preset fightstick")
    duel.go_to("select")
    duel.choose("Swap sides")
    tap(duel, "pad1", "pad2", button="start")
    duel.until("game screen fight")
    tap(duel, "pad1", button="north")  # Kick on the fightstick preset, Heavy on the standard one
    assert duel.p2.moves == ["kick"]


def test_a_handicap_lasts_for_every_round_and_for_a_rematch(duel):
    duel.go_to("select")
    duel.choose("Handicap")
    duel.go_to("fight")
    assert (duel.p1.health, duel.p2.health) == (850, 1000)
    duel._run.app.fight.clock_ticks = 1
    duel.until("game screen intro")
    assert duel.p1.health == 850
    win(duel, "p1")
    duel.choose("Rematch")
    assert duel.p1.health == 850


def test_random_gives_different_fighters():
    def drawn(seed):
        people = People(App(seed=seed))
        people.join(people.one).choose("Versus CPU").tap(Pad.DPAD_LEFT, Pad.START)
        return people.app.fight.setup.fighters[0].name

    assert len({drawn(seed) for seed in range(8)}) > 2


def test_those_who_skip_have_a_rematch_within_three_seconds_of_the_knock_out(duel):
    duel.setup("distance close", "health 1000 1", "set rounds_to_win 1")
    duel.p1.do("P")
    knocked_out = duel.until("game screen ko")
    duel.send("pad1 press south")
    duel.until("game screen results")
    while duel.screen == "results":
        duel.send("pad1 release south")
        tap(duel, "pad1")
    assert duel.screen == "intro" and duel.tick - knocked_out < 180


@pytest.mark.parametrize(("speed", "ticks"), [("full", 60), ("slower", 80), ("half", 120)])
def test_a_slower_game_takes_longer_and_loses_no_press(duel, speed, ticks):
    duel.setup(f"set game_speed {speed}")
    clock = duel._run.app.fight.clock_ticks
    duel.step(3)
    duel.p1.do("236P", pace=1)
    duel.step(ticks - 1 - duel.tick)
    assert (clock - duel._run.app.fight.clock_ticks, duel.p1.moves) == (60, ["fireball"])


def test_a_first_launch_offers_the_first_lesson_to_one_who_is_alone(duel):
    duel.setup("start title", "first launch")
    duel.go_to("menu")
    assert duel.row == "New here? First steps"
    duel.step(8)
    tap(duel, "pad2")
    assert duel.row == "Versus"
    duel.choose("New here? First steps")
    assert duel.screen == "lesson"


def test_a_loss_to_the_cpu_names_what_did_the_damage_and_offers_its_answer(home):
    people = People(App(Home(home)))
    people.join(people.one).choose("Versus CPU", "Begin").until("fight")
    assert isinstance(people.screen, Fighting)
    people.screen.match.tallies[1].damage.update(throw=300, kick=100)
    advice = rest(end_fight(people, winner=1)).screen.advice
    assert advice[:2] == ("Throw did 75% of the damage.", "Press Throw as you are caught.")
    assert people.choose("Practise the answer").screen.lesson.name == "throw_break"


def test_a_winner_who_goes_on_tapping_back_keeps_their_seat_and_their_wins(duel):
    win(duel, "p1")
    tap(duel, *["pad1"] * 6, button="east")
    assert (duel.screen, duel.p1.device, duel.row) == ("select", "pad1", "Leave")
    assert duel._run.app.evening.score == [1, 0]
    duel.choose("Leave")
    assert duel.p1.device is None
