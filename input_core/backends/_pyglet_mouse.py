"""Corrects the mouse's movement in a pyglet window on a scaled display.

pyglet reports a drag in the window's own units. With no button down, it multiplies the movement by
the display's scale on macOS. On Windows it multiplies by the scale where it should divide.
"""

from typing import Any


def motion_excess(window: Any) -> float:
    """How many times too large the movement in `on_mouse_motion` is."""
    names = [base.__name__ for base in type(window).__mro__]
    if "CocoaWindow" in names:
        return float(window._nswindow.backingScaleFactor())
    if "Win32Window" in names and not window._exclusive_mouse:  # a captured mouse is not scaled
        return float(window._mouse_scale) ** 2
    return 1.0
