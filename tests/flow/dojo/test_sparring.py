"""The dummies that answer back, and the frame meter."""

import pytest

from game.flow.dojo.dummy import reversal_of
from game.flow.dojo.frame_meter import Phase
from game.storage.fighters import load_fighter
from input_core import Pad
from tests.people.training import in_the_dojo

PUNCH, HEAVY, THROW = Pad.WEST, Pad.NORTH, Pad.LEFT_SHOULDER


def close_to(dummy, fighters="crane ox"):
    return in_the_dojo(fighters).set(dummy=dummy, start="Close").wait(5)


@pytest.mark.parametrize(
    ("name", "move"), [("crane", "uppercut"), ("ox", "slam"), ("tiger", "roar")]
)
def test_a_reversal_is_the_invulnerable_special_or_else_the_fastest(name, move):
    assert reversal_of(load_fighter(name)).name == move


@pytest.mark.parametrize("name", ["crane", "ox", "tiger", "monkey"])
@pytest.mark.parametrize("attack", [HEAVY, THROW])
def test_a_reversing_dummy_attacks_on_its_first_free_tick(name, attack):
    player = close_to("Reverses", f"crane {name}").tap(attack)
    player.until(lambda: player.other.state in ("block_high", "wake_up"))
    player.until(lambda: player.other.state not in ("block_high", "wake_up"))
    assert player.other.move == reversal_of(player.other.data)


def test_a_dummy_breaks_a_throw_but_is_still_hit():
    player = close_to("Breaks throws").tap(THROW).wait(60)
    assert (len(player.seen("throw_break", 1)), player.seen("hit")) == (1, [])
    player.tool("reset")
    assert player.tap(PUNCH).wait(20).seen("hit")


def test_a_dummy_blocks_some_attacks_and_not_others():
    player = close_to("Blocks at random")
    for _ in range(24):
        player.tool("reset")
        player.tap(PUNCH).wait(8)
    hits, blocks = len(player.seen("hit")), len(player.seen("blocked"))
    assert hits + blocks == 24 and min(hits, blocks) >= 6


def test_the_cpu_fights_in_the_dummys_place_until_it_is_sent_away():
    player = close_to("Is the CPU")
    player.until(lambda: player.seen("hit", 1))
    player.set(dummy="Stands").tool("reset")
    player.events.clear()
    assert player.wait(200).seen("move", 1) == []


def test_a_scripts_dummies_answer_through_a_real_pad(duel):
    duel.setup("distance close", "fighters ox crane", "dummy p2 reverse")
    duel.p1.do("H")
    duel.expect("0..60 p2 move uppercut")


@pytest.mark.parametrize(("dummy", "stun"), [("Stands", Phase.HIT), ("Blocks", Phase.BLOCKING)])
def test_the_meter_shows_a_moves_frame_data_and_its_advantage(dummy, stun):
    player = close_to(dummy).tap(HEAVY).wait(90)
    move, meter = player.screen.readout.move, player.screen.meter
    hit = move.hits[0]
    assert meter.runs(0)[:3] == [
        (Phase.STARTUP, hit.at),
        (Phase.ACTIVE, hit.active),
        (Phase.RECOVERY, move.ticks - hit.end),
    ]
    waited, (phase, stunned) = meter.runs(1)[:2]
    assert (waited, phase) == ((Phase.FREE, hit.at), stun)
    assert hit.at + stunned - move.ticks == player.screen.readout.advantage


def test_the_meter_keeps_an_exchange_until_the_next_attack():
    player = in_the_dojo().wait(5).tap(HEAVY).wait(90)
    heavy = player.screen.meter.runs(0)
    assert player.tap(Pad.DPAD_UP).wait(90).screen.meter.runs(0) == heavy
    assert player.tap(PUNCH).screen.meter.runs(0) == [(Phase.STARTUP, 2)]
