"""The folder, copied into a stranger's project with nothing else of ours."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import input_core

STRANGERS_TESTS = """
def test_that_does_not_use_the_rig(pytestconfig):
    assert pytestconfig.pluginmanager.has_plugin("input_core.testing.plugin")

def test_that_fails(input_rig):
    from input_core import Action, Key, MappingContext
    jump = Action("jump")
    input_rig.use(MappingContext("on foot").map(jump, Key.SPACE))
    input_rig.tap(Key.SPACE)
    assert input_rig[jump].pressed
"""
USES_IT = """
import sys
from input_core import *
import input_core.gestures, input_core.backends.virtual, input_core.testing.rig
system, jump = InputSystem(), Action("jump")
player = system.add_player()
player.add_context(MappingContext("on foot").map(jump, "space"))
system.tick([ControlChanged("keyboard", Key.SPACE, 1)])
packages = {name.partition(".")[0] for name in sys.modules} - sys.stdlib_module_names
print(player[jump].pressed, *sorted(packages))
"""


@pytest.fixture
def python(tmp_path):
    shutil.copytree(Path(input_core.__file__).parent, tmp_path / "input_core")
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONPATH": ""}

    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, text=True, capture_output=True
        )
        return done.stdout + done.stderr

    return run


def test_it_works_alone_and_loads_only_the_standard_library(python):
    assert python("-S", "-c", USES_IT) == "True __main__ input_core\n"  # -S hides all installed


def test_importing_it_loads_no_window_library_even_where_they_are_installed(python):
    loaded = python("-c", USES_IT).split()
    assert loaded[0] == "True" and not {"arcade", "pyglet", "pygame", "game"} & set(loaded)


@pytest.mark.slow
def test_the_plugin_gives_the_rig_and_prints_the_timeline(python, tmp_path):
    (tmp_path / "conftest.py").write_text('pytest_plugins = ["input_core.testing.plugin"]')
    (tmp_path / "test_mine.py").write_text(STRANGERS_TESTS)
    output = python("-m", "pytest", "-q", "test_mine.py")
    assert "1 failed, 1 passed" in output
    timeline = output.partition("input timeline")[2]
    assert "0  keyboard press space" in timeline and "-> player jump: completed" in timeline
