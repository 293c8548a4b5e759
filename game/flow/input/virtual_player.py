"""A fighter that no person is playing still gets its records by way of a pad."""

from typing import Protocol

from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.flow.input.player_controller import PlayerController
from input_core import DeviceEvent, InputSystem, Plugged

PAD = "stand-in"


class Bot(Protocol):
    def act(self, fight: Fight) -> list[DeviceEvent]:
        """Asked before each step: what it does on the pad named `PAD`, bound as `standard`."""


class VirtualPlayer:
    """It has an input system to itself, so its pad takes no seat and no setting reaches it."""

    def __init__(self, bot: Bot, side: int) -> None:
        self.bot, self._side = bot, side
        self._input = InputSystem()
        self._input.push([Plugged(PAD)])
        self._controller = PlayerController(self._input.add_player(PAD))

    def record(self, fight: Fight) -> InputRecord:
        self._controller.sync_contexts(fight, self._side)
        self._input.tick(self.bot.act(fight))
        return self._controller.record()
