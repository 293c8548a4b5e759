import pytest

from game.flow.lab import layout
from input_core import Key, Pad
from tests.people.lab import InTheLab, fired


def seated(player):
    return [
        seat.device.name if seat.device else "reserved" if seat.reserved else "empty"
        for seat in player.page.seats
    ]


def test_the_demonstration_joins_loses_and_claims_each_time():
    player = InTheLab("Seats")
    for _ in range(2):
        player.show_me(500)
        assert list(player.page.log) == [
            "virtual pad 2 pressed a button, and joined seat 0",
            "virtual pad 1 pressed a button, and joined seat 1",
            "virtual pad 2 was unplugged",
            "seat 0 lost its device, and is reserved",
            "virtual pad 2 was plugged in",
            "virtual pad 2 pressed a button, and claimed seat 0",
        ]


@pytest.mark.parametrize(("on_loss", "plays_on"), [("Pause all", False), ("Suspend", True)])
def test_the_keyboard_claims_the_seat_of_a_lost_pad(on_loss, plays_on):
    player = InTheLab("Seats", on_loss=on_loss)
    player.click(*layout.BUTTONS[1][:2])
    player.wait(30).tap(Pad.WEST)  # any sooner, and it would be taken for a copy of that pad
    player.set(virtual_pad_2="Out")
    assert (seated(player), player.page.seats.can_play(1)) == (["reserved", "pad1"], plays_on)
    player.tap(Key.F)
    assert (seated(player), player.page.seats.can_play(1)) == (["keyboard", "pad1"], True)


def test_working_the_lab_takes_no_seat():
    player = InTheLab("Seats")
    player.tap(Key.DOWN, Key.ENTER, Pad.SOUTH, Pad.DPAD_DOWN)
    assert seated(player) == ["empty", "empty"]


def test_the_other_pages_get_their_presses_and_their_virtual_pad_back():
    player = InTheLab("Seats", virtual_pad_1="Out")
    player.turn_to("Triggers")
    player.tap(Key.F)
    player.click(*layout.BUTTONS[0][:2])
    assert len(fired(player.lane("Pressed"))) == 2
