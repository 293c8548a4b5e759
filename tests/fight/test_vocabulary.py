"""New kinds of move need data alone. Each test adds some to Crane's file and plays them."""

from pathlib import Path

import pytest

from game.fight.commands import move_list
from game.fight.damage import COMBO_LIMIT
from game.fight.fighter import FighterState
from game.storage.fighters import fighter_folder, load_fighter, read_fighter
from tests.fight.play import Bout, play, steps

JAB = "hits = [{ at = 4, box = [0, 100, 300, 300], damage = 10 }]"


@pytest.fixture
def crane_with(tmp_path):
    def build(**moves):
        text = (fighter_folder("crane") / "fighter.toml").read_text()
        for name, fields in moves.items():
            text += f"\n[moves.{name}]\n" + fields.replace("; ", "\n")
        path = tmp_path / "heron" / "fighter.toml"
        path.parent.mkdir()
        path.write_text(text)
        return {"fighters": (read_fighter(path), load_fighter("ox")), "distance": "close"}

    return build


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("[2]8K", "0:2 45:8 47:K 48:5"),
        ("41236K", steps(10, "41236", then="K")),
        ("63214K", steps(10, "63214", then="K")),  # longer than her 214K, so it comes first
        ("22H", steps(10, "252", then="H")),
        ("421K", steps(10, "421", then="K")),
        ("236P+K", "10:2 12:3 14:6PK"),
        ("6H", "10:6 30:H"),
        ("K,K,H", "10:K 16:K 22:H"),
        ("mash K", steps(10, "KKKKK", 6)),
        ("hold P", "10:+P 40:-P"),
    ],
)
def test_a_new_command(crane_with, command, line):
    setup = crane_with(novel=f'kind = "special"; command = "{command}"; ticks = 20')
    assert play(line, at=(-480, 480), **setup).names("move")[-1] == "novel"


def test_a_directed_normal_needs_its_direction_held(crane_with):
    setup = crane_with(novel='command = "6H"; ticks = 20')
    assert play("10:6 30:5 31:H", **setup).names("move") == ["heavy"]


def test_a_follow_up_comes_only_out_of_the_move_that_names_it(crane_with):
    special = f'kind = "special"; command = "236K"; ticks = 30; {JAB}'
    setup = crane_with(
        one=f'{special}; cancel = ["two"]; cancel_window = [8, 20]',
        two=f"{special}; follow_up = true",
    )
    line = " ".join(steps(start, "236", then="K") for start in (10, 30, 100))
    assert play(line, **setup).names("move") == ["one", "two", "one"]


def test_a_dive_ends_on_the_ground_with_its_own_recovery(crane_with):
    dive = 'command = "2K"; stance = "air"; ticks = 60; landing = 12; travel = [[2, 10, -25]]'
    bout = Bout("10:8 12:5 30:2K", at=(-480, 480), **crane_with(dive=dive))
    bout.until(lambda d: d.p1.state is FighterState.LAND, limit=45)
    assert (bout.names("move"), bout.p1.state_length) == (["jump", "dive"], 12)


def test_a_move_can_pass_through_the_other_fighter(crane_with):
    roll = 'kind = "special"; command = "22K"; ticks = 30; travel = [[0, 15, 0]]; passes = [0, 25]'
    bout = play(steps(10, "252", then="K"), **crane_with(roll=roll))
    assert (bout.p2.x, bout.p1.facing) == (85, -1)


def test_a_leaping_grab_finishes_its_throw(crane_with):
    leap = (
        'kind = "special"; command = "2P"; stance = "air"; ticks = 30; grab = { at = 2, '
        "active = 20, box = [0, 0, 200, 100], damage = 90, carry = [[40, 150, 0]], "
        "launch = [5, 9] }"
    )
    bout = play("10:8 12:5 44:2P", end=200, **crane_with(leap=leap))
    assert (bout.names("hit"), bout.p2.state) == (["leap"], FighterState.IDLE)


def test_a_throw_longer_than_the_stage_keeps_both_inside_it(crane_with):
    hurl = (
        'kind = "special"\ncommand = "214P"\nticks = 30\ngrab = { at = 4, damage = 10, '
        "box = [40, 100, 200, 260], carry = [[20, 2000, 0]], launch = [1, 5] }"
    )
    bout = Bout(steps(10, "214", then="P"), **crane_with(hurl=hurl))
    bout.until(lambda d: d.events("hit"))
    assert (bout.p1.x, bout.p2.x) == (-870, 870)


def test_no_fighter_file_can_make_an_endless_combo(crane_with):
    endless = (
        'command = "6H"; ticks = 8; '
        "hits = [{ at = 2, box = [0, 0, 900, 900], damage = 1, "
        "stun = [60, 5], push = 0, freeze = 0 }]"
    )
    bout = Bout("0:6 " + steps(10, "H" * 60, 4), **crane_with(endless=endless))
    bout.until(lambda d: d.p2.state is FighterState.KNOCKED_DOWN)
    assert bout.p1.combo_hits == COMBO_LIMIT


def test_the_move_list_has_all_but_the_plain_presses():
    listed = [(move.title, move.command, move.shortcut) for move in move_list(load_fighter("ox"))]
    assert listed == [
        *[
            ("Slam", "360P", 5),
            ("Rush", "[4]6P", 6),
            ("Flurry", "mash P", None),
            ("Super", "720P", 2),
        ],
        ("Repel", "K+H", 1),
        *[("Triple", "P,K,P", None), ("Smash", "hold H", None), ("Throw", "P+K", None)],
        ("Crouch heavy", "H", 3),
        *[("Dash", "66", None), ("Backdash", "44", None)],
    ]


def test_the_manuals_example_works(crane_with):
    manual = (Path(__file__).parents[2] / "docs" / "fighter-format.md").read_text(encoding="utf-8")
    fields = manual.split("```toml\n[moves.rising_heel]\n")[1].split("```")[0]
    assert play("0:2 45:8K 46:5", **crane_with(rising_heel=fields)).names("hit") == ["rising_heel"]
