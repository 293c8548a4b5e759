"""The whole program in a real window, with real X key events."""

import signal
import subprocess
import sys
import time
from pathlib import Path
from queue import Queue
from threading import Thread

import pytest
from PIL import ImageGrab

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds, for a busy machine


class Game:
    def __init__(self, process, xdotool):
        self.process, self.xdotool, self._screens = process, xdotool, Queue()
        self._presses = Queue()
        Thread(target=self._listen, daemon=True).start()
        self.reaches("title")
        xdotool("windowsize", "--sync", self.focus(), 400, 300)

    def _listen(self):
        for line in self.process.stdout:
            (self._presses if line == "pressed\n" else self._screens).put(line)

    def focus(self):
        """There is no window manager to do it."""
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Lantern Duel$")
        self.xdotool("windowfocus", "--sync", window)
        return window

    def reaches(self, screen):
        assert self._screens.get(timeout=PATIENCE).strip() == screen

    def type(self, *keys, how="key"):
        """Each waits until the game has it, so that no two fall in one tick of a slow frame."""
        for key in keys:
            self.xdotool(how, key, "sleep", 0.1)
            self._presses.get(timeout=PATIENCE)

    def type_until(self, screen, *keys):
        give_up = time.monotonic() + PATIENCE
        while self._screens.empty() and time.monotonic() < give_up:
            self.type(*keys)
        self.reaches(screen)


@pytest.fixture
def game(window_environment, xdotool):
    """On a machine with no pad, no sound device and no saved settings."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.window.telling_game"],
        cwd=ROOT,
        env=window_environment | {"SDL_AUDIODRIVER": "none-at-all"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield Game(process, xdotool)
        finally:
            process.kill()
            xdotool("keyup", "d", "keyup", "Left", "keyup", "Return")


def test_two_people_on_one_keyboard_play_from_the_title_to_a_result_and_a_rematch(game, home):
    game.type("f")
    game.reaches("menu")
    game.type("k", "f")
    game.reaches("select")
    game.type("f", "k")
    game.type("d", "Left", how="keydown")  # they walk together, so nothing is blocked
    for wins in (0, 1):
        game.reaches(f"intro {wins} 0")
        game.reaches(f"fight {wins} 0")
        game.type_until(f"ko {wins + 1} 0", "r")
    game.xdotool("keyup", "d", "keyup", "Left")
    game.reaches("results 2 0")
    game.type_until("intro 0 0", "Return")  # to go on tapping Punch would be to go on fighting
    assert len(list((home / "replays").glob("*.replay"))) == 1


def test_a_motion_that_is_typed_while_the_game_stalls_comes_out(game):
    game.type("f")
    game.reaches("menu")
    game.type("k", "f")
    game.reaches("select")
    game.type("f", "k")
    game.reaches("intro 0 0")
    game.reaches("fight 0 0")
    game.process.send_signal(signal.SIGSTOP)
    game.xdotool(
        *[
            "keydown",
            "s",
            "keydown",
            "d",
            "keyup",
            "s",
            "keydown",
            "f",
            "keyup",
            "d",
            "keyup",
            "f",
            "sleep",
            "0.2",
        ]
    )
    game.process.send_signal(signal.SIGCONT)
    game.reaches("fireball")


def test_full_screen_is_kept_and_quitting_says_nothing(game, home, display):
    game.type("Return")
    game.reaches("menu")
    game.type("w", "w", "w", "Return")
    game.reaches("options")
    game.type("a", "s", "s", "s", "s", "Return")
    give_up = time.monotonic() + PATIENCE
    while ImageGrab.grab(xdisplay=display).getbbox() != (0, 0, 1600, 900):
        assert time.monotonic() < give_up
        time.sleep(0.2)
    game.focus()  # X11 gives it a new window
    game.type("Escape")
    game.reaches("menu")
    game.type("s", "s", "Return")
    assert game.process.wait(PATIENCE) == 0
    assert game.process.stderr.read() == ""
    assert "full_screen = true" in (home / "settings.toml").read_text()


@pytest.mark.only_on("linux", reason="only Linux can be without a display")
@pytest.mark.parametrize(
    ("display", "words"), [("", "no display"), ("not a display", "cannot open a window")]
)
def test_with_no_display_it_says_so_in_one_line(display, words, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("ARCADE_HEADLESS", raising=False)
    ended = subprocess.run([sys.executable, "-m", "game"], cwd=ROOT, capture_output=True, text=True)
    (line,) = ended.stderr.splitlines()
    assert (ended.returncode, ended.stdout) == (2, "")
    assert words in line
