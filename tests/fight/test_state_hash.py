"""The state hash covers what a player can see, and has a version."""

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from tests.fight.play import Bout

OLD, LATER = "0123456789abcdef", "v3-0123456789abcdef"


@pytest.mark.parametrize(
    ("part", "fields"),
    [
        ("fighters", ["x", "y", "facing", "health", "meter", "stun_meter", "state_ticks"]),
        ("projectiles", ["x", "y", "owner"]),
        ("props", ["x", "facing", "present", "cooldown", "elevation", "fired"]),
        (None, ["round", "clock_ticks"]),
    ],
)
def test_each_thing_that_can_be_seen_changes_it(part, fields):
    fight = Bout("10:S", props=True).to(30).fight
    thing, hashes = getattr(fight, part)[0] if part else fight, {fight.state_hash()}
    for field in fields:
        setattr(thing, field, getattr(thing, field) + 1)
        hashes.add(fight.state_hash())
    assert len(hashes) == 1 + len(fields)


def test_what_cannot_be_seen_does_not_change_it():
    """A press in the buffer, and the count of advantage, may change with no new version."""
    plain, buffered = Bout("10:H").to(15), Bout("10:H 14:K").to(15)
    buffered.p1.advantage = 3
    assert plain.fight.snapshot() != buffered.fight.snapshot()
    assert plain.fight.state_hash() == buffered.fight.state_hash()


@pytest.mark.parametrize(("stored", "failures"), [(OLD, 0), (LATER, 0), (f"v2-{OLD}", 1)])
def test_a_script_checks_only_a_hash_of_this_version(stored, failures):
    runner = Runner(parse_script(f"expect 5 game hash {stored}\n", "test"))
    runner.play()
    assert len(runner.failures()) == failures


def test_the_duel_fixture_warns_of_a_hash_that_it_cannot_check(duel):
    with pytest.warns(UserWarning, match="1 hash was not checked"):
        duel.expect(f"5 game hash {OLD}")
