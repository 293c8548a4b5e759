"""What a console maker checks before a game may ship, as `duel` tests."""

import pytest

from game.scripting.duel import Duel

pytestmark = pytest.mark.slow

# These three have no seated player on the first pad, or lead on by themselves at once.
SCREENS = [each for each in Duel.screens if each not in ("title", "demo", "title_card")]
every_screen = pytest.mark.parametrize("screen", SCREENS)


@every_screen
def test_a_lost_pad_is_named_and_gets_its_seat_back(duel, screen):
    duel.go_to(screen)
    duel.send("pad1 unplug")
    assert any("Player 1" in each or "Both" in each for each in duel.notices)
    duel.send("pad1 plug")
    duel.step(10)
    duel.send("pad1 tap south")
    assert duel.p1.device == "pad1"
    duel.expect("rules")


@every_screen
def test_a_low_battery_warns_and_a_lost_focus_stops_the_fight(duel, screen):
    duel.go_to(screen)
    duel.send("pad1 battery low")
    assert "Player 1's pad is low on battery." in duel.notices
    duel.send("window blur")
    health = duel.p1.health, duel.p2.health
    duel.step(300)
    assert (duel.p1.health, duel.p2.health) == health


@pytest.mark.parametrize(
    ("make", "label"), [("xbox", "A"), ("playstation", "Cross"), ("switch", "B")]
)
def test_prompts_are_those_of_the_pad_in_hand(duel, make, label):
    duel.setup(f"before pad1 plug {make}")
    assert duel.p1.prompts["confirm"] == duel.p1.prompts["kick"] == label


@pytest.mark.parametrize(("inverted", "way"), [("false", 1), ("true", -1)])
def test_inversion_turns_the_camera_the_other_way(duel, inverted, way):
    duel.setup(f"set p1.invert_right_stick {inverted}")
    duel.send("pad1 stick right 0 1")
    duel.until(lambda: duel.camera.tilt * way > 0.9)


def test_a_remap_survives_a_restart(duel):
    duel.go_to("capture")  # it asks for Punch's new button
    duel.send("pad1 tap left_stick_click")
    duel.until("game screen rebind")
    duel.relaunch()
    duel.go_to("fight")
    duel.send("pad1 tap left_stick_click")
    assert duel.p1.move == "punch"
