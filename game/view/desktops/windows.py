"""Windows 8 and later."""

import ctypes
from typing import Any

from game.view.desktops.desktop import Desktop

_ES_DISPLAY_REQUIRED = 0x2


class WindowsDesktop(Desktop):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._libraries = vars(ctypes)["windll"]  # only Windows has this name

    def prepare_window(self) -> None:
        self._turn_off_input_methods()
        self._centre()

    def swap(self, low_lag: bool) -> None:
        super().swap(low_lag)
        # In a window, pyglet turns vsync off and leaves the timing to the compositor.
        if not self._window.fullscreen:
            self._libraries.dwmapi.DwmFlush()

    def keep_screen_awake(self) -> None:
        self._libraries.kernel32.SetThreadExecutionState(_ES_DISPLAY_REQUIRED)

    def _turn_off_input_methods(self) -> None:
        """A Chinese or Japanese one would take W, A, S and D for the start of a word."""
        for handle in (self._window._hwnd, self._window._view_hwnd):
            self._libraries.imm32.ImmAssociateContext(ctypes.c_void_p(handle), None)

    def _centre(self) -> None:
        """Windows puts each new window lower than the last, which can be under the task bar."""
        screen, (width, height) = self._window.screen, self._window.get_framebuffer_size()
        self._window.set_location(
            screen.x + (screen.width - width) // 2, screen.y + (screen.height - height) // 2
        )
