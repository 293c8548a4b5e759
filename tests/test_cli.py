import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from game.cli import main

THROW = "distance close\n10 pad1 press west\n12 pad1 press south\nexpect 12 p1 move throw\nend 90"
REPLAY = next((Path(__file__).parent / "golden").glob("*.replay"))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Returns the status, standard output and standard error."""
    monkeypatch.chdir(tmp_path)
    Path("throw.script").write_text(THROW)
    Path("fails.script").write_text(THROW.replace("expect 12", "expect 13"))
    Path("wrong.script").write_text(THROW.replace("west", "wets"))
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_script_that_holds_prints_its_trace(run):
    status, out, err = run("run throw.script")
    assert (status, err) == (0, "throw.script: passed 1 of 1\n")
    assert out.startswith("0 game screen fight\n")
    assert "\n12 p1 move throw\n" in out


def test_json_is_all_that_goes_to_standard_output_even_on_a_failure(run):
    status, out, err = run("run --json fails.script throw.script --explain 12")
    entries = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert {"tick": 12, "who": "p1", "kind": "move", "value": "throw"} in entries
    assert all(isinstance(entry["value"], str) for entry in entries)
    assert "fails.script:4: expect 13 p1 move throw" in err
    assert "pad1 press south" in err


def test_explain_follows_a_press_to_its_move(run):
    lines = [
        line for line in run("run throw.script --explain 12")[1].splitlines() if "expl" in line
    ]
    assert any("south" in line and "'kick'" in line for line in lines)
    assert any("pressed kick" in line and "starts throw" in line for line in lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run throw.script wrong.script", "wrong.script:2: expected a button, not 'wets'"),
        ("run nowhere.script", "nowhere.script: No such file"),
        ("run .", ".: "),
        ("run throw.script --explain 91", "tick 91 is past 'end 90'"),
        ("run throw.script --explain -1", "--explain: expected a tick"),
        ("run throw.script --screenshot 5 throw.script", "must end in .png"),
        ("run throw.script fails.script --screenshot 5 a.png", "take one script"),
        ("replay throw.script --verify", "throw.script"),
        ("replay throw.script", "throw.script"),
        ("--record no/such/folder.script", "in a folder that exists"),
        ("--record a.script run throw.script", "--record is for playing"),
    ],
)
def test_input_that_cannot_be_used_gets_status_2_and_one_line(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_verify_reads_a_replay_with_no_window(capsys):
    assert main(["replay", str(REPLAY), "--verify"]) == 0
    assert "hashes match" in capsys.readouterr().out


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Lantern Duel {version('lantern-duel')}\n"


def python(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.only_on("linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_one_line(home):
    result = python("-m", "game")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr
    assert not home.exists()


def test_running_a_script_loads_no_graphics_library(run):
    result = python("-X", "importtime", "-m", "game", "run", "throw.script")
    loaded = {line.split()[-1] for line in result.stderr.splitlines()}
    assert "game.fight.fight" in loaded
    assert loaded.isdisjoint({"arcade", "pyglet", "pygame"})
