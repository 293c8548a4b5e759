"""The library's random play, on the game's controls, as events."""

from game.scripting.search.random_scripts import game_play
from input_core.recording import LineDevices, parse_event


def random_events(seed, ticks, *, trouble=0.003, menu_share=1, devices=None):
    """Each tick's device events. They end at rest, a little after `ticks`."""
    devices = devices or LineDevices()
    for lines in game_play(seed, ticks, trouble, menu_share).ticks():
        for line in lines:
            parse_event(line)(devices)
        yield devices.backend.poll()
