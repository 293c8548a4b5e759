"""The `input_rig` fixture, and whatever an installed game adds.

Installing the package enables it. With this folder copied into a project, put
`pytest_plugins = ["input_core.testing.plugin"]` in the top `conftest.py`.

Every pytest beside this package loads it, however old. So nothing that came with pytest 7 is used
until a test asks for a fixture or an option is given.
"""

from __future__ import annotations

import random
from collections.abc import Generator
from typing import Any

import pytest

from input_core.testing import _extensions
from input_core.testing.reports.coverage import Coverage
from input_core.testing.reports.failures import file_name, save_failure
from input_core.testing.rig import InputRig, RigOptions
from input_core.testing.stepping import Comparison, Rig

_COVERAGE = "input_core coverage"  # the name of that plugin
_failed: list[Comparison] = []  # the comparison that failed in the test that is running


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_extensions.INI_OPTION, "run input scripts as tests", type="bool", default=True)
    option = parser.getgroup("input_core").addoption
    option(
        "--input-coverage",
        action="store_true",
        help="report the actions, mappings and contexts that no test reached",
    )
    option(
        "--input-failures",
        metavar="FOLDER",
        help="save each failed input test there, as a script and as an HTML timeline",
    )
    option("--explore-runs", type=int, metavar="N", help="the runs of each `input_rig.explore`")
    option("--explore-seed", type=seed, metavar="N", help="its seed: a number, or `random`")


def seed(text: str) -> int:
    return random.randrange(10**9) if text == "random" else int(text)


def pytest_configure(config: pytest.Config) -> None:
    _extensions.register(config)
    if config.getoption("input_coverage"):
        config.pluginmanager.register(Coverage(), _COVERAGE)


@pytest.fixture
def input_rig(request: pytest.FixtureRequest) -> InputRig:
    """Virtual devices, a stepped clock and assertions on events. A failure prints the timeline."""
    module, separator, test = request.node.nodeid.partition("::")
    name, option = file_name(module.rpartition("/")[2] + separator + test), request.config.getoption
    found_file = request.path.parent / "found" / f"{name}.recording"
    films = bool(option("input_failures"))
    return InputRig(RigOptions(found_file, option("explore_runs"), option("explore_seed"), films))


def pytest_assertrepr_compare(op: str, left: object, right: object) -> None:
    _failed[:] = [(op, left, right)]


# The older kind of wrapper, which every version of pluggy knows.
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report, fixtures = (yield).get_result(), getattr(item, "funcargs", None) or {}
    rig = next((each for each in fixtures.values() if isinstance(each, Rig)), None)
    failed = _failed.pop() if _failed else None
    player: Any = rig or item  # a script's item plays by itself
    if rig and report.failed:
        report.sections.append(("input timeline", rig.timeline()))
    if isinstance(rig, InputRig) and report.when == "call":
        report.user_properties += [("explored", str(each)) for each in rig.explorations]
    folder = item.config.getoption("input_failures")
    can_save = folder and report.failed and hasattr(player, "_input_report_")
    if can_save and (played := player._input_report_(failed)):
        path = item.config.invocation_params.dir / folder
        saved = save_failure(path, item.nodeid, _cause(report), played)
        report.sections.append(("input saved", saved))
    coverage: Any = item.config.pluginmanager.get_plugin(_COVERAGE)
    if coverage and report.when == "call" and hasattr(player, "_input_coverage_"):
        coverage.add(player._input_coverage_())


def pytest_terminal_summary(terminalreporter: Any) -> None:
    searches = [
        f"{report.nodeid}: {text}"
        for report in terminalreporter.stats.get("passed", ())
        for name, text in getattr(report, "user_properties", ())
        if name == "explored"
    ]
    if searches:
        terminalreporter.section("explored, with no fault")
        terminalreporter.line("\n".join(searches))


def _cause(report: pytest.TestReport) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    return str(crash.message) if crash else report.longreprtext
