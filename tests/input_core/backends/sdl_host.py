"""What the tests of the SDL backend share."""

import subprocess
import sys
from textwrap import dedent

_HOST = """
import os
os.environ["SDL_VIDEODRIVER"] = "dummy"
from input_core import *
from input_core.backends.sdl import SdlBackend
from tests.virtual_sdl import VirtualPad
import pygame
pygame.display.init()
backend = SdlBackend(pumps=False)
def frame(*types):
    return backend.translate(pygame.event.get(*types))
"""


def changes(events):
    return [(each.control, round(each.value, 2)) for each in events]


def run_host(code):
    """Runs it as a pygame program. In a process of its own, because it may disturb SDL."""
    command = [sys.executable, "-c", _HOST + dedent(code)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
