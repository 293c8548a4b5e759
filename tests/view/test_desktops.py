"""Each system's desktop code against stand-ins. No real Windows or macOS has run it."""

import ctypes
import signal
import subprocess
import sys
from importlib.metadata import distribution
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from game.view.desktops import desktop_of
from game.view.graphics import opening


@pytest.mark.parametrize(
    ("path", "relied_on"),
    [
        ("window/win32/__init__.py", "self._hwnd = _user32.CreateWindowExW("),
        ("window/win32/__init__.py", "self._view_hwnd = _user32.CreateWindowExW("),
        ("input/win32/__init__.py", "win32_disable_xinput"),
        ("app/cocoa.py", "return did_time_out"),
        ("app/cocoa.py", "menubar.addItem_(appMenuItem)"),
        ("window/cocoa/pyglet_delegate.py", "def windowShouldClose_("),
    ],
)
def test_the_installed_pyglet_still_has_what_we_reach_for(path, relied_on):
    source = distribution("pyglet").locate_file(f"pyglet/{path}")
    assert relied_on in source.read_text(encoding="utf-8")


@pytest.fixture
def windows(monkeypatch):
    class Win32Window:
        _hwnd, _view_hwnd, fullscreen = 11, 12, False
        screen = SimpleNamespace(x=1920, y=0, width=1920, height=1080)
        get_framebuffer_size, set_location = Mock(return_value=(1536, 864)), Mock()

    window, libraries = Win32Window(), Mock()
    with monkeypatch.context() as patch:
        patch.setattr(ctypes, "windll", libraries, raising=False)
        return window, desktop_of(window), libraries


def test_a_windows_window_is_centred_and_has_no_input_method(windows):
    window, desktop, libraries = windows
    desktop.prepare_window()
    calls = [call.args for call in libraries.imm32.ImmAssociateContext.call_args_list]
    assert [(handle.value, context) for handle, context in calls] == [(11, None), (12, None)]
    window.set_location.assert_called_once_with(1920 + 192, 108)


@pytest.mark.parametrize(("full_screen", "waits"), [(False, 1), (True, 0)])
def test_windows_waits_for_the_compositor_only_where_vsync_is_off(windows, full_screen, waits):
    window, desktop, libraries = windows
    window.fullscreen = full_screen
    desktop.wait_for_refresh()
    assert libraries.dwmapi.DwmFlush.call_count == waits


def test_windows_is_kept_awake_without_a_lasting_request(windows):
    _, desktop, libraries = windows
    desktop.keep_screen_awake()
    libraries.kernel32.SetThreadExecutionState.assert_called_once_with(2)  # no ES_CONTINUOUS


@pytest.fixture
def mac(monkeypatch):
    class CocoaWindow:
        pass

    hide, separator, quit_item, waiting = Mock(), Mock(), Mock(), []
    items = [hide, separator, quit_item]
    menu = SimpleNamespace(numberOfItems=items.__len__, itemAtIndex_=items.__getitem__)
    cocoa = Mock(get_selector=str)
    cocoa.ObjCClass().sharedApplication().mainMenu().itemAtIndex_().submenu.return_value = menu
    event_loop = SimpleNamespace(step=lambda timeout: not (waiting and waiting.pop()))
    modules = {
        "pyglet.libs.darwin.cocoapy": cocoa,
        "pyglet.app": SimpleNamespace(platform_event_loop=event_loop),
    }
    monkeypatch.setattr("game.view.desktops.macos.import_module", modules.get)
    desktop = desktop_of(CocoaWindow())
    desktop.prepare_window()
    return SimpleNamespace(desktop=desktop, quit=quit_item, loop=event_loop, waiting=waiting)


def test_a_macs_quit_asks_the_window_to_close(mac):
    mac.quit.setAction_.assert_called_once_with("windowShouldClose:")


def test_a_mac_takes_every_waiting_event_between_two_frames(mac):
    mac.waiting += ["down", "right", "punch"]
    assert mac.loop.step(0.0) is False and mac.waiting == []
    assert mac.loop.step(0.0) is True


def test_a_mac_is_kept_awake_by_one_command_at_a_time(mac, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", started := Mock())
    started.return_value.poll.side_effect = [None, 0]  # still running, then ended
    counts = []
    for _ in range(3):
        mac.desktop.keep_screen_awake()
        counts.append(started.call_count)
    assert counts == [1, 1, 2]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_opening_a_window_leaves_the_programs_signal_handlers(number):
    ours = signal.getsignal(number)
    with opening("a window"):
        signal.signal(number, lambda *_: sys.exit())  # as pyglet does on macOS
    assert signal.getsignal(number) is ours


def test_pyglet_is_told_to_leave_pads_and_sound_alone_before_arcade_is_imported(monkeypatch):
    monkeypatch.setattr(pyglet.options, "win32_disable_xinput", False)
    monkeypatch.setattr(pyglet.options, "audio", ("xaudio2",))
    with opening("a window"):
        assert pyglet.options["win32_disable_xinput"] and pyglet.options["audio"] == ("silent",)
