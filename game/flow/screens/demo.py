"""Two CPUs fight while the title is left idle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cpu.opponent import LEVELS, Opponent
from game.fight.setup import Setup
from game.flow import stand_in
from game.flow.match import Match
from game.flow.screen import Screen
from game.storage.assets import load_stage
from game.storage.fighters import load_fighter

if TYPE_CHECKING:
    from game.flow.app import App

_CAST = ("crane", "ox", "tiger")


class Demo(Screen):
    name = "demo"
    match: Match

    def __init__(self, app: App) -> None:
        super().__init__(app)
        first, second = map(load_fighter, app.random.sample(_CAST, 2))
        seed = app.random.getrandbits(31)
        cpus = {side: Opponent(LEVELS[-1], side, stand_in.PAD, seed + side) for side in (0, 1)}
        self.match = Match(
            app, Setup(fighters=(first, second), stage=load_stage(), seed=seed), cpus
        )

    def update(self) -> None:
        touched = any(device.pressed or device.spent for device in self.app.input.devices.values())
        if touched or self.match.fight.phase == "over":
            self.app.close()
        else:
            self.match.step()
