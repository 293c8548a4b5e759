"""What each system's desktop can be asked to do."""

from typing import Any


class Desktop:
    """The desktop that a pyglet window is on. This base class does nothing."""

    def __init__(self, window: Any) -> None:
        self._window = window

    def prepare_window(self) -> None:
        """Call it once, when the player's window has opened."""

    def wait_for_refresh(self) -> None:
        """Call it after each swap. It waits for the display where the swap itself never does."""

    def keep_screen_awake(self) -> None:
        """Put off the screen saver, as a key press would. A pad does not count as activity."""
