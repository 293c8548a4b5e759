import pytest
from players import look, three_seats

from input_core import Pad


@pytest.fixture
def party(input_rig):
    seats = three_seats(input_rig.system)
    pads = [input_rig.add_pad(f"pad{number}") for number in (1, 2, 3)]
    for pad in pads:
        pad.press(Pad.SOUTH)
        input_rig.step(10)
    return seats, pads


def test_a_lost_pad_stops_only_its_own_player(input_rig, party):
    seats, pads = party
    pads[1].unplug()
    input_rig.step()
    assert [seats.can_play(index) for index in range(3)] == [True, False, True]


def test_one_player_inverts_up_and_down(input_rig, party):
    seats, pads = party
    seats[2].player.options["invert_y"] = True
    for pad in pads:
        pad.move(Pad.RIGHT_STICK, 0.5, 0.5)
    input_rig.step()
    assert [seat.player[look].value for seat in seats] == [(0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]
