"""A screen of the tests' own, so that nothing is typed into the desktop of whoever runs them."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from game.flow.app import App
from game.view.graphics import NoGraphics
from game.view.screenshot import Renderer


def _missing(what):
    """CI installs everything, so there a skip would only hide a broken set-up."""
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {what}", pytrace=False)
    pytest.skip(f"needs {what}")


def _environment(display):
    environment = {**os.environ, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
    for name in ("ARCADE_HEADLESS", "WAYLAND_DISPLAY", "XMODIFIERS"):
        environment.pop(name, None)
    return environment


@contextmanager
def _xvfb(width, height):
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        _missing("Xvfb, on Linux")
    # Xvfb picks a free number, and prints it once it is ready.
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{width}x{height}x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            number = server.stdout.readline().strip()
            if not number:
                _missing("an Xvfb that starts")
            probe = subprocess.run(
                [sys.executable, "-c", "import pyglet.window; pyglet.window.Window(9, 9)"],
                env=_environment(f":{number}"),
                capture_output=True,
                text=True,
            )
            if probe.returncode:
                _missing(f"OpenGL under Xvfb: {probe.stderr.strip()[-200:]}")
            yield f":{number}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display():
    """The name of a running Xvfb that has GL, such as ":1"."""
    with _xvfb(1600, 900) as name:
        yield name


@pytest.fixture
def scaled_desktop(home):
    """Call it with a screen's size in pixels and its scale, such as 1.5, for a desktop like that.

    It has a window manager, which full screen needs.
    """
    with ExitStack() as running:

        def start(size, scale):
            name = running.enter_context(_xvfb(*size))
            xprop, environment = _tool("xprop", name), _environment(name)
            resources = ("RESOURCE_MANAGER", f"Xft.dpi: {96 * scale:.1f}")
            xprop("-root", "-f", "RESOURCE_MANAGER", "8s", "-set", *resources)
            if not shutil.which("openbox"):
                _missing("openbox")
            manager = running.enter_context(
                subprocess.Popen(
                    ["openbox", "--sm-disable", "--startup", "echo ready"],
                    env=environment | {"XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home)},
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
            )
            running.callback(manager.kill)
            assert b"ready\n" in manager.stdout
            return SimpleNamespace(
                name=name, environment=environment, xdotool=_tool("xdotool", name)
            )

        yield start


@pytest.fixture(scope="session")
def graphics():
    """OpenGL in this process, for a test that draws off screen."""
    try:
        return Renderer(App()).theatre.context.troupe
    except NoGraphics as error:
        _missing(f"OpenGL ({error})")


@pytest.fixture
def window_environment(display, home):
    """The environment for a process that opens a window on that display."""
    return _environment(display)


def _tool(name, display):
    if not shutil.which(name):
        _missing(name)

    def run(*arguments):
        command, environment = [name, *map(str, arguments)], _environment(display)
        return subprocess.check_output(command, env=environment, text=True, timeout=30).strip()

    return run


@pytest.fixture(scope="session")
def xdotool(display):
    return _tool("xdotool", display)


@pytest.fixture
def keyboard_layout(display):
    """Call it with "fr", say. The layout is US again afterwards."""
    setxkbmap = _tool("setxkbmap", display)
    yield setxkbmap
    setxkbmap("us")
