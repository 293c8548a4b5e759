"""The combos worth learning, played as docs/fighters.md writes them."""

import pytest

from tests.fight.manual import tables
from tests.fight.play import CAST

COMBOS = [
    pytest.param(name, *row[1:4], id=f"{name} {row[1]}")
    for name in CAST
    for row in tables(name.capitalize())[1]
]


@pytest.mark.slow
@pytest.mark.parametrize(
    "victim", [pytest.param(each, marks=() if each == "ox" else pytest.mark.slow) for each in CAST]
)
@pytest.mark.parametrize(("fighter", "written", "hits", "damage"), COMBOS)
def test_a_combo_has_the_manuals_hits_and_damage(duel, fighter, victim, written, hits, damage):
    duel.setup(f"fighters {fighter} {victim}", "distance close", "meter 100 0")
    duel.setup("dummy p2 block_after_hit")
    combo = duel.p1.combo(written)
    assert (combo.hits, combo.damage) == (int(hits), int(damage))
    assert duel.p2.health == 1000 - combo.damage > 500
