"""Finds which key of a pyglet window was pressed, by position.

pyglet names a key by the symbol it types. That changes with the layout, and on X11 with Shift
and NumLock, so a release may not match its press. Each system does number the positions, but
pyglet keeps the number to itself: these hooks are the only code that reaches into it.
"""

import ctypes
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from input_core.backends._scancodes import LINUX, MACOS, WINDOWS
from input_core.devices.controls import Control
from input_core.devices.keys import Key

# Told of each key that goes down (True) or up, perhaps more than once. None is a key we lack.
Report = Callable[[Control | None, bool], None]

# macOS exchanges the numbers of these two keys on an ISO keyboard.
_SWAPPED_ON_ISO: dict[Control, Control] = {
    Key.GRAVE: Key.ISO_BACKSLASH,
    Key.ISO_BACKSLASH: Key.GRAVE,
}


class KeyHook:
    """As it stands, for a window with no keyboard: a headless one."""

    def __init__(self, window: Any, report: Report) -> None:
        self._window = window
        self._report = report

    def on_symbol(self, symbol: int, modifiers: int, down: bool) -> None:
        """pyglet is dispatching a key event of its own."""

    def on_blur(self) -> None:
        """The window has lost the focus."""

    def poll(self) -> None:
        """Report what no event will."""


class X11Hook(KeyHook):
    _KEY_PRESS = 2
    _FIRST_KEYCODE = 8  # X adds this to Linux's numbers

    def __init__(self, window: Any, report: Report) -> None:
        super().__init__(window, report)
        self._recent: deque[tuple[int, int, int]] = deque(maxlen=32)
        window._event_text_symbol = partial(self._on_event, window._event_text_symbol)

    def _on_event(self, find_symbol: Callable[[Any], object], event: Any) -> object:
        # An input method hands back, a little later, each event that it has no use for.
        identity = (event.xkey.keycode, event.type, event.xkey.time)
        if identity not in self._recent:
            self._recent.append(identity)
            key = LINUX.get(event.xkey.keycode - self._FIRST_KEYCODE)
            self._report(key, event.type == self._KEY_PRESS)
        return find_symbol(event)

    def on_blur(self) -> None:
        # Or pyglet takes the next press for a repeat, and the host's own handlers miss it.
        getattr(self._window, "pressed_keys", set()).clear()


class WindowsHook(KeyHook):
    _KEY_DOWN, _KEY_UP, _SYSTEM_KEY_DOWN, _SYSTEM_KEY_UP = 0x100, 0x101, 0x104, 0x105
    _SHIFT = 0x10  # the virtual key for both
    _BREAK = 0x146  # the scancode of Pause while Ctrl is down
    _LEFT_SHIFT_SYMBOL, _RIGHT_SHIFT_SYMBOL = 0xFFE1, 0xFFE2

    def __init__(self, window: Any, report: Report) -> None:
        super().__init__(window, report)
        handlers = window._event_handlers
        for message in (self._KEY_DOWN, self._KEY_UP, self._SYSTEM_KEY_DOWN, self._SYSTEM_KEY_UP):
            handlers[message] = partial(self._on_message, handlers[message])

    def _on_message(
        self, handle: Callable[[int, int, int], object], message: int, virtual_key: int, flags: int
    ) -> object:
        scancode = flags >> 16 & 0x1FF  # with the "extended" bit
        key = Key.PAUSE if scancode == self._BREAK else WINDOWS.get(scancode)
        if virtual_key != self._SHIFT:
            self._report(key, message in (self._KEY_DOWN, self._SYSTEM_KEY_DOWN))
        if key is Key.PAUSE:  # its release may never come, so each press is a tap
            self._report(key, False)
        return handle(message, virtual_key, flags)

    def on_symbol(self, symbol: int, modifiers: int, down: bool) -> None:
        # Messages give one release for two held Shifts, and false ones around the number pad.
        # pyglet reads these two keys from raw input instead.
        if symbol == self._LEFT_SHIFT_SYMBOL:
            self._report(Key.LEFT_SHIFT, down)
        elif symbol == self._RIGHT_SHIFT_SYMBOL:
            self._report(Key.RIGHT_SHIFT, down)


class MacHook(KeyHook):
    _KEY_EVENT_TYPES = (10, 11, 12)  # down, up, and a modifier's change
    _COMMAND = 1 << 6  # among pyglet's modifiers
    _SESSION_STATE = 0
    _MODIFIER_CODES = frozenset(range(0x36, 0x3F))

    def __init__(self, window: Any, report: Report) -> None:
        super().__init__(window, report)
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        self._application = cocoa.ObjCClass("NSApplication").sharedApplication()
        self._is_down = cocoa.quartz.CGEventSourceKeyState
        self._is_down.argtypes = (ctypes.c_int32, ctypes.c_uint16)
        self._is_down.restype = ctypes.c_bool
        self._held: set[int] = set()
        self._in_doubt: set[int] = set()  # held together with Command

    def on_symbol(self, symbol: int, modifiers: int, down: bool) -> None:
        event = self._application.currentEvent()
        if event is None or event.type() not in self._KEY_EVENT_TYPES:
            return
        code = event.keyCode()
        if MACOS.get(code) is Key.CAPS_LOCK:  # it reports its light, so each change is a tap
            self._change(code, True)
            down = False
        self._change(code, down)
        if modifiers & self._COMMAND:
            # A modifier, Command included, comes as a change of flags, which is never left out.
            self._in_doubt |= self._held - self._MODIFIER_CODES

    def on_blur(self) -> None:
        self._held.clear()
        self._in_doubt.clear()

    def poll(self) -> None:
        # A key let go while Command is down sends nothing, so ask the system about those.
        for code in sorted(self._in_doubt):
            if not self._is_down(self._SESSION_STATE, code):
                self._change(code, False)

    def _change(self, code: int, down: bool) -> None:
        if down:
            self._held.add(code)
        else:
            self._held.discard(code)
            self._in_doubt.discard(code)
        key = MACOS.get(code)
        if key in _SWAPPED_ON_ISO and _is_iso_mac_keyboard():
            key = _SWAPPED_ON_ISO[key]
        self._report(key, down)


def _is_iso_mac_keyboard() -> bool:
    """Whether the keyboard that was last typed on has the ISO shape."""
    carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    return bool(carbon.KBGetLayoutType(carbon.LMGetKbdType()) == int.from_bytes(b"ISO "))


def hook_keys(window: Any, report: Report) -> KeyHook:
    hooks = {"XlibWindow": X11Hook, "Win32Window": WindowsHook, "CocoaWindow": MacHook}
    names = [base.__name__ for base in type(window).__mro__]
    return next((hooks[name] for name in names if name in hooks), KeyHook)(window, report)
