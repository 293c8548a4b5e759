"""The `input_rig` fixture, and whatever an installed game adds.

Installing the package enables it. With this folder copied into a project, put
`pytest_plugins = ["input_core.testing.plugin"]` in the top `conftest.py`.
"""

from collections.abc import Generator
from typing import Any, Protocol, TypeVar

import pytest

from input_core.testing import _extensions
from input_core.testing.rig import InputRig


class _HasTimeline(Protocol):
    def timeline(self) -> str: ...


_Rig = TypeVar("_Rig", bound=_HasTimeline)
_RIG = pytest.StashKey[_HasTimeline]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_extensions.INI_OPTION, "run input scripts as tests", type="bool", default=True)


def pytest_configure(config: pytest.Config) -> None:
    _extensions.register(config, _keep_for_the_report)


def _keep_for_the_report(request: pytest.FixtureRequest, rig: _Rig) -> _Rig:
    request.node.stash[_RIG] = rig
    return rig


@pytest.fixture
def input_rig(request: pytest.FixtureRequest) -> InputRig:
    """Virtual devices, a stepped clock and assertions on events. A failure prints the timeline."""
    return _keep_for_the_report(request, InputRig())


# The older kind of wrapper: every pytest beside this package loads it, however old its pluggy.
@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    outcome = yield
    if _RIG in item.stash:
        report = outcome.get_result()
        if report.failed:
            report.sections.append(("input timeline", item.stash[_RIG].timeline()))
        if report.when == "teardown":
            del item.stash[_RIG]  # pytest keeps every item until the run ends
