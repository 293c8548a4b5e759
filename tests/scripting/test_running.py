"""What each line does once it runs, and when an expectation fails."""

import re
from pathlib import Path

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from input_core.files.reading import BadFile


def failures(*lines):
    runner = Runner(parse_script("\n".join(lines), "x"))
    runner.play()
    return runner.failures()


@pytest.mark.parametrize(
    ("expectation", "cause"),
    [
        ("11 p1 move punch", "it is not traced"),
        ("10 p1 move kick", "there is only: 10 p1 move punch"),
        ("0..70 p1 move punch", "more than once: 10 p1 move punch; 60 p1 move punch"),
        ("no 0..10 p1 move", "it is traced: 10 p1 move punch"),
        ("no 60 p1 move punch", "it is traced: 60 p1 move punch"),
        ("always 0..30 p2 direction 5", "on tick 30 it becomes 2"),
        ("always 29..40 p2 direction 2", "on tick 29 it is 5"),
        ("35 p2 direction 2", "it has been so since tick 30; 'expect always' checks a state"),
        ("5 game hash v2-0123456789abcdef", "there is only: 5 game hash "),
    ],
)
def test_an_expectation_that_does_not_hold_fails(expectation, cause):
    inputs = "10 pad1 tap west", "60 pad1 tap west", "30 pad2 dpad 2"
    [failure] = failures(*inputs, f"expect {expectation}")
    assert failure.startswith(f"x:4: expect {expectation}\n")
    assert cause in failure


def test_a_failure_shows_the_input_beside_the_trace():
    [failure] = failures("10 p1 do 26P", "expect 12 p1 move fireball")
    rows = [" ".join(row.split()) for row in failure.splitlines()]
    assert "10 p1 do 26p p1 direction 2" in rows
    assert "> 12 p1 holds 6P p1 missed fireball:skipped_direction" in rows
    assert "p1 move punch" in rows


@pytest.mark.parametrize(
    "set_up",
    [
        "",
        "sides swapped",
        "seat p1 keys2",
        "seat p1 keys1\nbind p1 punch z\nbind p1 down x",
        "set p1.preset southpaw",
        "bind p1 punch right_trigger",
        "0 pad1 dpad 7\n1 pad1 dpad 4",
    ],
)
def test_do_goes_through_the_players_device_bindings_and_facing(set_up):
    assert not failures(set_up, "70 p1 do 236P", "expect 74 p1 move fireball")


def test_do_needs_a_device():
    with pytest.raises(BadFile, match="x:2: p1 has no device on this tick"):
        failures("5 pad1 unplug", "6 p1 do P")


def test_lines_of_one_tick_apply_in_the_order_written():
    lines = ["5 pad1 dpad 6", "5 pad1 dpad 2"]
    assert not failures(*lines, "expect always 6..9 p1 direction 2")
    assert not failures(*reversed(lines), "expect always 6..9 p1 direction 6")


def test_a_pad_comes_back_at_rest():
    assert not failures(
        *("0 pad1 dpad 6", "5 pad1 unplug", "7 pad1 plug", "20 pad1 tap start"),
        *("300 pad1 dpad 2", "expect always 5..299 p1 direction 5", "expect 300 p1 direction 2"),
    )


def test_a_pad_that_comes_later_is_traced_from_the_start():
    assert not failures("20 pad3 plug", "expect always 0..30 pad3 rumble off")


def test_a_script_leaves_the_players_files_alone(home):
    home.mkdir()
    (home / "settings.toml").write_text(saved := 'version = 1\n[p1.pad]\npunch = "north"\n')
    assert not failures("5 game set p2.rumble 0", "9 pad1 tap west", "expect 9 p1 move punch")
    assert [path.read_text() for path in home.iterdir()] == [saved]


def test_a_cpu_takes_a_side():
    assert not failures("cpu p2 hard", "expect always 0..300 p2 device none")
    assert failures("cpu p2 hard", "expect no 0..300 p2 move")


def test_the_scripts_in_the_docs_hold():
    root = Path(__file__).parents[2]
    pages = [each.read_text("utf-8") for each in (root / "README.md", *root.glob("docs/**/*.md"))]
    scripts = re.findall(r"^```script\n(.*?)^```", "\n".join(pages), re.MULTILINE | re.DOTALL)
    assert scripts
    assert [failure for script in scripts for failure in failures(script)] == []
