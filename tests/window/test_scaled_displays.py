"""The real window on scaled displays, judged by a photograph of the screen and by real clicks."""

import json
import re
import subprocess
import sys
import time

import pytest
from PIL import ImageChops, ImageGrab

from tests.people.on_screen import OnScreen

pytestmark = pytest.mark.only_on("linux")

PATIENCE = 60  # seconds, for a busy machine


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


class Player:
    """Looks at the game from outside, in the screen's own pixels."""

    def __init__(self, desktop, game):
        self.desktop, self.game = desktop, game
        assert game.stdout.readline() == "ready\n"

    def window(self):
        """Its left, top, width and height, without the title bar."""
        xdotool = self.desktop.xdotool
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Lantern Duel$")
        size = re.search(r"Geometry: (\d+)x(\d+)", xdotool("getwindowgeometry", window))
        # xdotool counts the title bar twice in a window's position, but not when it moves there.
        corner = xdotool("mousemove", "--window", window, 0, 0, "getmouselocation")
        return tuple(map(int, (*re.match(r"x:(\d+) y:(\d+)", corner).groups(), *size.groups())))

    def sees_the_whole_picture(self):
        """It must equal the same moment drawn off screen with as many pixels, so it is sharp."""
        left, top, width, height = self.window()
        people = OnScreen((width, height))
        people.fight()
        expected, give_up = people.renderer.picture(), time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            screen = ImageGrab.grab(xdisplay=self.desktop.name)
            seen = screen.crop((left, top, left + width, top + height))
            # A few pixels on edges round differently, as a window's rows run the other way.
            if sum(ImageChops.difference(seen, expected).convert("L").histogram()[16:]) < width:
                return True
            time.sleep(0.2)
        return False

    def clicks_what_they_point_at(self):
        left, top, width, height = self.window()
        zoom = min(width / 1280, height / 720)
        for x, y in ((20, 20), (700, 300), (1260, 700)):
            across, down = width / 2 + (x - 640) * zoom, height / 2 - (y - 360) * zoom
            self.desktop.xdotool("mousemove", round(left + across), round(top + down), "click", 1)
            assert json.loads(self.game.stdout.readline()) == pytest.approx((x, y), abs=3)

    def toggles_full_screen(self):
        self.desktop.xdotool("click", 3)
        assert self.game.stdout.readline() == "toggled\n"


@pytest.mark.parametrize(
    ("screen", "scale"),
    [
        slow((1366, 768), 1),
        slow((1366, 768), 1.25),  # which is no whole number of points
        slow((1920, 1080), 1.5),
        slow((2560, 1600), 2),
    ],
)
def test_the_whole_picture_shows_and_clicks_land(screen, scale, scaled_desktop, graphics, request):
    desktop = scaled_desktop(screen, scale)
    with subprocess.Popen(
        [sys.executable, "-m", "tests.window.still_game"],
        cwd=request.config.rootpath,
        env=desktop.environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        try:
            player = Player(desktop, game)
            left, top, *first_size = player.window()
            assert left >= 0 and left + first_size[0] <= screen[0]
            assert top >= 0 and top + first_size[1] <= screen[1] - 48 * scale  # for a task bar
            assert first_size[0] >= screen[0] * 0.75
            for size in (first_size, screen, first_size):
                assert player.window()[2:] == tuple(size)
                assert player.sees_the_whole_picture()
                player.clicks_what_they_point_at()
                player.toggles_full_screen()
        finally:
            game.kill()
