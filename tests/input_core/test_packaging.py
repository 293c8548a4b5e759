"""The library's own pyproject.toml must agree with the game's. `.ci/run install` installs both."""

import tomllib
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAME, LIBRARY = (
    tomllib.loads((folder / "pyproject.toml").read_text()) for folder in (ROOT, ROOT / "input_core")
)


def test_both_have_one_version_and_one_licence():
    assert LIBRARY["project"]["version"] == GAME["project"]["version"]
    assert (ROOT / "input_core/LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_both_give_the_plugin_one_name_so_that_pytest_loads_it_once():
    plugins = GAME["project"]["entry-points"]["pytest11"]
    assert LIBRARY["project"]["entry-points"] == {"pytest11": plugins}


def test_the_extras_ask_for_the_versions_that_the_game_is_tested_with():
    project = LIBRARY["project"]
    for extra in (project["dependencies"], *project["optional-dependencies"].values()):
        assert set(extra) <= set(GAME["project"]["dependencies"])


def test_the_librarys_wheel_leaves_no_file_out():
    patterns = [*LIBRARY["tool"]["hatch"]["build"]["targets"]["wheel"]["include"], "*.pyc", ".*"]
    names = {path.name for path in (ROOT / "input_core").rglob("*") if path.is_file()}
    left_out = {name for name in names if not any(fnmatch(name, each) for each in patterns)}
    assert left_out == {"LICENSE", "pyproject.toml"}
