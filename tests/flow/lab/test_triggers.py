import pytest

from game.flow.lab import layout
from input_core import Key, Mouse, Pad
from tests.people.lab import InTheLab, events, fired


def test_the_demonstration_fires_every_trigger():
    player = InTheLab("Triggers")
    player.show_me(115)
    assert [lane.label for lane in player.page.lanes if not fired(lane)] == []


@pytest.mark.parametrize("control", [Pad.WEST, Pad.LEFT_TRIGGER, Key.F, Mouse.LEFT])
def test_one_press_on_any_device_goes_to_every_lane(control):
    player = InTheLab("Triggers")
    player.mouse.point(*layout.BUTTONS[0][:2])
    player.press(control, 5)
    player.release(control, 2)
    assert list(player.page.buttons[0])[-8:] == [0, 1, 1, 1, 1, 1, 0, 0]
    ticks = [fired(player.lane(name), 7) for name in ("Down", "Pressed", "Released", "Tap")]
    assert ticks == [[0, 1, 2, 3, 4], [0], [5], [5]]
    assert events(player.lane("Hold")) == ["started", "canceled"]
    assert events(player.lane("Down")) == ["started", "completed"]


def test_a_tap_shorter_than_a_tick_shows():
    player = InTheLab("Triggers")
    player.keys.press(Key.F)
    player.release(Key.F)
    assert (player.page.buttons[0][-1], fired(player.lane("Pressed"), 1)) == (1, [0])


@pytest.mark.parametrize(("words", "tick"), [("0.50 s", 30), ("0.25 s", 15)])
def test_a_knob_applies_to_the_very_next_press(words, tick):
    player = InTheLab("Triggers", hold_for=words)
    player.press(Key.F, 10)
    assert player.lane("Hold").progress == pytest.approx(9 / tick)
    player.wait(30)
    assert fired(player.lane("Hold"), 40) == [tick]


def test_with_button_2_down_only_the_chorded_action_fires():
    player = InTheLab("Triggers")
    player.press(Key.G)
    player.tap(Key.F)
    assert [lane.label for lane in player.page.lanes if fired(lane)] == ["Chorded with 2"]
