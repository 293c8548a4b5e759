"""The player's window. Importing this module imports Arcade."""

import sys
from math import inf

import arcade
import pyglet

from game.view.desktops import desktop_of
from game.view.kit.style import HEIGHT, WIDTH

_MOST_OF_SCREEN = 0.8  # which leaves room for a title bar and a task bar


class GameWindow(arcade.Window):
    """Its size and its pointer are in points, and it is drawn in pixels.

    On a display scaled to 150%, a point is 1.5 pixels.
    """

    def __init__(self) -> None:
        super().__init__(
            *_first_size(),
            "Lantern Duel",
            resizable=True,
            antialiasing=False,
            vsync=True,
            draw_rate=inf,  # Arcade's timer drifts against the display, so our loop draws
        )
        self.set_minimum_size(WIDTH // 4, HEIGHT // 4)
        desktop_of(self).prepare_window()

    def get_pixel_ratio(self) -> float:
        """Arcade multiplies each viewport by this, and whole points cannot reach every pixel."""
        return 1.0


def _first_size() -> tuple[int, int]:
    """The design's size in points, or less where the screen is too small for that."""
    screen = pyglet.display.get_display().get_default_screen()
    # macOS gives a screen's size in points, and the other systems give it in pixels.
    room = _MOST_OF_SCREEN / (1 if sys.platform == "darwin" else screen.get_scale())
    shrink = min(1, room * screen.width / WIDTH, room * screen.height / HEIGHT)
    return round(WIDTH * shrink), round(HEIGHT * shrink)
