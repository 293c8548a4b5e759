"""What the parts of the pipeline share, so that none of them needs to know the whole."""

from dataclasses import dataclass
from typing import Any

from input_core.actions.merging import Opposites
from input_core.clock import TickClock
from input_core.devices.player_devices import PlayerDevices
from input_core.directions import RIGHT


@dataclass
class Host:
    """What one player's chains, mappings and actions need from outside."""

    clock: TickClock
    devices: PlayerDevices
    player: Any = None  # the `Player`, which triggers are shown
    facing: int = RIGHT
    opposites: tuple[Opposites, Opposites] = (Opposites.NEUTRAL, Opposites.NEUTRAL)
