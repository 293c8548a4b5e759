"""A fighter that no person is playing still gets its records by way of a pad."""

from typing import Protocol

from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.flow.controls import Controls
from input_core import DeviceEvent, InputSystem, Plugged

PAD = "stand-in"


class Performer(Protocol):
    def act(self, fight: Fight) -> list[DeviceEvent]:
        """Asked before each step: what it does on the pad named `PAD`, bound as `standard`."""


class StandIn:
    """It has an input system to itself, so its pad takes no seat and no setting reaches it."""

    def __init__(self, performer: Performer, side: int) -> None:
        self.performer, self._side = performer, side
        self._input = InputSystem()
        self._input.push([Plugged(PAD)])
        self._controls = Controls(self._input.add_player(PAD))

    def record(self, fight: Fight) -> InputRecord:
        self._controls.follow(fight, self._side)
        self._input.tick(self.performer.act(fight))
        return self._controls.record()
