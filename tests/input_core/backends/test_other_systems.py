"""The backend against stand-ins shaped like pyglet's windows. No Windows or macOS runs here."""

import ast
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from input_core import ControlChanged, InputSystem, Mouse
from input_core.backends import _scancodes
from input_core.backends.pyglet import PygletBackend
from input_core.devices.keys import Key

PYGLET = Path(find_spec("pyglet").origin).parent
KEY_DOWN, KEY_UP = 0x100, 0x101


def keys(backend):
    return [(event.control, event.value) for event in backend.poll()]


class Window:
    def dispatch_event(self, name, *arguments):
        return name


@pytest.mark.parametrize("system", ["WINDOWS", "LINUX", "MACOS", "USB"])
def test_every_key_has_one_number_on_every_system(system):
    numbered = list(getattr(_scancodes, system).values())
    assert sorted(key.id for key in numbered) == sorted(key.id for key in Key)


def test_the_usb_numbers_agree_with_pygames():
    renamed = {"enter": "return", "iso_backslash": "nonusbackslash"}
    for code, key in _scancodes.USB.items():
        name = renamed.get(key.id, key.id).replace("meta", "gui")
        if name.endswith(("_shift", "_ctrl", "_alt", "_gui")):
            name = name[0] + name.partition("_")[2]
        name = name.replace("_", "").replace("num", "kp_")
        assert getattr(pygame, f"KSCAN_{name.upper()}") == code


def test_the_mac_numbers_agree_with_pyglets():
    source = ast.parse((PYGLET / "libs/darwin/quartzkey.py").read_text())
    theirs = {
        line.value.value: line.targets[0].id.removeprefix("QZ_").replace("_", "").lower()
        for line in source.body
        if isinstance(line, ast.Assign) and isinstance(line.value, ast.Constant)
    }
    renamed = {"enter": "return", "grave": "backquote", "apostrophe": "quote", "pause": "f15"}
    renamed |= {"left_meta": "lcommand", "right_meta": "rcommand"}
    theirs[0x0A] = "isobackslash"  # Apple's kVK_ISO_Section, which pyglet lacks
    for code, key in _scancodes.MACOS.items():
        name = renamed.get(key.id, key.id).replace("num_", "kp").replace("alt", "option")
        if name.endswith(("shift", "ctrl", "option")):
            name = name[0] + name.partition("_")[2]
        assert name.replace("_", "") == theirs[code]


@pytest.mark.parametrize(
    ("path", "relied_on"),
    [
        ("window/win32/__init__.py", "class Win32Window"),
        ("window/win32/__init__.py", "self._get_window_proc(self._event_handlers)"),
        ("window/win32/__init__.py", "event_handler(msg, wParam, lParam)"),
        ("window/win32/__init__.py", "dispatch_event('on_key_release', key.RSHIFT"),
        ("window/win32/__init__.py", "dx * self._mouse_scale, dy * self._mouse_scale"),
        ("window/win32/__init__.py", "dx / self._mouse_scale, dy / self._mouse_scale"),
        ("window/win32/__init__.py", "self._exclusive_mouse = exclusive"),
        ("window/cocoa/pyglet_view.py", "factor = self._window._nswindow.backingScaleFactor()"),
        ("window/cocoa/pyglet_view.py", "'on_mouse_motion', x, y, dx * factor, dy * factor"),
        ("window/cocoa/__init__.py", "class CocoaWindow"),
        ("window/cocoa/__init__.py", "cocoapy.quartz"),
        (
            "window/cocoa/pyglet_view.py",
            "_window.dispatch_event('on_key_press', symbol, modifiers)",
        ),
    ],
)
def test_the_installed_pyglet_still_has_what_the_hooks_reach_for(path, relied_on):
    assert relied_on in (PYGLET / path).read_text(encoding="utf-8")


class Win32Window(Window):
    def __init__(self):
        self._event_handlers = dict.fromkeys((0x100, 0x101, 0x104, 0x105), lambda *_: "handled")

    def send(self, message, virtual_key, scancode):
        flags = scancode << 16 | 1 | (0xC0000000 if message == KEY_UP else 0)
        assert self._event_handlers[message](message, virtual_key, flags) == "handled"


def test_pause_on_windows_is_a_tap_with_or_without_a_release_and_num_lock_is_not_pause():
    window = Win32Window()
    backend = PygletBackend(window)
    window.send(KEY_DOWN, 0x90, 0x145)  # NumLock
    window.send(KEY_DOWN, 0x13, 0x45)
    window.send(KEY_DOWN, 0x13, 0x45)
    window.send(KEY_UP, 0x13, 0x45)
    window.send(KEY_DOWN, 0x03, 0x146)  # with Ctrl
    assert keys(backend) == [(Key.PAUSE, 1), (Key.PAUSE, 0)] * 3


def test_windows_keys_go_by_scancode_and_shift_by_raw_input():
    window = Win32Window()
    backend = PygletBackend(window)
    window.send(KEY_DOWN, ord("Z"), 0x11)  # AZERTY
    window.send(KEY_DOWN, ord("Z"), 0x11)  # a repeat
    window.dispatch_event("on_key_press", 0xFFE1, 0)
    window.send(KEY_UP, 0x10, 0x2A)  # the false Shift release before a number pad key
    window.send(KEY_DOWN, 0x26, 0x48)  # which then calls itself Up
    window.send(KEY_UP, 0x68, 0x48)
    window.send(KEY_DOWN, 0x26, 0x148)
    expected = [(Key.W, 1), (Key.LEFT_SHIFT, 1), (Key.NUM_8, 1), (Key.NUM_8, 0), (Key.UP, 1)]
    assert keys(backend) == expected
    backend.close()
    window.send(KEY_UP, 0x26, 0x148)
    assert keys(backend) == []


