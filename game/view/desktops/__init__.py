"""What a game needs from each system's desktop, and pyglet does not do."""

from typing import Any

from game.view.desktops.desktop import Desktop
from game.view.desktops.macos import MacDesktop
from game.view.desktops.windows import WindowsDesktop
from game.view.desktops.x11 import X11Desktop

_BY_WINDOW_CLASS = {
    "XlibWindow": X11Desktop,
    "Win32Window": WindowsDesktop,
    "CocoaWindow": MacDesktop,
}


def desktop_of(window: Any) -> Desktop:
    for base in type(window).__mro__:
        if base.__name__ in _BY_WINDOW_CLASS:
            return _BY_WINDOW_CLASS[base.__name__](window)
    return Desktop(window)
