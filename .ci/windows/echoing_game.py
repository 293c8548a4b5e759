"""The real game, which also prints each key that a tick receives and each new screen."""

import sys

from game import cli
from game.flow.app import App
from input_core import ControlChanged, Key

real_tick = App.tick
screens = [""]


def tick(app, events=()):
    happened = real_tick(app, events)
    for event in events:
        if isinstance(event, ControlChanged) and isinstance(event.control, Key):
            print("press" if event.value else "release", event.control.id, flush=True)
    if app.screen.name != screens[-1]:
        screens.append(app.screen.name)
        print("screen", app.screen.name, flush=True)
    return happened


App.tick = tick
sys.exit(cli.main([]))
