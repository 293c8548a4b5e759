"""The CPU and the lessons' demonstrations play through a pad, as a person does."""

from typing import Protocol

from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.flow.input.player_controller import PlayerController
from input_core import DeviceEvent, InputSystem, Plugged

PAD = "bot"


class Bot(Protocol):
    def act(self, fight: Fight) -> list[DeviceEvent]:
        """The next step's events on the pad named `PAD`, which has the `standard` preset."""


class VirtualPlayer:
    """A bot's pad, in an input system of its own, so it takes no seat and ignores the settings."""

    def __init__(self, bot: Bot, side: int) -> None:
        self.bot, self._side = bot, side
        self._input = InputSystem()
        self._input.push([Plugged(PAD)])
        self._controller = PlayerController(self._input.add_player(PAD))

    def record(self, fight: Fight) -> InputRecord:
        self._controller.sync_contexts(fight, self._side)
        self._input.tick(self.bot.act(fight))
        return self._controller.record()
