import pytest

import input_core as ic
from input_core import Key, Pad
from tests.input_core.vocabulary import JUMP, TRIGGERED, context

GAME = context(JUMP, Pad.SOUTH, Key.F, Key.K)
HALVES = [ic.LogicalDevice(key.id, [key], joins=[key]) for key in (Key.F, Key.K)]


@pytest.fixture
def pads(rig):
    return [rig.add_pad(f"pad{number}") for number in (1, 2, 3)]


def table(rig, *pads, **options):
    seats = ic.Seats(rig.system, keyboards=HALVES, **options)
    for seat in seats:
        seat.player.add_context(GAME)
    tap(rig, *pads)
    return seats


def tap(rig, *pads):
    for pad in pads:
        rig.step(3 if len(pads) > 1 else 0)  # any closer, and they are one pad seen twice
        pad.press(Pad.SOUTH)
        pad.release(Pad.SOUTH)
        rig.step()


def seated(seats):
    return [seat.device and seat.device.name for seat in seats]


def test_seats_fill_in_the_order_of_pressing(rig, pads):
    assert seated(table(rig, pads[2], pads[0], pads[1])) == ["pad3", "pad1"]


def test_or_in_the_order_of_the_devices(rig, pads):
    seats = table(rig, by_press=False)
    rig.step()
    assert seated(seats) == ["pad1", "pad2"]


def test_the_press_that_joins_does_nothing_else_for_anyone(rig):
    seats, onlooker = table(rig), rig.system.add_player()
    onlooker.add_context(GAME)
    rig.step()
    rig.press(Key.F, ticks=2)
    assert seated(seats) == ["f", None]
    assert rig.when(JUMP) == rig.when(JUMP, player=onlooker) == []


def test_a_stick_never_joins(rig):
    seats = table(rig)
    rig.move(Pad.LEFT_STICK, 1, 0.3)
    assert seated(seats) == [None, None]


@pytest.mark.parametrize("reserved", [False, True])
def test_one_pad_seen_twice_neither_joins_nor_claims(rig, pads, reserved):
    seats = table(rig, *pads[:reserved])
    seats.leave(1, reserve=reserved)
    pads[0].press(Pad.SOUTH)
    tap(rig, pads[1])
    assert seated(seats) == ["pad1", None]


def test_one_keyboard_can_be_two_devices(rig):
    seats = table(rig)
    rig.tap(Key.F, Key.K)
    rig.press(Key.K)
    assert seated(seats) == ["f", "k"] and [s.player[JUMP].pressed for s in seats] == [False, True]


def test_a_lost_seat_is_reserved_and_any_free_device_claims_it(rig, pads):
    seats = table(rig, *pads[:2])
    seats.open = False
    pads[0].unplug()
    rig.step()
    assert seats.changes == [(0, "lost")] and seats[0].reserved
    tap(rig, pads[1], pads[2])
    assert seats.changes == [(0, "claimed")] and seated(seats) == ["pad3", "pad2"]


@pytest.mark.parametrize("by_press", [True, False])
def test_a_pad_that_comes_back_is_a_stranger_until_it_presses(rig, by_press):
    seats = table(rig, rig.pad, by_press=by_press)
    rig.pad.unplug()
    rig.pad.plug()
    rig.step()
    assert seated(seats) == [None, None]
    tap(rig, rig.pad)
    assert seated(seats) == ["pad1", None]


def test_another_devices_coming_and_going_disturbs_no_one(rig, pads):
    table(rig, pads[1])
    pads[1].press(Pad.SOUTH)
    rig.step()
    pads[0].unplug()
    rig.add_pad("pad4")
    rig.step()
    rig.expect(JUMP, TRIGGERED)


def test_a_swap_keeps_a_reservation(rig, pads):
    seats = table(rig, *pads[:2])
    seats.leave(0, reserve=True)
    seats.swap(0, 1)
    assert seated(seats) == ["pad2", None] and [seat.reserved for seat in seats] == [False, True]


@pytest.mark.parametrize(
    ("choice", "goes_on"), [(ic.OnLoss.PAUSE_ALL, False), (ic.OnLoss.SUSPEND, True)]
)
def test_the_game_chooses_what_a_loss_does(rig, pads, choice, goes_on):
    seats = table(rig, *pads[:2], on_loss=choice)
    pads[0].unplug()
    rig.step()
    assert [seats.can_play(0), seats.can_play(1)] == [False, goes_on]


def test_a_lone_player_can_change_device_by_pressing_on_another(rig):
    seats = table(rig, rig.pad)
    seats.roaming = True
    rig.press(Key.K)
    assert seats.changes == [(0, "switched")] and seated(seats) == ["k", None]


def test_within_a_tick_the_order_owes_nothing_to_the_tick_before(rig, pads):
    seats = table(rig)
    pads[0].press(Pad.DPAD_UP)
    pads[0].release(Pad.DPAD_UP)
    rig.step()
    pads[1].press(Pad.SOUTH)
    pads[0].press(Pad.WEST)
    rig.step()
    assert seated(seats) == ["pad2", "pad1"]


@pytest.mark.parametrize("order", [1, -1])
def test_the_seat_stays_with_a_device_that_is_pressed_on_the_same_tick(rig, pads, order):
    seats = table(rig, pads[0])
    seats.roaming = True
    for pad, button in [(pads[0], Pad.SOUTH), (pads[1], Pad.WEST)][::order]:
        pad.press(button)
    rig.step()
    assert seats.changes == [] and seats[0].player[JUMP].pressed


def test_a_keyboard_that_names_no_joining_keys_joins_by_any_key(rig):
    seats = ic.Seats(rig.system, keyboards=[ic.LogicalDevice("keys")])
    rig.tap(ic.Mouse.LEFT)
    assert seated(seats) == [None, None]
    rig.tap(Key.Q)
    assert seated(seats) == ["keys", None]
