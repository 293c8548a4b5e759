"""Linux, under X11 or XWayland."""

import time
from ctypes import byref, c_int64
from importlib import import_module
from typing import Any

from game.view.desktops.desktop import LONGEST_WAIT, Desktop

_ASK_EVERY = 0.0005  # seconds


class X11Desktop(Desktop):
    _drawable: Any = None  # full screen makes a new one, whose swaps count from 0
    _swaps_sent = 0

    def swap(self, low_lag: bool) -> None:
        """Mesa's swap returns at once, and frames queue behind it. So wait until ours is shown."""
        context = self._window.context
        if not (low_lag and context.config.glx_info.have_extension("GLX_OML_sync_control")):
            super().swap(low_lag)
            return
        if context.glx_window != self._drawable:
            self._drawable, self._swaps_sent = context.glx_window, 0
        self._swaps_sent = max(self._swaps_sent, self._swaps_shown()) + 1
        super().swap(low_lag)
        self._wait_for_refresh(self._wait_for_our_swap)

    def keep_screen_awake(self) -> None:
        import_module("pyglet.libs.x11.xlib").XResetScreenSaver(self._window._x_display)

    def _wait_for_our_swap(self) -> bool:
        """`glXWaitForSbcOML` does this in one call, but it can wait for ever."""
        deadline = time.perf_counter() + LONGEST_WAIT
        while self._swaps_shown() < self._swaps_sent:
            if time.perf_counter() > deadline:
                return False
            time.sleep(_ASK_EVERY)
        return True

    def _swaps_shown(self) -> int:
        clock, refreshes, swaps = c_int64(), c_int64(), c_int64()
        ask = import_module("pyglet.gl.glxext_arb").glXGetSyncValuesOML
        ask(self._window._x_display, self._drawable, byref(clock), byref(refreshes), byref(swaps))
        return swaps.value
