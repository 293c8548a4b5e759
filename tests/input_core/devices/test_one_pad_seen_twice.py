"""A remapping layer shows a copy of a pad, whose events come up to three ticks late."""

import random
from dataclasses import replace

import pytest

import input_core as ic
from input_core import ControlChanged, Family, Pad, Plugged
from tests.input_core.vocabulary import FIRE, JUMP, MOVE, STARTED, context

GAME = (
    context(JUMP, Pad.SOUTH)
    .map(FIRE, ic.AsButton(Pad.RIGHT_TRIGGER))
    .map(MOVE, ic.DPAD)
    .map(MOVE, Pad.LEFT_STICK, modifiers=[ic.EightWay()])
)
CONTROLS = [Pad.SOUTH, Pad.DPAD_DOWN, Pad.DPAD_RIGHT, Pad.RIGHT_TRIGGER, Pad.LEFT_X]
every_lag = pytest.mark.parametrize("lag", range(4))


def play(system, lag, ticks=300):
    """Busy hands on pad1, and unless `lag` is None, its copy on pad2. Yields after each tick."""
    chance, sent = random.Random(1), []
    system.tick([Plugged("pad1", Family.PLAYSTATION), Plugged("pad2", Family.XBOX)])
    for tick in range(ticks):
        sent.append([ControlChanged("pad1", chance.choice(CONTROLS), chance.choice([0, 1]))])
        copied = sent[tick - lag] if lag is not None and tick >= lag else []
        system.tick([*sent[tick], *(replace(event, device="pad2") for event in copied)])
        yield


@every_lag
def test_a_player_who_reads_every_device_is_told_as_by_one_pad(lag):
    def told(lag):
        system = ic.InputSystem()
        player = system.add_player()
        player.add_context(GAME)
        return [
            (
                player.prompt(JUMP),
                [(each.action, each.events, each.value) for each in player.active],
            )
            for _ in play(system, lag)
        ]

    assert told(lag) == told(None)


@every_lag
@pytest.mark.parametrize("situation", ["joining", "a seat is reserved", "roaming"])
def test_the_copy_takes_no_seat(lag, situation):
    system = ic.InputSystem()
    seats = ic.Seats(system)
    seats.roaming = situation == "roaming"
    changes = []
    for _ in play(system, lag):
        changes += seats.changes
        if seats[0].device:
            seats.leave(1, reserve=situation == "a seat is reserved")
    assert changes == [(0, "joined")] and seats[0].device.name == "pad1"


def test_a_second_person_joins_with_the_same_button_four_ticks_later(rig):
    seats, other = ic.Seats(rig.system), rig.add_pad("pad2")
    rig.press(Pad.SOUTH, ticks=4)
    other.press(Pad.SOUTH)
    rig.step()
    assert seats.changes == [(1, "joined")]


@every_lag
def test_two_seated_players_may_press_alike(rig, lag):
    seats, pads = ic.Seats(rig.system, by_press=False), [rig.pad, rig.add_pad("pad2")]
    rig.step()
    for seat, pad in zip(seats, pads, strict=True):
        seat.player.add_context(GAME)
        pad.press(Pad.SOUTH)
        rig.step(lag)
    rig.step()
    assert [rig.when(JUMP, STARTED, seat.player) for seat in seats] == [[1], [1 + lag]]


def test_the_copy_is_read_once_the_real_pad_has_gone(rig):
    rig.use(GAME)
    real, copy = rig.pad, rig.add_pad("pad2")
    for pad in (real, copy):
        pad.press(Pad.DPAD_RIGHT)
        rig.step()
    real.unplug()
    rig.step(2)
    assert rig[MOVE].direction == 6
