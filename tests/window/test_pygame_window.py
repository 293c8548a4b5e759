"""Real X keys and buttons into a real pygame window."""

import os
import subprocess
import sys

ECHO = """
import sys, time
from input_core.backends.sdl import SdlBackend
from input_core import ControlChanged
import pygame
pygame.display.set_mode((200, 200))
backend = SdlBackend(pumps=False)
for _ in range(10):
    time.sleep(0.02)
    backend.translate(pygame.event.get())
print(pygame.display.get_wm_info()["window"], flush=True)
for _ in sys.stdin:
    time.sleep(0.3)  # SDL ignores a click that comes with the focus
    events = [e for e in backend.translate(pygame.event.get()) if isinstance(e, ControlChanged)]
    print(*(f"{e.control.id}:{e.value:g}" for e in events), flush=True)
"""


def test_the_meta_pause_and_iso_keys_and_the_side_buttons_arrive(display, xdotool):
    environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", ECHO], env=environment, **pipes) as host:

        def after(commands):
            xdotool(*commands.split())
            print(file=host.stdin, flush=True)
            return host.stdout.readline().split()

        window = host.stdout.readline().strip()
        after(f"windowfocus {window} mousemove --window {window} 50 50")
        events = after("key 133 134 127 94 click 8 click 9")
    names = ["left_meta", "right_meta", "pause", "iso_backslash", "mouse_back", "mouse_forward"]
    assert events == [f"{name}:{value}" for name in names for value in (1, 0)]