def test_an_event_handed_back_by_an_x11_input_method_counts_once():
    class XlibWindow(Window):
        def _event_text_symbol(self, event):
            return None, 0

    window = XlibWindow()
    backend = PygletBackend(window)
    for kind, time in [(2, 100), (3, 130)] * 2:
        event = SimpleNamespace(type=kind, xkey=SimpleNamespace(keycode=25, time=time))
        window._event_text_symbol(event)
    assert keys(backend) == [(Key.W, 1), (Key.W, 0)]


@pytest.fixture
def mac(monkeypatch):
    class CocoaWindow(Window):
        event = None

        def send(self, name, code, modifiers=0):
            self.event = SimpleNamespace(type=lambda: 10, keyCode=lambda: code)
            self.dispatch_event(name, None, modifiers)

    window = CocoaWindow()
    window.really_down = set()
    application = SimpleNamespace(currentEvent=lambda: window.event)
    cocoa = SimpleNamespace(
        ObjCClass=lambda _: SimpleNamespace(sharedApplication=lambda: application),
        quartz=SimpleNamespace(CGEventSourceKeyState=lambda _, code: code in window.really_down),
    )
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoa)
    return window, PygletBackend(window)


def test_a_mac_key_let_go_under_command_is_released(mac):
    window, backend = mac
    window.really_down = {0x0D, 0x02}
    window.send("on_key_press", 0x0D)
    window.send("on_key_press", 0x02)
    window.send("on_key_press", 0x37, modifiers=1 << 6)
    assert keys(backend) == [(Key.W, 1), (Key.D, 1), (Key.LEFT_META, 1)]
    window.really_down = {0x02}
    assert keys(backend) == [(Key.W, 0)]
    window.send("on_key_press", 0x0D)
    assert keys(backend) == [(Key.W, 1)]


def test_command_is_held_from_one_change_of_flags_to_the_next(mac):
    window, backend = mac
    window.event = SimpleNamespace(type=lambda: 12, keyCode=lambda: 0x36)
    window.dispatch_event("on_key_press", None, 1 << 6)
    assert keys(backend) + keys(backend) == [(Key.RIGHT_META, 1)]
    window.dispatch_event("on_key_release", None, 0)
    assert keys(backend) == [(Key.RIGHT_META, 0)]


@pytest.mark.parametrize(("shape", "key"), [(b"ANSI", Key.GRAVE), (b"ISO ", Key.ISO_BACKSLASH)])
def test_a_macs_iso_keyboard_has_two_numbers_exchanged(mac, monkeypatch, shape, key):
    window, backend = mac
    layouts = {41: int.from_bytes(shape)}
    carbon = SimpleNamespace(LMGetKbdType=lambda: 41, KBGetLayoutType=layouts.get)
    monkeypatch.setattr("ctypes.CDLL", lambda _: carbon)
    window.send("on_key_press", 0x32)
    assert keys(backend) == [(key, 1)]


def test_a_macs_side_buttons_are_told_from_the_middle_one(mac):
    window, backend = mac
    for number in (2, 3, 4, 5):
        window.event = SimpleNamespace(type=lambda: 25, buttonNumber=lambda number=number: number)
        window.dispatch_event("on_mouse_press", 0, 0, 2, 0)
    pressed = [event.control for event in backend.poll() if isinstance(event, ControlChanged)]
    assert pressed == [Mouse.MIDDLE, Mouse.BACK, Mouse.FORWARD]


def test_each_change_of_a_macs_caps_lock_is_a_tap(mac):
    window, backend = mac
    window.send("on_key_press", 0x39)
    window.send("on_key_release", 0x39)
    assert keys(backend) == [(Key.CAPS_LOCK, 1), (Key.CAPS_LOCK, 0)] * 2


def movement(window, backend, motion, drag):
    """What the backend reports for a motion and then a drag, each as far up as to the right."""
    window.dispatch_event("on_mouse_motion", 0, 0, motion, motion)
    window.dispatch_event("on_mouse_drag", 0, 0, drag, drag, 1, 0)
    return [event.value for event in backend.poll() if isinstance(event, ControlChanged)]


@pytest.mark.parametrize(
    ("scale", "captured", "motion"), [(1, False, 8), (1.5, False, 18), (1.5, True, 8)]
)
def test_the_mouse_moves_as_far_as_it_drags_on_windows(scale, captured, motion):
    class Win32Window(Window):
        _event_handlers = dict.fromkeys((0x100, 0x101, 0x104, 0x105), print)
        _mouse_scale, _exclusive_mouse = scale, captured

    window = Win32Window()
    assert movement(window, PygletBackend(window), motion, drag=8) == [8] * 4


def test_the_mouse_moves_as_far_as_it_drags_on_a_retina_display(mac):
    window, backend = mac
    window._nswindow = SimpleNamespace(backingScaleFactor=lambda: 2.0)
    assert movement(window, backend, motion=16, drag=8) == [8] * 4


def test_a_release_that_was_lost_with_the_old_window_sticks_nothing():
    window, system = Window(), InputSystem()
    backend, mouse = PygletBackend(window), system.devices["mouse"]
    window.dispatch_event("on_mouse_press", 0, 0, 1, 0)
    system.tick(backend.poll())
    window.dispatch_event("on_activate")  # with no `on_deactivate`, as on going full screen
    system.tick(backend.poll())
    assert system.focused and not mouse.held
    window.dispatch_event("on_mouse_press", 0, 0, 1, 0)
    system.tick(backend.poll())
    assert mouse.pressed == Mouse.LEFT.bit
