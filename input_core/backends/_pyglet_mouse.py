"""Corrects what pyglet says of the mouse: which button it was, and how far it moved."""

from importlib import import_module
from typing import Any

from input_core.devices.controls import Control, Mouse

# As in pyglet.window.mouse.
_BUTTONS = {1: Mouse.LEFT, 2: Mouse.MIDDLE, 4: Mouse.RIGHT, 8: Mouse.BACK, 16: Mouse.FORWARD}
_OTHER_MAC_BUTTONS = {2: Mouse.MIDDLE, 3: Mouse.BACK, 4: Mouse.FORWARD}
_OTHER_MAC_BUTTON_EVENT_TYPES = (25, 26)  # down and up


def button_of(window: Any, button: int) -> Control | None:
    """The button of the press or release that pyglet is dispatching. None is one that we lack."""
    control = _BUTTONS.get(button)
    if control is Mouse.MIDDLE and "CocoaWindow" in _class_names(window):
        # On macOS, pyglet calls every button after the second the middle one.
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        event = cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
        if event is not None and event.type() in _OTHER_MAC_BUTTON_EVENT_TYPES:
            return _OTHER_MAC_BUTTONS.get(event.buttonNumber())
    return control


def motion_excess(window: Any) -> float:
    """How many times too large the movement in `on_mouse_motion` is, on a scaled display.

    pyglet reports a drag in the window's own units. With no button down, it multiplies the movement
    by the display's scale on macOS. On Windows it multiplies by the scale where it should divide.
    """
    names = _class_names(window)
    if "CocoaWindow" in names:
        return float(window._nswindow.backingScaleFactor())
    if "Win32Window" in names and not window._exclusive_mouse:  # a captured mouse is not scaled
        return float(window._mouse_scale) ** 2
    return 1.0


def _class_names(window: Any) -> list[str]:
    return [base.__name__ for base in type(window).__mro__]
