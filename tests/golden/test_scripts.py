"""A release's scripts hold their own hashes, and are tests as they stand. Here is their trace."""

from pathlib import Path

import pytest

from game.cli import main

SCRIPTS = sorted(Path(__file__).parent.glob("scripts-*/*.script"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.stem)
def test_a_released_script_gives_the_same_trace(script, capsys):
    assert main(["run", str(script)]) == 0
    recorded = script.with_suffix(".trace").read_text("utf-8")
    assert capsys.readouterr().out.splitlines() == recorded.splitlines()
