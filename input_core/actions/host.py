"""What the parts of the pipeline share, so that none of them needs to know the whole."""

from dataclasses import dataclass
from typing import Any

from input_core.actions.merging import Opposites
from input_core.actions.states import State
from input_core.actions.values import Vector
from input_core.devices.player_devices import PlayerDevices
from input_core.directions import RIGHT

Step = tuple[str, Vector | State]  # a modifier's name and output, or a trigger's name and state


class TickClock:
    """The library's only idea of time: a count of ticks."""

    def __init__(self, ticks_per_second: int) -> None:
        self.ticks_per_second = ticks_per_second
        self.now = -1
        self.trace: dict[object, list[Step]] | None = None  # by chain, for an `Inspector`

    def advance(self, tracing: bool) -> None:
        self.now += 1
        self.trace = {} if tracing else None


@dataclass
class Host:
    """What one player's chains, mappings and actions need from outside."""

    clock: TickClock
    devices: PlayerDevices
    player: Any = None  # the `Player`, which triggers are shown
    facing: int = RIGHT
    opposites: tuple[Opposites, Opposites] = (Opposites.NEUTRAL, Opposites.NEUTRAL)
