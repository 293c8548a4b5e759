"""Lets each `test_` file import your code, or with `--answers`, the worked answer."""

import sys
from pathlib import Path

HERE = Path(__file__).parent


def pytest_addoption(parser):
    parser.addoption("--answers", action="store_true", help="check the worked answers")


def pytest_configure(config):
    sys.path.insert(0, str(HERE / "answers" if config.getoption("answers", False) else HERE))


def pytest_xdist_auto_num_workers():
    """One process starts sooner, and lets you use `print` and `breakpoint`."""
    return 0
