"""What `arcade.gui` is doing in a window. It goes by class names, so as to import no Arcade."""

from collections.abc import Iterator
from typing import Any
from weakref import WeakMethod

_TAKE_CLICKS = (
    "UIInteractiveWidget",
    "UIMouseFilterMixin",
    "UIScrollArea",
    "UIScrollBar",
    "UITextArea",
)


def is_typing(window: Any) -> bool:
    widgets = (each for manager in _managers(window) for each in _shown(manager, "UIInputText"))
    return any(box.active for box in widgets)


def is_over_a_widget(window: Any, x: float, y: float) -> bool:
    return any(
        widget.rect.point_in_rect(manager.adjust_mouse_coordinates(x, y))
        for manager in _managers(window)
        for widget in _shown(manager, *_TAKE_CLICKS)
        if not _is_scrolled(widget)
    )


def _managers(window: Any) -> Iterator[Any]:
    """Each view may have a `UIManager` of its own. Those that are enabled listen to the window."""
    for handlers in getattr(window, "_event_stack", ()):
        handler = handlers.get("on_mouse_press")
        owner = getattr(handler() if isinstance(handler, WeakMethod) else handler, "__self__", None)
        if _is_a(owner, "UIManager"):
            yield owner


def _shown(manager: Any, *kinds: str) -> list[Any]:
    widgets = manager.walk_widgets(layer=None)
    return [each for each in widgets if _is_a(each, *kinds) and _is_shown(each)]


def _is_a(thing: object, *kinds: str) -> bool:
    return any(each.__name__ in kinds for each in type(thing).__mro__)


def _is_scrolled(widget: Any) -> bool:
    """Inside a scroll area, a widget's `rect` is not in the window's coordinates."""
    parent = getattr(widget, "parent", None)
    return parent is not None and (_is_a(parent, "UIScrollArea") or _is_scrolled(parent))


def _is_shown(widget: Any) -> bool:
    """A widget is hidden with its parent. The top parent is the manager, which has no `visible`."""
    return not hasattr(widget, "visible") or (widget.visible and _is_shown(widget.parent))
