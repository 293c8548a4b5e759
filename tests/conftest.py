import os
import sys

import pytest

from game.view.graphics import has_display

if not has_display():  # Arcade reads this once, whichever test is the first to import it
    os.environ["ARCADE_HEADLESS"] = "True"


def applies_here(test):
    starts_xvfb = test.path.parent.name == "window" and "display" in test.fixturenames
    if starts_xvfb and sys.platform != "linux":
        return False
    return all(sys.platform in mark.args for mark in test.iter_markers("only_on"))


def pytest_collection_modifyitems(config, items):
    """A test for another system is deselected, so that a skip always means something is missing."""
    config.hook.pytest_deselected(items=[test for test in items if not applies_here(test)])
    items[:] = filter(applies_here, items)


def fail_a_skip_in_ci(report):
    """CI installs everything, so there a skip would only hide a broken set-up."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{reason}\nCI allows no skip. Mark a test for some systems `only_on`."
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_a_skip_in_ci((yield))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real player's files."""
    monkeypatch.setenv("LANTERN_DUEL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_xdist_auto_num_workers(config):
    """The whole suite runs on every core. A few named files start sooner in one process."""
    return 0 if config.option.file_or_dir else None
