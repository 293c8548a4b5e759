"""Lets an installed game add to the pytest plugin, at no cost until it is used.

The game names its parts in its entry points:

    [project.entry-points."input_core.fixtures"]  # a fixture's name = a class with `timeline()`
    [project.entry-points."input_core.collectors"]  # a file's suffix = `collect(path, parent)`

Importing the game up front would slow every test run, and hide a project's own package that
happened to have its name.
"""

from collections.abc import Callable, Iterable
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

INI_OPTION = "collect_input_scripts"

Keep = Callable[[pytest.FixtureRequest, Any], Any]


def register(config: pytest.Config, keep: Keep) -> None:
    """Add the game's fixtures and collectors. `keep` sees each fixture's object, and returns it."""
    plugins = config.pluginmanager
    points = entry_points()
    fixtures = ModuleType("input_core_fixtures")
    for point in points.select(group="input_core.fixtures"):
        setattr(fixtures, point.name, _fixture(point, keep))
    plugins.register(fixtures)
    if config.getini(INI_OPTION):
        plugins.register(_Collectors(points.select(group="input_core.collectors")))


def _fixture(point: EntryPoint, keep: Keep) -> object:
    def make(request: pytest.FixtureRequest) -> object:
        return keep(request, point.load()())

    make.__doc__ = f"A new `{point.value}`. A failure prints its input timeline."
    return pytest.fixture(make, name=point.name)


class _Collectors:
    def __init__(self, points: Iterable[EntryPoint]) -> None:
        self._of_suffix = {f".{point.name}": point for point in points}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> object:
        point = self._of_suffix.get(file_path.suffix.lower())
        return point.load()(file_path, parent) if point else None
