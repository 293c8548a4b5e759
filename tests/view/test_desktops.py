"""Each system's desktop code against stand-ins. No real Windows or macOS has run it."""

import ctypes
import signal
import subprocess
import sys
import threading
from importlib.metadata import distribution
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from game.view.desktops import desktop_of
from game.view.desktops.desktop import LONGEST_WAIT
from game.view.graphics import opening


@pytest.mark.parametrize(
    ("path", "relied_on"),
    [
        ("window/win32/__init__.py", "self._hwnd = _user32.CreateWindowExW("),
        ("window/win32/__init__.py", "self._view_hwnd = _user32.CreateWindowExW("),
        ("display/xlib.py", "dpi = int(value.addr)"),
        ("display/cocoa.py", "self._cg_display_id = displayID"),
        ("gl/xlib.py", "glx.glXSwapBuffers(self.x_display, self.glx_window)"),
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
        flip, ctx = Mock(), Mock()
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
    desktop.swap(low_lag=False)
    assert libraries.dwmapi.DwmFlush.call_count == waits


def test_windows_is_kept_awake_without_a_lasting_request(windows):
    _, desktop, libraries = windows
    desktop.keep_screen_awake()
    libraries.kernel32.SetThreadExecutionState.assert_called_once_with(2)  # no ES_CONTINUOUS


@pytest.fixture
def mac(monkeypatch):
    class CocoaWindow:
        flip, ctx, _nswindow = Mock(), Mock(), Mock()
        screen, television = (SimpleNamespace(_cg_display_id=number) for number in (1, 2))
        display = Mock(get_screens=Mock(return_value=[screen, television]))
        _nswindow.screen().deviceDescription().objectForKey_().intValue.return_value = 2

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
    return SimpleNamespace(
        window=CocoaWindow, desktop=desktop, quit=quit_item, loop=event_loop, waiting=waiting
    )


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


def test_a_mac_knows_which_display_its_window_is_on(mac):
    assert mac.desktop.display() is mac.window.television


@pytest.fixture
def core_video(monkeypatch):
    """Its `waits` has the timeout of each wait that found no refresh."""
    video = Mock(waits=[])
    for name in ("CreateWithActiveCGDisplays", "SetOutputCallback", "Start"):
        getattr(video, f"CVDisplayLink{name}").return_value = 0

    class Event(threading.Event):
        def wait(self, timeout):
            return self.is_set() or video.waits.append(timeout)

    monkeypatch.setattr("game.view.desktops.display_link.Event", Event)
    monkeypatch.setattr("game.view.desktops.display_link.CDLL", lambda path: video)
    return video


def test_a_mac_waits_no_more_if_a_refresh_came_during_the_swap(mac, core_video):
    refresh = core_video.CVDisplayLinkSetOutputCallback
    mac.window.flip.side_effect = lambda: refresh.call_args.args[1](None, None, None, 0, None, None)
    mac.desktop.swap(low_lag=True)
    assert core_video.waits == []
    assert core_video.CVDisplayLinkSetCurrentCGDisplay.call_args.args[1].value == 2
    mac.desktop.close()
    core_video.CVDisplayLinkStop.assert_called_once()


def test_a_refresh_that_never_comes_is_waited_for_ever_less_often(mac, core_video):
    for _ in range(3600):
        mac.desktop.swap(low_lag=True)
    assert core_video.waits == [LONGEST_WAIT] * 6


@pytest.mark.parametrize("trouble", ["missing", "fails", "turned off"])
def test_with_no_display_link_a_mac_only_swaps(mac, core_video, trouble):
    if trouble == "missing":
        del core_video.CVDisplayLinkStart
    elif trouble == "fails":
        core_video.CVDisplayLinkStart.return_value = -6660
    mac.desktop.swap(low_lag=trouble != "turned off")
    assert (mac.window.flip.call_count, core_video.waits) == (1, [])


class XlibWindow:
    """With a driver like Mesa's, on a clock of its own. It shows a swap every 10 ms."""

    _x_display = None

    def __init__(self):
        self.context, self.ctx = Mock(), Mock()
        self.now, self.shown_at = 0.0, []

    def flip(self):
        self.shown_at.append(max([self.now, *self.shown_at]) + 0.01)

    def sleep(self, seconds):
        self.now += seconds

    def count_swaps(self, display, drawable, clock, refreshes, swaps):
        swaps._obj.value = sum(moment <= self.now for moment in self.shown_at)


@pytest.fixture
def mesa(monkeypatch):
    window = XlibWindow()
    glx = SimpleNamespace(glXGetSyncValuesOML=window.count_swaps)
    clock = SimpleNamespace(perf_counter=lambda: window.now, sleep=window.sleep)
    monkeypatch.setattr("game.view.desktops.x11.import_module", lambda name: glx)
    monkeypatch.setattr("game.view.desktops.x11.time", clock)
    return window, desktop_of(window)


def test_x11_waits_until_its_own_frame_is_shown_and_so_drains_a_queue(mesa):
    window, desktop = mesa
    window.flip(), window.flip()  # as Arcade may, behind our back
    for _ in range(5):
        desktop.swap(low_lag=True)
        window.sleep(0.011)
    desktop.swap(low_lag=True)
    assert window.now == pytest.approx(window.shown_at[-1], abs=0.001)


def test_x11_counts_afresh_for_a_new_window(mesa):
    window, desktop = mesa
    for _ in range(5):
        desktop.swap(low_lag=True)
    window.context.glx_window, window.shown_at = "full screen", []
    desktop.swap(low_lag=True)
    assert window.now == pytest.approx(window.shown_at[0], abs=0.001)


def test_x11_gives_up_on_a_frame_that_is_never_shown(mesa):
    window, desktop = mesa
    window.shown_at = [1000]
    for _ in range(50):
        desktop.swap(low_lag=True)
    assert window.now == pytest.approx(LONGEST_WAIT, abs=0.001)


@pytest.mark.parametrize(("has_extension", "low_lag"), [(False, True), (True, False)])
def test_without_the_extension_or_the_option_x11_only_swaps(mesa, has_extension, low_lag):
    window, desktop = mesa
    window.context.config.glx_info.have_extension.return_value = has_extension
    desktop.swap(low_lag)
    assert (window.now, len(window.shown_at)) == (0, 1)


@pytest.mark.parametrize(("left", "on"), [(100, 0), (1200, 0), (1400, 1), (9000, 0)])
def test_a_window_is_on_the_display_that_has_its_middle(left, on):
    screens = [SimpleNamespace(x=x, y=0, width=1920, height=1080) for x in (0, 1920)]
    window = Mock(screen=screens[0], get_location=lambda: (left, 50))
    window.get_framebuffer_size.return_value = 1280, 720
    window.display.get_screens.return_value = screens
    assert desktop_of(window).display() is screens[on]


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
