"""The scripts that a release recorded still open and run."""

import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.scripting.parse.script import load_script
from game.scripting.play.runner import Runner

HERE = Path(__file__).parent
MATCH = HERE / "scripts-2/match.script"


@pytest.mark.parametrize("script", sorted(HERE.glob("scripts-*/*.script")), ids=lambda p: p.stem)
def test_a_released_script_runs_and_says_that_its_hash_was_not_checked(script, capsys):
    assert main(["run", str(script)]) == 0
    verdict = capsys.readouterr().err
    assert "not checked" in verdict and "passed" not in verdict


def test_a_recorded_match_ends_with_the_health_that_release_1_1_0_gave():
    runner = Runner(load_script(MATCH))
    runner.play()
    assert [fighter.health for fighter in runner.run.app.fight.fighters] == [828, 1000]


def test_pytest_passes_an_old_script_and_says_that_its_hash_was_not_checked(tmp_path):
    (tmp_path / "old.script").write_bytes(MATCH.read_bytes())
    said = subprocess.check_output([sys.executable, "-m", "pytest"], cwd=tmp_path, text=True)
    assert "1 passed, 1 warning" in said and "1 hash was not checked" in said
