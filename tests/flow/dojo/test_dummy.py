import pytest

from game.fight.fight import Fight
from game.fight.fighter import BLOCKING, FREE, FighterState
from game.fight.props import move_named
from game.fight.setup import Setup
from game.flow.dojo.dummy import LONGEST_TAKE, Dummy, Stance
from game.storage.assets import load_stage
from game.storage.fighters import load_fighter
from tests.fight.random_play import random_records
from tests.people.training import in_the_dojo


@pytest.mark.parametrize(
    ("stance", "state"),
    [
        ("Stands", FighterState.IDLE),
        ("Crouches", FighterState.CROUCH),
        ("Jumps", FighterState.AIR),
        ("Blocks", "idle"),
    ],
)
def test_it_keeps_its_stance_and_its_place(stance, state):
    player = in_the_dojo().set(dummy=stance)
    place = player.other.x
    player.wait(20)
    assert (player.other.state, player.other.x) == (state, place)


@pytest.mark.parametrize("attacker", ["crane", "ox", "tiger"])
@pytest.mark.parametrize("ticks", [2000, pytest.param(40_000, marks=pytest.mark.slow)])
def test_a_blocking_dummy_is_caught_only_by_grabs(attacker, ticks):
    fighters = load_fighter(attacker), load_fighter("ox")
    setup = Setup(
        fighters=fighters, stage=load_stage(), start="fight", training=True, meter=(100, 0)
    )
    fight, dummy, blocked = Fight(setup), Dummy(), 0
    dummy.stance = Stance.BLOCK
    records = random_records(3, lambda: fight.fighters[0].facing)
    for tick in range(ticks):
        could_block = fight.fighters[1].state in FREE | BLOCKING
        for event in fight.step((next(records), dummy.record(fight))):
            blocked += event.kind == "blocked"
            if event.kind == "hit" and could_block:
                assert move_named(fighters[0], event.value).grab, (tick, event)
    assert blocked > ticks / 400


def test_two_guards_in_a_row_are_no_backdash():
    player = in_the_dojo().set(dummy="Blocks")
    player.play("5P 5*19 5K 5*7 5P 5*40")
    assert (player.seen("move"), player.seen("move", 1)) == (["punch", "kick", "triple"], [])


def test_blocking_after_a_hit_tells_a_combo_from_two_blows():
    player = in_the_dojo().set(start="Dummy cornered", dummy="Blocks after a hit")
    player.play("5P*6 2*2 3*2 6P 5*140")
    assert (player.seen("hit"), player.seen("blocked")) == (["punch", "fireball"], [])
    player.tool("reset")
    player.events.clear()
    player.play("5P 5*40 5K 5*30")
    assert (player.seen("hit"), player.seen("blocked")) == (["punch"], ["kick"])


@pytest.mark.parametrize("device", ["pad", "keys1"])
def test_it_plays_a_recording_again_and_again_from_either_side(device):
    player = in_the_dojo("ox crane", device=device)
    player.tool("record")
    player.play("5*50 2*2 1*2 4K 5*60", facing=-1)
    assert (player.seen("move"), player.seen("move", 1)) == ([], ["spin_kick"])
    player.tool("record")
    player.wait(150)
    assert player.seen("move", 1) == ["spin_kick"] * 3
    player.set(your_side="Right")
    player.events.clear()
    player.wait(50)
    assert player.other.facing == 1
    assert player.seen("move", 1) == ["spin_kick"]


def test_a_recording_made_in_slow_motion_plays_at_full_speed():
    player = in_the_dojo("ox crane").set(speed="Quarter")
    player.tool("record")
    player.play("2*30 3*30 6*20 6P*8", facing=-1)
    player.tool("record")
    player.tool("speed")
    player.wait(60)
    assert player.seen("move", 1) == ["fireball"] * 2


def test_a_recording_ends_at_its_limit_and_an_empty_one_replaces_nothing():
    player = in_the_dojo()
    player.tool("record")
    player.play(f"2*{LONGEST_TAKE}")
    assert player.screen.recording is None
    player.tool("record", times=2)
    assert len(player.screen.dummy.take) == LONGEST_TAKE
