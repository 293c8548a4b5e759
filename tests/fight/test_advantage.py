"""The frame advantage of a projectile, which may land after its owner is free."""

import pytest

from game.fight.fighter import FREE
from tests.fight.play import Bout


def test_a_fireball_blocked_as_its_owner_comes_free_has_its_whole_advantage(duel):
    duel.setup("distance 700", "dummy p2 block")
    duel.p1.do("236P")
    free = {}
    for _ in range(120):
        duel.step()
        if duel.p1.state == "free":
            free.setdefault("p1", duel.tick)
        if duel.p2.state == "free" and any(each.kind == "blocked" for each in duel.trace):
            free.setdefault("p2", duel.tick)
    assert duel.p1.advantage == free["p2"] - free["p1"]


@pytest.mark.parametrize("guard", ["", "0:1"], ids=["hit", "blocked"])
@pytest.mark.parametrize(
    ("line", "at_feet"), [("30:S", ()), ("5:U 30:U", (("staff", 0),))], ids=["fireball", "staff"]
)
def test_at_every_distance_it_is_the_ticks_in_which_only_the_owner_is_free(line, at_feet, guard):
    was_free = set()
    for distance in range(400, 1100, 35):
        bout = Bout(line, guard, distance=distance, props_at_feet=at_feet)
        bout.until(lambda now: now.p2.hitstop)
        was_free.add(bout.p1.state in FREE)
        lead = 0
        while not (bout.p1.state in FREE and bout.p2.state in FREE):
            lead += (bout.p1.state in FREE) - (bout.p2.state in FREE)
            bout.to(bout.tick + 1)
        assert bout.p1.advantage == lead, distance
    assert was_free == {True, False}
