"""The keyboard, mouse and focus of a pyglet or Arcade window."""

from collections.abc import Callable
from functools import partial
from typing import Any

from input_core.backends._pyglet_keys import hook_keys
from input_core.backends._pyglet_mouse import button_of, motion_excess
from input_core.devices.controls import Control, Mouse
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    PointerMoved,
)


class PygletBackend:
    """The backend for a window's keyboard, mouse and focus. `LiveInput` makes one for you.

    Keys are reported by position. The window's own handlers still get every event.
    `keeps` is asked of each event, before the window's handlers see it.
    """

    def __init__(
        self, window: Any, keeps: Callable[[DeviceEvent], bool] = lambda event: True
    ) -> None:
        self._window, self._keeps = window, keeps
        self._events: list[DeviceEvent] = []
        self._held: set[Control] = set()
        self._closed = False
        self._keys = hook_keys(window, partial(self._press, KEYBOARD))
        # A handler on the window's stack could be replaced by `@window.event`, or lose a release
        # to a handler above it. Standing in front of the stack, we see everything.
        window.dispatch_event = partial(self._dispatch, window.dispatch_event)

    def poll(self) -> list[DeviceEvent]:
        """What has happened since the last call."""
        self._keys.poll()
        events, self._events = self._events, []
        return events

    def close(self) -> None:
        """Stop listening. The hooks stay and pass events on, as others may be built on them."""
        self._closed = True
        self._events.clear()

    def _dispatch(self, dispatch: Callable[..., object], name: str, *arguments: Any) -> object:
        if not self._closed:
            self._note(name, arguments)
        return dispatch(name, *arguments)

    def _note(self, name: str, arguments: tuple[Any, ...]) -> None:
        match name, arguments:
            case "on_key_press" | "on_key_release", (symbol, modifiers):
                self._keys.on_symbol(symbol, modifiers, name == "on_key_press")
            case "on_mouse_press" | "on_mouse_release", (x, y, button, _):
                self._add(PointerMoved(x, y))
                self._press(MOUSE, button_of(self._window, button), name == "on_mouse_press")
            case "on_mouse_motion" | "on_mouse_drag", (x, y, right, up, *_):
                excess = motion_excess(self._window) if name == "on_mouse_motion" else 1
                self._add(PointerMoved(x, y))
                self._add(ControlChanged(MOUSE, Mouse.X, right / excess))
                self._add(ControlChanged(MOUSE, Mouse.Y, up / excess))
            case "on_mouse_scroll", (_, _, _, notches):
                self._add(ControlChanged(MOUSE, Mouse.WHEEL, notches))
            case "on_activate", _:
                # Going full screen on X11 swaps the window for a new one, with no word of leaving.
                if self._held:
                    self._lose_focus()
                self._add(FocusChanged(True))
            case "on_deactivate", _:
                self._lose_focus()

    def _lose_focus(self) -> None:
        """No releases are sent for what was held: the system cancels it, which is different."""
        self._held.clear()
        self._keys.on_blur()
        self._add(FocusChanged(False))

    def _press(self, device: str, control: Control | None, down: bool) -> None:
        if control is not None and down != (control in self._held) and not self._closed:
            self._held ^= {control}
            self._add(ControlChanged(device, control, float(down)))

    def _add(self, event: DeviceEvent) -> None:
        if self._keeps(event):
            self._events.append(event)
