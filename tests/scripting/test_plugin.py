"""The plugin as a stranger's project meets it: installed, with no set-up."""

import subprocess
import sys

import pytest

PASSING = "10 pad1 tap west\nexpect 10 p1 move punch\n"


@pytest.fixture
def run_pytest(tmp_path):
    def run(files, *options):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        command = [sys.executable, "-m", "pytest", "-v", "-p", "no:hypothesispytest", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    return run


def test_a_wrong_move_fails_with_the_timeline(run_pytest):
    test = 'def test_it(duel):\n    duel.p1.do("623P")\n    assert duel.p1.move == "fireball"'
    output = run_pytest({"test_it.py": f'{test}\ndef test_typo(duel):\n    duel.p1.do("236Z")'})
    assert "RecordingError" in output and "game/scripting/" not in output
    assert "assert 'uppercut' == 'fireball'" in output
    rows = [" ".join(row.split()) for row in output.partition("input timeline")[2].splitlines()]
    assert "4 p1 holds 3P p1 move uppercut" in rows


def test_only_our_scripts_are_collected(run_pytest):
    output = run_pytest(
        {
            "passes.script": PASSING,
            "plays.script": "10 pad1 tap west",
            "fails.script": PASSING.replace("punch", "kick"),
            "mistyped.script": "\ufeffEXPECT 10 p1 mvoe punch",
            "no_expect.script": PASSING.replace("expect", "exepct"),
            "wide.script": PASSING.encode("utf-16"),
            "linker.script": "SECTIONS { . = 0x1000; }\n# we expect nothing\n10 game over",
            "binary.script": bytes(range(256)),
            "empty.script": "",
        }
    )
    assert "4 failed, 2 passed" in output
    assert "fails.script:2: expect 10 p1 move kick" in output
    assert "the nearest is 'move'" in output
    assert "save the file as UTF-8" in output


def test_a_project_may_have_its_own_game(run_pytest):
    files = {
        "game.py": "NAME = 'theirs'",
        "test_it.py": "import game\ndef test_it():\n    assert game.NAME == 'theirs'",
        "ours.script": PASSING,
    }
    assert " 1 passed in" in run_pytest(files)


def test_scripts_can_be_turned_off(run_pytest):
    assert "no tests ran" in run_pytest({"a.script": PASSING}, "-o", "collect_input_scripts=false")


@pytest.mark.slow
def test_saved_failures_do_not_multiply(run_pytest):
    for _ in range(2):
        failing = {"a.script": PASSING.replace("punch", "kick")}
        assert " 1 failed in" in run_pytest(failing, "--input-failures", "out")
