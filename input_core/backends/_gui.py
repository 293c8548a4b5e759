"""Sharing the keyboard and mouse with a GUI.

A press belongs to whoever took it. So the GUI's presses are dropped, but never a release: a key
that went down before the text box opened must still come up.
"""

from collections.abc import Callable
from math import dist

from input_core.devices.controls import Control, Kind, Mouse
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    PointerMoved,
)

_SLIP = 8  # pixels that a hand may move the mouse as it clicks


class GuiFilter:
    """Tells the game's events from the GUI's."""

    def __init__(
        self, typing: Callable[[], bool], over_gui: Callable[[float, float], bool]
    ) -> None:
        self._typing, self._over_gui = typing, over_gui
        self._pointer = (0.0, 0.0)
        self._taken: set[Control] = set()  # still down, so their repeats are the GUI's too
        # At the end of the last frame:
        self._was_typing = False
        self._was_over_gui_at: tuple[float, float] | None = None

    def keeps(self, event: DeviceEvent) -> bool:
        """Whether the game gets this event. Ask before the GUI has seen it."""
        match event:
            case PointerMoved(x, y):
                self._pointer = x, y
            case FocusChanged(False):  # their releases will go to another window
                self._taken.clear()
            case ControlChanged(_, control, 0):
                self._taken.discard(control)
            case ControlChanged(device, control, _) if self._is_for_the_gui(device, control):
                if control.kind is Kind.BUTTON:
                    self._taken.add(control)
                return False
        return True

    def of_frame(self, events: list[DeviceEvent]) -> list[DeviceEvent]:
        """The game's share of a whole frame's events, which the GUI may have seen already."""
        kept = [event for event in events if self.keeps(event)]
        # When we next ask, Enter may have closed the text box, or a click removed its button.
        self._was_typing = self._typing()
        self._was_over_gui_at = self._pointer if self._over_gui(*self._pointer) else None
        return kept

    def _is_for_the_gui(self, device: str, control: Control) -> bool:
        if device == KEYBOARD:
            return control in self._taken or self._was_typing or self._typing()
        if device != MOUSE or control in Mouse.MOTION.axes:
            return False
        if self._was_over_gui_at and dist(self._was_over_gui_at, self._pointer) <= _SLIP:
            return True
        return self._over_gui(*self._pointer)
