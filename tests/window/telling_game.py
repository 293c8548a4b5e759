"""The real game, started as a player starts it, which prints each screen, key and fireball."""

import sys

from game import cli
from game.flow.app import App
from input_core import ControlChanged, Key

_tick, _told = App.tick, [""]


def tick(app, events=()):
    happened = _tick(app, events)
    if app.screen.name != _told[-1]:
        _told.append(app.screen.name)
        print(app.screen.name, *(app.fight.wins if app.fight else ()), flush=True)
    for event in events:
        if isinstance(event, ControlChanged) and isinstance(event.control, Key) and event.value:
            print("pressed", flush=True)
    for event in happened.fight_events:
        if event.kind == "move" and event.value == "fireball":
            print("fireball", flush=True)
    return happened


App.tick = tick
sys.exit(cli.main([]))
