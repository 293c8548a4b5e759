"""What each system's desktop can be asked to do."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

LONGEST_WAIT = 0.05  # seconds, for a refresh
_FIRST_REST = 60  # frames


class Desktop:
    """The desktop that a pyglet window is on. This base class adds nothing to pyglet."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._frames_to_rest, self._next_rest = 0, _FIRST_REST

    def prepare_window(self) -> None:
        """Call it once, when the player's window has opened."""

    def swap(self, low_lag: bool) -> None:
        """Show what is drawn, and return when the display has it, as far as can be told."""
        self._window.flip()
        self._window.ctx.finish()  # on some drivers, this is what waits

    def keep_screen_awake(self) -> None:
        """Put off the screen saver, as a key press would. A pad does not count as activity."""

    def display(self) -> Any:
        """The pyglet `Screen` that the window is on. pyglet knows only the one that it began on."""
        window = self._window
        (left, top), (width, height) = window.get_location(), window.get_framebuffer_size()
        x, y = left + width // 2, top + height // 2
        for screen in window.display.get_screens():
            if 0 <= x - screen.x < screen.width and 0 <= y - screen.y < screen.height:
                return screen
        return window.screen

    def hertz(self) -> float | None:
        """That display's rate, if the system tells."""
        with suppress(Exception):  # each system fails in its own way, and play does not need it
            return float(self.display().get_mode().rate)
        return None

    def close(self) -> None:
        """Call it when the last frame has been shown."""

    def _wait_for_refresh(self, wait: Callable[[], bool]) -> None:
        """Call `wait`, which returns False if it gave up after `LONGEST_WAIT`.

        A hidden window has no refreshes, and a driver may be broken. So each failure in a row is
        followed by twice as many frames with no wait.
        """
        if self._frames_to_rest:
            self._frames_to_rest -= 1
        elif wait():
            self._next_rest = _FIRST_REST
        else:
            self._frames_to_rest, self._next_rest = self._next_rest, 2 * self._next_rest
