"""Every option has an answer."""

from itertools import product

import pytest

from game.storage.fighters import load_fighter
from tests.fight.play import CAST, begun, guard_against, play, steps

# The option (player 2's), its answer (player 1's), and what the answer hits with.
ANSWERS = [
    ("a block", "crane ox", "0:1", "10:PK", "throw", {}),
    ("a block, with a slam", "ox crane", "0:1", steps(10, "632147", then="P"), "slam", {}),
    ("a low block", "crane ox", "0:1", "10:+H 80:-H", "smash", {}),
    ("a high block", "crane ox", "0:4", "10:2H", "crouch_heavy", {}),
    ("a jump", "crane ox", "10:9 12:5 36:H", "34:6 36:2 38:3P", "uppercut", {"at": (0, 420)}),
    ("a jump, for Ox", "ox crane", "10:9 12:5 38:H", "34:2H", "crouch_heavy", {"at": (0, 440)}),
    ("an uppercut", "ox crane", "10:3S", "0:1 48:5H", "heavy", {}),
    ("a sweep", "ox crane", "10:2H", "0:1 46:5P", "punch", {}),
    ("a sweep, by hopping it", "crane crane", "10:2H", "8:6S", "spin_kick", {}),
    ("a spin kick", "ox crane", "10:6S", "0:1 72:5P", "punch", {}),
    ("a rush", "crane ox", "10:6S", "0:1 60:5P", "punch", {}),
    ("a rush, by throwing it", "crane ox", "10:6S", "10:PK", "throw", {}),
    ("a throw", "crane ox", "10:PK", "10:3S", "uppercut", {}),
    ("a slam", "crane ox", "10:S", "9:8 12:5 38:H", "jump_heavy", {}),
    ("a slam, by a backdash", "crane ox", "10:S", "6:4 8:5 10:4 12:5 34:S", "fireball", {}),
    ("a fireball, by spinning", "crane crane", "10:S", "22:6S", "spin_kick", {"at": (0, 450)}),
    ("a fireball, by jumping", "ox crane", "10:S", "8:9 12:5 36:H", "jump_heavy", {"at": (0, 420)}),
    ("a flurry", "crane ox", "0:P 3:P 6:P 9:P 12:P", "14:3S", "uppercut", {"at": (0, 320)}),
    (
        "a jump, for Tiger",
        "tiger ox",
        "10:9 12:5 36:H",
        "30:2 32:5 34:2P",
        "roar",
        {"at": (0, 420)},
    ),
    ("a fireball, by pouncing", "tiger crane", "10:S", "14:6S", "pounce", {"at": (0, 450)}),
    ("a low block, by pouncing", "tiger ox", "0:1", "10:6S", "pounce", {"at": (0, 350)}),
    ("a pounce", "crane tiger", "10:6S", "22:3S", "uppercut", {"at": (0, 400)}),
    ("a maul", "crane tiger", "10:S", "14:3S", "uppercut", {}),
]


@pytest.mark.parametrize(
    ("fighters", "option", "answer", "move", "options"),
    [pytest.param(*each[1:], id=each[0]) for each in ANSWERS],
)
def test_every_option_has_an_answer(fighters, option, answer, move, options):
    bout = play(answer, option, fighters=fighters, distance="close", **options)
    assert set(bout.names("hit")) == {move}
    assert bout.names("hit", 1) == []


def test_oxs_rush_takes_a_fireball_and_keeps_coming():
    bout = play("24:6S", "10:S", fighters="ox crane", at=(0, 560))
    assert (bout.names("armour", 1), bout.names("hit")) == (["fireball"], ["rush"])


def test_armour_takes_one_hit_only():
    bout = begun("ox ox", load_fighter("ox").moves["flurry"], "9:6S").to(100)
    assert (len(bout.events("armour")), len(bout.events("hit")), bout.names("hit", 1)) == (1, 5, [])


def moves_where(condition):
    """Each with its owner, against each fighter in turn."""
    for name, other in product(CAST, CAST):
        for move in filter(condition, load_fighter(name).moves.values()):
            marks = () if other == "ox" else pytest.mark.slow
            yield pytest.param(
                f"{name} {other}", move, id=f"{name} {move.name} {other}", marks=marks
            )


@pytest.mark.parametrize(
    ("fighters", "move"), list(moves_where(lambda m: (m.hits or m.shot) and m.stance != "air"))
)
def test_one_guard_blocks_the_whole_of_any_strike(fighters, move):
    bout = begun(fighters, move, guard_against(move)).to(150)
    assert bout.events("blocked") and not bout.events("hit")


@pytest.mark.parametrize(("fighters", "move"), list(moves_where(lambda m: m.grab)))
def test_any_grab_beats_a_guard_and_loses_to_a_jump(fighters, move):
    assert begun(fighters, move, "0:1").to(100).names("hit") == [move.name]
    assert begun(fighters, move, "3:8 5:5").to(100).names("hit") == []


@pytest.mark.parametrize(
    ("fighters", "move"), list(moves_where(lambda m: m.invulnerable and m.hits))
)
def test_any_reversal_is_punished_when_blocked(fighters, move):
    """The blocker is free for long enough to land even their heavy."""
    bout = begun(fighters, move, "0:1").to(200)
    assert -bout.p1.advantage > bout.p2.data.moves["heavy"].hits[0].at
