"""Checks that the Windows build draws, and reads real keys: `try_window.py PYTHON.EXE FOLDER`.

It runs on Linux, in the Wine and on the display that `.ci/wine` has started. The game runs in the
empty folder, so it is the installed wheel and not the checkout.
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from queue import Empty, Queue
from subprocess import DEVNULL, PIPE, STDOUT
from threading import Thread

from PIL import Image, ImageChops, ImageStat

PATIENCE = 180  # seconds, for a busy machine
ECHOING_GAME = Path(__file__).resolve().with_name("echoing_game.py")
SCRIPT = "distance marks\n5 p1 do 236P\nend 40\n"

# X11's keycodes, which name a key by its position. The pairs that Windows tells apart only by the
# "extended" bit are here: Left and the number pad's 4, and the two Ctrl keys.
KEYCODES = {
    "w": 25,
    "a": 38,
    "f": 41,
    "k": 45,
    "semicolon": 47,
    "left": 113,
    "num_4": 83,
    "left_ctrl": 37,
    "right_ctrl": 105,
}
UNBOUND_KEY = "f9"


def run(*command):
    pipes = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT}
    done = subprocess.run(list(map(str, command)), errors="replace", timeout=PATIENCE, **pipes)
    assert done.returncode == 0, f"{command} ended with status {done.returncode}:\n{done.stdout}"
    return done.stdout.strip()


def check_screenshot(windows_python):
    """Both systems draw with the same software OpenGL here, so their pictures must agree."""
    Path("fireball.script").write_text(SCRIPT)
    pictures = []
    for name, python in (("windows", windows_python), ("linux", [sys.executable])):
        run(*python, "-m", "game", "run", "fireball.script", "--screenshot", 35, f"{name}.png")
        pictures.append(Image.open(f"{name}.png"))
    windows, linux = pictures
    colours = len(windows.getcolors(2**24))
    difference = max(ImageStat.Stat(ImageChops.difference(windows, linux)).mean)
    print(f"The screenshot has {colours} colours, and is {difference:.3f} of 255 from Linux's.")
    assert windows.size == linux.size and colours > 1000 and difference < 0.5


class Game:
    """A running `echoing_game`, and the keyboard in front of it."""

    def __init__(self, process):
        self._lines = Queue()
        Thread(target=self._listen, args=[process.stdout], daemon=True).start()

    def _listen(self, output):
        for line in output:
            print("  game:", line.rstrip(), flush=True)
            if line.startswith(("press ", "release ", "screen ")):
                self._lines.put(line.strip())

    def expect(self, expected):
        line = self._lines.get(timeout=PATIENCE)
        while line.endswith(UNBOUND_KEY):
            line = self._lines.get(timeout=PATIENCE)
        assert line == expected, f"expected '{expected}', but the game said '{line}'"

    def focus(self):
        """Wine takes the focus some time after X11 gives it, so knock until a key gets through."""
        window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Lantern Duel$")
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            run("xdotool", "windowactivate", "--sync", window, "key", UNBOUND_KEY.upper())
            try:
                self._lines.get(timeout=1)
            except Empty:
                continue
            return
        raise AssertionError("no key reached the game")

    def press(self, key):
        run("xdotool", "keydown", KEYCODES[key])
        self.expect(f"press {key}")

    def release(self, key):
        run("xdotool", "keyup", KEYCODES[key])
        self.expect(f"release {key}")

    def tap(self, key, opens=None):
        self.press(key)
        if opens:
            self.expect(f"screen {opens}")
        self.release(key)


def play(game):
    game.expect("screen title")
    game.focus()
    for key in ("semicolon", "left", "num_4", "left_ctrl", "right_ctrl"):
        game.tap(key)

    game.press("w")
    game.press("a")
    time.sleep(1)  # the system repeats a held key, and the game must not see that
    game.release("w")
    game.release("a")

    game.tap("f", opens="menu")
    game.tap("k")
    game.tap("f", opens="select")


def check_keys(windows_python):
    pipes = {"stdin": DEVNULL, "stdout": PIPE, "stderr": STDOUT}
    process = subprocess.Popen([*windows_python, ECHOING_GAME], errors="replace", **pipes)
    try:
        play(Game(process))
        run("xdotool", "key", "alt+F4")
        status = process.wait(PATIENCE)
        assert status == 0, f"closing the window gave status {status}"
    finally:
        process.kill()
    print("Real keys went through the window, and closing it ended the game cleanly.")


def main(python_exe, folder):
    os.chdir(folder)
    os.environ |= {"LANTERN_DUEL_HOME": "home", "SDL_AUDIODRIVER": "dummy"}
    check_screenshot(["wine", python_exe])
    check_keys(["wine", python_exe])


if __name__ == "__main__":
    main(*sys.argv[1:])
