"""The combos worth learning, as docs/fighters.md lists them."""

from typing import NamedTuple

import pytest

from tests.fight.play import CAST, play, steps


class Combo(NamedTuple):
    fighter: str
    written: str  # as the manual has it
    moves: str
    line: str


def motion(start, directions, button="P"):
    return f" {steps(start, directions, then=button)}"


JUMP_FROM = {"crane": -450, "ox": -420, "tiger": -450}
COMBOS = [
    Combo("crane", "P > K > P", "punch kick triple", "10:P 18:K 36:P"),
    Combo("crane", "hold H", "heavy smash", "10:+H 40:-H"),
    Combo("crane", "2P > 2K > 214K", "crouch_punch crouch_kick spin_kick",
          "10:2P 18:K" + motion(30, "214", "K")),
    Combo("crane", "H then P > 623P", "heavy punch uppercut", "10:H 56:P" + motion(62, "623")),
    Combo("crane", "jH then H then P > K > 214K", "jump_heavy heavy punch kick spin_kick",
          "10:9 12:5 42:H 70:H 118:P 126:K" + motion(140, "214", "K")),
    Combo("crane", "K > 236P > 236P", "kick fireball super",
          "10:K" + motion(24, "236") + motion(36, "236")),
    Combo("crane", "P > K > P > 236236P", "punch kick triple super",
          "10:P 18:K 36:P" + motion(78, "236236")),
    Combo("ox", "P > K > P", "punch kick triple", "10:P 18:K 38:P"),
    Combo("ox", "hold H", "heavy smash", "10:+H 40:-H"),
    Combo("ox", "P > mash P", "punch flurry", "10:P 16:P 22:P 28:P 32:P"),
    Combo("ox", "2K > [4]6P", "crouch_kick rush", "0:1 50:K 64:6P"),
    Combo("ox", "2H > [4]6P", "crouch_heavy rush", "0:1 50:H 66:6P"),
    Combo("ox", "jH then H then P > [4]6P", "jump_heavy heavy punch rush",
          "10:9 12:1 40:H 68:4H 118:P 130:6P"),
    Combo("ox", "P > 720P", "punch super", motion(2, "63214") + motion(12, "789632")),
    Combo("tiger", "P > K > P", "punch kick triple", "10:P 18:K 38:P"),
    Combo("tiger", "hold H", "heavy smash", "10:+H 40:-H"),
    Combo("tiger", "2K > [2]8K", "crouch_kick pounce", "0:2 50:K 63:8K 64:5"),
    Combo("tiger", "2P > 2K > 41236P", "crouch_punch crouch_kick maul",
          "10:2P 18:K" + motion(32, "41236")),
    Combo("tiger", "H then P > K > 41236P", "heavy punch kick maul",
          "10:H 53:P 61:K" + motion(75, "41236")),
    Combo("tiger", "jH then H then P > K > 41236P", "jump_heavy heavy punch kick maul",
          "10:9 12:5 40:H 68:H 114:P 122:K" + motion(136, "41236")),
    Combo("tiger", "K > 41236P > 236236P", "kick maul super",
          "10:K" + motion(18, "41236") + motion(52, "236236")),
]  # fmt: skip


def performed(combo, victim="ox", **options):
    options["meter"] = (100 if "super" in combo.moves else 0, 0)
    if combo.written.startswith("j"):
        options["at"] = (JUMP_FROM[combo.fighter], 0)
    fighters = f"{combo.fighter} {victim}"
    return play(combo.line, fighters=fighters, distance="close", end=260, **options)


@pytest.mark.parametrize(
    "victim", [pytest.param(each, marks=() if each == "ox" else pytest.mark.slow) for each in CAST]
)
@pytest.mark.parametrize("combo", COMBOS, ids=lambda combo: f"{combo.fighter} {combo.written}")
def test_the_victim_is_never_free_between_its_hits(combo, victim):
    bout = performed(combo, victim)
    assert list(dict.fromkeys(bout.names("hit"))) == combo.moves.split()
    assert bout.p1.combo_hits == len(bout.events("hit"))
    assert bout.p1.combo_damage < 500
