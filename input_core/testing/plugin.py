"""The `input_rig` fixture, and whatever an installed game adds.

Installing the package enables it. With this folder copied into a project, put
`pytest_plugins = ["input_core.testing.plugin"]` in the top `conftest.py`.
"""

from collections.abc import Generator
from typing import Any, Protocol, TypeVar

import pytest

from input_core.testing import _extensions
from input_core.testing.reports.coverage import Coverage
from input_core.testing.reports.failures import file_name, save_failure
from input_core.testing.reports.source import source_of
from input_core.testing.rig import InputRig


class _HasTimeline(Protocol):
    def timeline(self) -> str: ...


_Rig = TypeVar("_Rig", bound=_HasTimeline)
_RIG = pytest.StashKey[_HasTimeline]()
_COVERAGE = pytest.StashKey[Coverage]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_extensions.INI_OPTION, "run input scripts as tests", type="bool", default=True)
    group = parser.getgroup("input_core")
    group.addoption(
        "--input-coverage",
        action="store_true",
        help="report the actions, mappings and contexts that no test reached",
    )
    group.addoption(
        "--input-failures",
        metavar="FOLDER",
        help="save each failed input test there, as a script and as an HTML timeline",
    )


def pytest_configure(config: pytest.Config) -> None:
    _extensions.register(config, _keep_for_the_report)
    if config.getoption("input_coverage"):
        config.stash[_COVERAGE] = Coverage()
        config.pluginmanager.register(config.stash[_COVERAGE])


def _keep_for_the_report(request: pytest.FixtureRequest, rig: _Rig) -> _Rig:
    request.node.stash[_RIG] = rig
    return rig


@pytest.fixture
def input_rig(request: pytest.FixtureRequest) -> InputRig:
    """Virtual devices, a stepped clock and assertions on events. A failure prints the timeline."""
    name = file_name(request.node.nodeid.rpartition("/")[2])
    found_file = request.path.parent / "found" / f"{name}.recording"
    return _keep_for_the_report(request, InputRig(found_file))


# The older kind of wrapper: every pytest beside this package loads it, however old its pluggy.
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report, rig = (yield).get_result(), item.stash.get(_RIG, None)
    if rig and report.failed:
        report.sections.append(("input timeline", rig.timeline()))
    if report.failed and (folder := item.config.getoption("input_failures")):
        played = rig.moments if isinstance(rig, InputRig) else source_of(rig or item)
        if played:
            path = item.config.invocation_params.dir / folder
            saved = save_failure(path, item.nodeid, _cause(report), played)
            report.sections.append(("input saved", saved))
    coverage = item.config.stash.get(_COVERAGE, None)
    if coverage and report.when == "call" and (source := source_of(rig or item)):
        coverage.add(source.coverage())
    if rig and report.when == "teardown":
        del item.stash[_RIG]  # pytest keeps every item until the run ends


def _cause(report: pytest.TestReport) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message) if crash else report.longreprtext
