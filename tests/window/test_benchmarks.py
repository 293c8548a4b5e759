"""The benchmarks are run by hand, so a change elsewhere could break one unseen."""

import subprocess
import sys

import pytest

from tests.docs.pages import ROOT


@pytest.mark.slow
def test_every_benchmark_can_be_imported(window_environment):
    names = [f"tests.benchmarks.{path.stem}" for path in ROOT.glob("tests/benchmarks/*.py")]
    command = [sys.executable, "-c", f"import {', '.join(names)}"]
    done = subprocess.run(command, cwd=ROOT, env=window_environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
