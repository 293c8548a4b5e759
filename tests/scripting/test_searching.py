"""`lantern-duel shrink` and `lantern-duel explore`."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.fight.fight import Fight
from game.scripting.parse.script import parse_script, recording_of
from game.scripting.search import exploring
from game.scripting.search.random_scripts import random_script
from tests.input_core.testing.small_game import event_lines
from tests.scripting import planted

NOISE = "seed 4\nset rumble 5\n3 pad2 dpad 4\n9 pad1 tap south\n30 pad2 stick left 0.3 0.4\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Writes `a.script`, and returns the status, standard output and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(command, script=""):
        Path("a.script").write_text(script)
        return main(command.split()), *capsys.readouterr()

    return run


def test_shrinking_keeps_only_the_cause_and_the_expectation_that_failed(run):
    script = NOISE + "80 pad1 tap west\nexpect 9 p1 move kick\nexpect no 0..90 p1 move punch"
    status, out, _ = run("shrink a.script", script)
    assert status == 0
    assert out.splitlines()[1:] == ["0 pad1 tap west", "expect no 0..90 p1 move punch", "end 90"]
    assert run("run a.script", out)[0] == 1


def test_shrinking_keeps_the_press_that_did_nothing(run):
    presses = ["0 p1 do h", "20 p1 do p"]  # the second dies in the buffer
    script = ["set rumble 5", "3 pad2 tap guide", *presses, "expect 20..26 p1 move punch"]
    out = run("shrink a.script", "\n".join(script))[1]
    assert out.splitlines()[1:] == [*presses, script[-1], "end 26"]


def test_a_crash_is_shrunk_to_the_same_crash(run, monkeypatch):
    step = Fight.step

    def crashing(fight, *records):
        if (move := fight.fighters[0].move) and move.name == "punch":
            raise KeyError("planted")
        return step(fight, *records)

    monkeypatch.setattr(Fight, "step", crashing)
    out = run("shrink a.script", NOISE + "80 pad1 tap west\nexpect 90 game hash none")[1]
    assert "KeyError('planted')" in out and out.splitlines()[1:] == ["0 pad1 tap west", "end 1"]
    assert run("run a.script", out)[0] == 3


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (NOISE, "a.script: it neither fails nor crashes"),
        (NOISE + "expect 9 game hash none", "a.script: only a hash fails"),
        ("1 pad1 tap wets", "a.script:1: expected a button"),
        ("recording 1\n1 pad1 tap west", "a.script:1: this is a recording of another game"),
    ],
)
def test_a_script_that_cannot_be_shrunk_gets_the_cause(run, script, cause):
    status, out, err = run("shrink a.script", script)
    assert (status, out) == (2, "") and cause in err


@pytest.mark.slow
def test_three_thousand_ticks_of_noise_around_a_fireball_come_down_to_four_lines(run):
    out = run("shrink a.script", planted.noise_around_a_fireball())[1]
    assert len(event_lines(out)) <= 4
    assert run("run a.script", out)[0] == 1


def test_waiting_at_the_question_for_a_new_control_breaks_no_rule(duel):
    duel.go_to("capture")
    duel.until("game screen rebind")
    duel.expect("rules")


def test_every_random_script_can_be_read_and_is_the_same_for_its_seed():
    starts = {parse_script(random_script(seed).body(), "x").setup.start for seed in range(25)}
    assert starts == {"fight", "intro", "title", "dojo", "lesson", "trial", "tale"}
    assert random_script(7) == random_script(7)


@pytest.mark.slow
def test_exploring_saves_each_fault_as_a_script_that_fails_until_it_is_mended(run, monkeypatch):
    script = "start intro\n9 pad1 press south\n60 pad1 release south\nexpect rules\nend 400"
    parsed = parse_script(script, "x")
    played = replace(recording_of(parsed.setup, parsed.events, parsed.end), expectations=("rules",))
    monkeypatch.setattr(exploring, "random_script", lambda *_: played)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with monkeypatch.context() as patch:
        cause = planted.a_skipped_cutscene_leaks_its_lock(patch)
        status, out, err = run("explore --seconds 1 --jobs 1 --seed 5")
        assert status == 1 and cause in out and "1 fault." in err
        assert [each.name for each in Path().glob("explored*")] == ["explored-5.script"]
        status, _, err = run("run explored-5.script")
        assert status == 1 and cause in err
    assert run("run explored-5.script")[::2] == (0, "explored-5.script: passed 1 of 1\n")
    assert "s left, 1 run, 0 faults" in run("explore --seconds 2 --jobs 1")[2]


@pytest.mark.slow
def test_exploring_on_several_cores_stops_at_its_time_limit(run):
    status, out, err = run("explore --seconds 1 --jobs 2 --seed 0")
    assert (status, out) == (0, "") and "on 2 cores" in err and "0 faults." in err


def test_exploring_refuses_bad_options_at_once(run):
    assert "--out needs a folder" in run("explore --out a.script")[2]
    with pytest.raises(SystemExit):
        run("explore --seconds 0")


@pytest.mark.slow
@pytest.mark.parametrize("plant", planted.FAULTS)
def test_a_planted_fault_is_found_and_shrunk_to_ten_lines(plant, monkeypatch):
    cause = plant(monkeypatch)
    _, script = planted.first_fault_shrunk()
    assert cause in script and len(event_lines(script)) <= 10
