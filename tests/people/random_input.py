"""The library's random play, on the game's controls, as events."""

from game.scripting.search.random_scripts import game_controls
from input_core.recording import LineDevices, parse_event
from input_core.testing.exploring import random_play


def random_events(seed, ticks, *, trouble=0.003, menu_share=1, devices=None):
    """Each tick's device events. They end at rest, a little after `ticks`."""
    devices = devices or LineDevices()
    for lines in random_play(seed, game_controls(menu_share), ticks, trouble=trouble).ticks():
        for line in lines:
            parse_event(line)(devices)
        yield devices.backend.poll()
