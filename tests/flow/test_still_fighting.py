"""A pause belongs to whoever paused. A player who is still fighting chooses nothing in it."""

from random import Random

import pytest

from game.flow.dojo.screen import Dojo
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


def test_start_bound_to_an_attack_is_an_attack_and_the_pause_button_resumes():
    scene = Scene("pad")
    scene.app.change_setting("p1.pad.heavy", "start")  # which leaves Pause on North
    assert scene.begin().tap(Pad.START, on=scene.two).tap(Pad.START).screen.name == "pause"
    assert scene.tap(Pad.NORTH).screen.name == "fight"


@pytest.mark.parametrize("resume", [Pad.START, Key.ESCAPE])
def test_anyones_start_or_esc_resumes_in_the_middle_of_mashing(resume):
    assert INTERRUPTIONS["the_other_pauses"]("pad").punch().tap(resume).screen.name == "fight"


@pytest.mark.parametrize("kind", ["pad", "keys1"])
def test_whoever_is_left_can_pause_and_give_up_waiting(kind):
    scene = INTERRUPTIONS["unplug"](kind).punch().pause()
    assert scene.choose("Resume").screen.name == "reconnect"
    assert scene.pause().choose("Quit the match").screen.name == "menu"


@pytest.mark.parametrize(
    ("kind", "presses"),
    [("pad", (Pad.START, Pad.DPAD_DOWN, Pad.SOUTH)), ("keys1", (Key.ESCAPE, Key.S, Key.F))],
)
def test_whoever_pauses_has_the_menu_at_once(kind, presses):
    assert Scene(kind).begin().punch().tap(*presses).screen.name == "move_list"


def test_a_lone_player_on_a_pad_who_presses_esc_has_the_menu_at_once():
    scene = Scene("pad").begin(Dojo)
    assert scene.tap(Key.ESCAPE).choose("Main menu").app.screen.name == "menu"


@pytest.mark.parametrize("keys", [(Key.S, Key.F), (Key.DOWN, Key.K), (Key.S, Key.ENTER)])
def test_after_esc_on_a_shared_keyboard_either_half_has_the_menu(keys):
    scene = Scene("keys1").begin()
    scene.app.seating.sit(1, "keys2")
    assert scene.tap(Key.ESCAPE, *keys).screen.name == "move_list"


@pytest.mark.parametrize("kind", ["pad", "keys1"])
def test_esc_does_not_give_the_menu_to_a_pad_that_has_a_rival(kind):
    scene = Scene(kind).begin().tap(Key.ESCAPE)
    assert scene.tap(Pad.SOUTH, Pad.EAST, on=scene.two).screen.name == "pause"


@pytest.mark.parametrize("pad", [0, 1])
def test_after_a_lost_focus_the_pause_is_everyones(pad):
    scene = Scene("pad").begin()
    for focused in (False, True):
        scene.backend.focus(focused)
        scene.wait()
    assert scene.tap(Pad.SOUTH, on=scene.pads[pad]).screen.name == "fight"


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
    play_until(lambda: app.screen.name == "results")

    assert seen[:4] == ["fight", "reconnect", "countdown", "fight"]
    assert set(seen[4:-1]) == {"ko", "intro", "fight"}
    assert (app.screen.finished, max(fight.wins)) == (fighting.match, 2)
    assert (app.seating.device(0), app.seating.device(1)) == ("pad1", "keys2")
