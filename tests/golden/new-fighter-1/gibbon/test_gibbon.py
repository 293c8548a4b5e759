"""Tests of Gibbon. docs/testing.md explains `duel`.

Run `pytest` in this folder, or `uv run pytest THIS_FOLDER` in a clone of the game.
"""

from pathlib import Path

import pytest


@pytest.fixture
def match(duel):
    name = duel.add_fighter(Path(__file__).parent)
    duel.setup(f"fighters {name} ox", "distance close")
    return duel


def test_a_punch_lands(match):
    match.p1.do("P")
    match.step(30)
    assert match.p1.moves == ["punch"]
    assert match.p2.health < 1000


@pytest.mark.parametrize(
    ("command", "move"),
    [
        ("236P", "long_staff"),
        ("236K", "tumble"),
        ("214K", "climb"),
    ],
)
def test_a_special_comes_out(match, command, move):
    match.p1.do(command)
    match.step(5)
    assert match.p1.moves[0] == move
