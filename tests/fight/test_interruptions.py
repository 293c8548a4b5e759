"""A pause or a lost pad, on any tick, changes nothing in a fight whose inputs are the same."""

from functools import cache

import pytest

from game.fight.fight import Fight
from input_core.devices.controls import Pad
from tests.fight.play import make_setup
from tests.fight.random_play import random_match
from tests.people import in_a_fight

TICKS = 1200
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 6))]


def tap(people, seat, button):
    people.pads[seat].press(button)
    people.wait()
    people.pads[seat].release(button)


def pause(people, tick):
    """Start comes with this tick's input, and the fight still takes that step."""
    tap(people, tick % 2, Pad.START)
    assert people.app.screen.name == "pause"
    for _ in range(1 + tick % 3):
        people.wait()
    tap(people, tick % 2, Pad.START)


def lose_a_pad(people, tick):
    """Only a pad at rest can come back with the same input.

    None is lost in a cutscene, where the hold that skips it would count that tick too.
    """
    people.wait()
    seat = tick % 2
    if people.app.input.devices[people.pads[seat].name].held or tick % 5:
        return
    if people.app.fight.phase != "fight":
        return
    people.pads[seat].unplug()
    people.wait()
    assert people.app.screen.name == "reconnect"
    people.pads[seat].plug()
    people.wait()
    tap(people, seat, Pad.SOUTH)
    while people.app.screen.name in ("reconnect", "countdown"):
        people.wait()


def carry_on(people, tick):
    people.wait()


@cache
def states(seed, interrupt):
    """`interrupt` is called on every third tick, in place of a plain one."""
    setup = make_setup(props=True, distance="close", health=(250, 250), meter=(100, 0), seed=seed)
    people, found = in_a_fight(setup), []
    for tick, (records, _) in enumerate(random_match(Fight(setup), seed, TICKS)):
        people.set_hands_as_in(records)
        (interrupt if tick % 3 == seed % 3 else carry_on)(people, tick)
        found.append(people.app.fight.snapshot())
    return found, people.app.now


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("interrupt", [pause, pytest.param(lose_a_pad, marks=pytest.mark.slow)])
def test_an_interruption_changes_no_state(interrupt, seed):
    (plain, plain_ticks), (interrupted, ticks) = states(seed, carry_on), states(seed, interrupt)
    assert ticks > plain_ticks + 90
    pairs = enumerate(zip(interrupted, plain, strict=True))
    assert [tick for tick, (one, other) in pairs if one != other][:1] == []
