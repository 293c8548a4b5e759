"""Every move's figures in docs/fighters.md, against the fighters' files and a real fight."""

import pytest

from game.storage.fighters import load_fighter
from tests.fight.manual import tables
from tests.fight.play import CAST, begun, guard_against

SHARED = {
    **{"punch": "P", "kick": "K", "heavy": "H"},
    **{"crouch_punch": "2P", "crouch_kick": "2K", "crouch_heavy": "2H"},
    **{"throw": "P+K", "triple": "P,K,P", "smash": "hold H"},
}


def figures(name, move):
    """Start-up, damage and advantage on block."""
    if not move.threat_end:
        return ["", "", ""]
    start_up = (move.grab or move.shot or move.hits[0]).at
    damage = begun(f"{name} ox", move, "").to(200).p1.combo_damage
    if move.grab:
        return [str(start_up), str(damage), ""]
    advantage = begun(f"{name} ox", move, guard_against(move)).to(200).p1.advantage
    return [str(start_up), str(damage), f"{advantage:+}"]


def special_rows(name):
    return [
        [move.title, move.command, str(move.shortcut or ""), *figures(name, move)]
        for move in load_fighter(name).moves.values()
        if move.kind in ("special", "super") or move.own_stance
    ]


def shared_rows():
    def cell(name, move):
        return " / ".join(filter(None, figures(name, load_fighter(name).moves[move])))

    return [
        [move.replace("_", " ").capitalize(), command, *(cell(name, move) for name in CAST)]
        for move, command in SHARED.items()
    ]


@pytest.mark.parametrize("name", CAST)
def test_a_fighters_specials(name):
    specials, _ = tables(name.capitalize())
    assert [row[:-1] for row in specials] == special_rows(name)


def test_the_moves_that_all_have():
    assert tables("Moves that every fighter has") == [shared_rows()]
