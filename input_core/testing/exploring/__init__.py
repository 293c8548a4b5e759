"""The parts of `InputRig.explore`, for a game that runs its own search.

`random_play` makes input like a person's, a `Watchdog` checks each tick, and `shrink` cuts a
failing run down to its cause.
"""

from input_core.testing.exploring.playing import random_play
from input_core.testing.exploring.shrinking import shrink
from input_core.testing.exploring.watchdog import Watchdog

__all__ = ["Watchdog", "random_play", "shrink"]
