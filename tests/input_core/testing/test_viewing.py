"""`LiveInput(play=...)` in a pygame loop, with SDL's dummy driver."""

import subprocess
import sys

HOST = """
import os, sys, threading
os.environ["SDL_VIDEODRIVER"] = "dummy"
import pygame
from input_core import *
pygame.display.set_mode((9, 9))
jump = Action("jump")
run = Recording(((0, "pad1 plug"), (1, "pad1 tap south"), (5, "keyboard press j")), 6)
live = LiveInput(play=run)
live.player.add_context(MappingContext("play").map(jump, Key.J, Pad.SOUTH))

def tap(scancode):
    return [pygame.event.Event(kind, scancode=scancode) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

J, SPACE, STOP = pygame.KSCAN_J, pygame.KSCAN_SPACE, pygame.KSCAN_PERIOD
if sys.argv[1] == "ticks":
    for events in [tap(J), tap(SPACE), [], tap(STOP), [], tap(SPACE), *[[]] * 6, tap(J)]:
        print(*(f"{now}{'j' * live.player[jump].pressed}" for now in live.ticks(1 / 60, events)))
    print(*live.system.devices)
else:
    posted = []
    step = lambda: [posted.append(1) or pygame.event.post(each) for each in tap(STOP)]
    threading.Timer(0.2, step).start()
    live.system.tick(live.poll(tap(SPACE)))
    print(bool(posted), live.system.now)
"""


def played(how):
    command = [sys.executable, "-c", HOST, how]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    return [line for line in printed.splitlines() if not line.startswith("pygame")]


def test_it_pauses_and_steps_and_then_hands_over_to_the_real_devices():
    ticks = ["0", "", "", "1j", "", "2", "3", "4", "5j", "6", "7", "8", "9j"]
    assert played("ticks") == [*ticks, "keyboard mouse"]


def test_a_paused_poll_waits_for_a_step():
    assert played("poll") == ["True 0"]
