"""A player who is still fighting chooses nothing, and one who means to choose still can."""

from random import Random

import pytest

from game.flow.dojo.screen import Dojo
from game.flow.input.menu_guard import REST_TICKS
from input_core import Key, Pad
from tests.flow.interruptions import CONTROLS, INTERRUPTIONS, Scene, chooses_something
from tests.people import People

TWO_SECONDS, FIVE_SECONDS = 120, 300


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 20), marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", CONTROLS)
@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_five_more_seconds_of_fighting_choose_nothing(name, kind, seeds):
    def goes_wrong(seed):
        return chooses_something(INTERRUPTIONS[name](kind), Random(seed), FIVE_SECONDS)

    assert list(filter(goes_wrong, seeds)) == []


@pytest.mark.parametrize("gap", [0, 29, 46, 90, TWO_SECONDS - 4])
@pytest.mark.parametrize("name", [each for each in INTERRUPTIONS if each != "a_seat_is_claimed"])
def test_no_gap_within_two_seconds_lets_a_crouching_kick_through(name, gap):
    scene = INTERRUPTIONS[name]("pad")
    before = scene.all_that_can_be_chosen()
    scene.wait(gap).tap(Pad.DPAD_DOWN).tap(Pad.SOUTH)
    assert scene.all_that_can_be_chosen() == before


def test_holding_a_charge_is_no_rest():
    scene = INTERRUPTIONS["the_other_pauses"]("pad")
    scene.hands.move(Pad.LEFT_STICK, -1, 0)
    assert scene.wait(FIVE_SECONDS).tap(Pad.SOUTH).app.screen.name == "pause"


def test_start_bound_to_an_attack_is_an_attack():
    scene = Scene("pad")
    scene.app.change_setting("p1.pad.heavy", "start")
    scene.begin().tap(Pad.START, on=scene.pads[1]).tap(Pad.START)
    assert scene.app.screen.name == "pause"


@pytest.mark.parametrize("name", ["unplug", "the_other_pauses", "lost_focus"])
def test_a_player_who_lets_go_can_then_quit(name):
    scene = INTERRUPTIONS[name]("pad").punch()
    assert scene.wait(REST_TICKS).choose("Quit the match").app.screen.name == "menu"


@pytest.mark.parametrize("name", ["the_other_pauses", "lost_focus"])
def test_start_resumes_in_the_middle_of_mashing(name):
    assert INTERRUPTIONS[name]("pad").punch().tap(Pad.START).app.screen.name == "fight"


@pytest.mark.parametrize("name", ["the_match_ends", "the_lesson_ends"])
def test_start_ends_the_wait_and_chooses_nothing_itself(name):
    scene = INTERRUPTIONS[name]("pad").wait(45).punch()
    menu = scene.app.screen
    assert scene.tap(Pad.START).app.screen is menu
    assert not scene.tap(Pad.SOUTH).app.screen.is_menu


@pytest.mark.parametrize(
    ("presses", "screen"), [([Pad.SOUTH], "fight"), ([Pad.DPAD_UP, Pad.SOUTH], "pause")]
)
def test_coming_back_to_the_window_lets_a_first_press_resume_and_no_more(presses, screen):
    scene = Scene("pad").begin()
    scene.backend.focus(False)
    scene.wait(40).backend.focus(True)
    for button in presses:
        scene.wait(30).tap(button)
    assert scene.app.screen.name == screen


def test_esc_and_enter_leave_the_wait_for_a_pad_at_once():
    scene = INTERRUPTIONS["unplug"]("keys1").punch()
    assert scene.tap(Key.ESCAPE).tap(Key.ENTER).app.screen.name == "menu"


@pytest.mark.parametrize(
    ("kind", "presses"),
    [("pad", (Pad.START, Pad.DPAD_UP, Pad.SOUTH)), ("keys1", (Key.ESCAPE, Key.W, Key.F))],
)
def test_whoever_pauses_has_the_menu_at_once(kind, presses):
    scene = Scene(kind).begin().punch()
    for control in presses:
        scene.tap(control, on=scene.hands)
    assert scene.app.screen.name == "menu"


def test_a_lone_player_on_a_pad_who_presses_esc_has_the_menu_at_once():
    scene = Scene("pad").begin(Dojo)
    assert scene.tap(Key.ESCAPE).choose("Main menu").app.screen.name == "menu"


def test_after_esc_on_a_shared_keyboard_only_enter_chooses():
    scene = Scene("keys1").begin()
    scene.app.seating.sit(1, "keys2")
    for key in (Key.ESCAPE, Key.S, Key.F, Key.G, Key.K, Key.L):
        scene.tap(key)
    assert scene.app.screen.name == "pause"
    assert scene.tap(Key.ENTER).app.screen.name == "move_list"


@pytest.mark.parametrize(("is_mashing", "seat"), [(True, "pad1"), (False, None)])
def test_when_the_other_quits_only_a_player_who_is_mashing_stays_unheard(is_mashing, seat):
    scene = INTERRUPTIONS["the_other_pauses"]("pad")
    if is_mashing:
        scene.punch()
    scene.tap(Pad.DPAD_UP, on=scene.pads[1]).tap(Pad.SOUTH, on=scene.pads[1]).tap(Pad.EAST)
    assert (scene.app.screen.name, scene.app.seating.device(0)) == ("menu", seat)


def test_two_people_play_a_whole_match_with_an_unplug_in_it():
    people, random = People().start_versus(), Random(1)
    app, keys, (one, two) = people.app, people.keys, people.pads
    fighting, fight, seen = app.screen, app.fight, []
    on_a_pad = [Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.DPAD_DOWN], Pad.DPAD_LEFT, Pad.DPAD_RIGHT
    on_keys = [Key.K, Key.L, Key.I, Key.DOWN], Key.LEFT, Key.RIGHT
    hands = {0: (one, *on_a_pad), 1: (two, *on_a_pad)}

    def play_until(is_done):
        """Each walks at the other and attacks, and neither looks at the screen."""
        while not is_done():
            assert app.now < 30_000, seen
            for side, (device, attacks, left, right) in hands.items():
                device.release(left, right, *attacks)
                device.press(right if fight.fighters[side].facing > 0 else left)
                if random.random() < 0.3:
                    device.press(random.choice(attacks))
            people.wait(4)
            if seen[-1:] != [app.screen.name]:
                seen.append(app.screen.name)

    play_until(lambda: all(fighter.health < 900 for fighter in fight.fighters))
    two.unplug()
    del hands[1]
    frozen = people.wait().app.fight.state_hash()
    play_until(lambda: app.screen.age > FIVE_SECONDS)
    people.tap(Key.K)
    hands[1] = (keys, *on_keys)
    play_until(lambda: app.screen.age > 80)
    assert fight.state_hash() == frozen
    health = fight.fighters[0].health
    play_until(lambda: fight.fighters[0].health < health)  # the keyboard lands a blow
    play_until(lambda: app.screen.name == "results" and app.screen.age > FIVE_SECONDS)

    assert seen[:4] == ["fight", "reconnect", "countdown", "fight"]
    assert set(seen[4:-1]) == {"ko", "intro", "fight"}
    assert (app.screen.finished, max(fight.wins)) == (fighting.match, 2)
    assert (app.seating.device(0), app.seating.device(1)) == ("pad1", "keys2")
