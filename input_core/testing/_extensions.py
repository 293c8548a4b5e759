"""Lets an installed game add to the pytest plugin, at no cost until it is used.

The game names its parts in its entry points:

    [project.entry-points."input_core.fixtures"]  # a fixture's name = a subclass of `Rig`
    [project.entry-points."input_core.collectors"]  # a file's suffix = `collect(path, parent)`

Importing the game up front would slow every test run, and hide a project's own package that
happened to have its name.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import pytest

INI_OPTION = "collect_input_scripts"


def register(config: pytest.Config) -> None:
    """Add the game's fixtures and collectors."""
    plugins = config.pluginmanager
    points = entry_points()
    fixtures = ModuleType("input_core_fixtures")
    for point in points.select(group="input_core.fixtures"):
        setattr(fixtures, point.name, _fixture(point))
    plugins.register(fixtures)
    if config.getini(INI_OPTION) and int(pytest.__version__.partition(".")[0]) >= 7:
        plugins.register(_Collectors(points.select(group="input_core.collectors")))


def _fixture(point: EntryPoint) -> object:
    def make() -> object:
        return point.load()()

    make.__doc__ = f"A new `{point.value}`. A failure prints its input timeline."
    return pytest.fixture(make, name=point.name)


class _Collectors:
    def __init__(self, points: Iterable[EntryPoint]) -> None:
        self._of_suffix = {f".{point.name}": point for point in points}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> object:
        point = self._of_suffix.get(file_path.suffix.lower())
        if point is None or _is_hidden(point) or _is_a_saved_failure(file_path, parent):
            return None
        return point.load()(file_path, parent)


def _is_hidden(point: EntryPoint) -> bool:
    """Whether the project has its own module of the game's name. Importing that would run it."""
    package, *rest = point.module.split(".")
    folders = getattr(find_spec(package), "submodule_search_locations", None) or ()
    return not any(Path(folder, *rest).with_suffix(".py").exists() for folder in folders)


def _is_a_saved_failure(path: Path, parent: pytest.Collector) -> bool:
    """One is a test only where it is named, or once it has been moved away from its page."""
    return path.with_suffix(".html").exists() and not parent.session.isinitpath(path)
