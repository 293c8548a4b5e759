"""Sharing the keyboard and mouse with a GUI.

A press belongs to whoever took it. So the GUI's presses are dropped, but never a release: a key
that went down before the text box opened must still come up.
"""

from collections.abc import Callable
from typing import Any

from input_core.devices.controls import Mouse
from input_core.devices.events import KEYBOARD, ControlChanged, DeviceEvent, PointerMoved


class GuiFilter:
    """Tells the game's events from the GUI's."""

    def __init__(
        self, typing: Callable[[], bool], over_gui: Callable[[float, float], bool]
    ) -> None:
        self._typing, self._over_gui = typing, over_gui
        self._pointer = (0.0, 0.0)
        self._was_typing = False

    def keeps(self, event: DeviceEvent) -> bool:
        """Whether the game gets this event. Ask before the GUI has seen it."""
        if isinstance(event, PointerMoved):
            self._pointer = event.x, event.y
        if not (isinstance(event, ControlChanged) and event.value):
            return True
        if event.device == KEYBOARD:
            return not (self._was_typing or self._typing())
        is_click = isinstance(event.control, Mouse) and event.control not in Mouse.MOTION.axes
        return not (is_click and self._over_gui(*self._pointer))

    def of_frame(self, events: list[DeviceEvent]) -> list[DeviceEvent]:
        """The game's share of a whole frame's events, which the GUI may have seen already."""
        kept = [event for event in events if self.keeps(event)]
        # The Enter that closes a text box is the box's, though the box is closed when we ask.
        self._was_typing = self._typing()
        return kept


def arcade_gui_filter(manager: Any) -> GuiFilter:
    """The filter for an `arcade.gui.UIManager`. It goes by class names, to import no Arcade."""

    def in_use(kind: str) -> list[Any]:
        enabled = manager._enabled  # noqa: SLF001 (Arcade has no public way to ask)
        widgets = manager.walk_widgets(layer=None) if enabled else ()
        return [each for each in widgets if _is_a(each, kind) and _is_shown(each)]

    def over_gui(x: float, y: float) -> bool:
        point = manager.adjust_mouse_coordinates(x, y)
        solid = in_use("UIInteractiveWidget") + in_use("UIMouseFilterMixin")
        return any(widget.rect.point_in_rect(point) for widget in solid)

    return GuiFilter(lambda: any(box.active for box in in_use("UIInputText")), over_gui)


def _is_a(widget: object, kind: str) -> bool:
    return any(each.__name__ == kind for each in type(widget).__mro__)


def _is_shown(widget: Any) -> bool:
    """A widget is hidden with its parent. The top parent is the manager, which has no `visible`."""
    return not hasattr(widget, "visible") or (widget.visible and _is_shown(widget.parent))
