"""Two CPUs fight while the title is left idle."""

from game.cpu.opponent import LEVELS, Opponent
from game.fight.setup import Setup
from game.flow.app_state import AppState, Screen
from game.flow.input import virtual_player
from game.flow.match import Match
from game.storage.assets import load_stage
from game.storage.fighters import built_in_name, load_fighter

_CAST = ("crane", "ox", "tiger", "monkey")


class Demo(Screen):
    name = "demo"
    match: Match

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        first, second = (load_fighter(built_in_name(name)) for name in app.random.sample(_CAST, 2))
        seed = app.random.getrandbits(31)
        cpus = {
            side: Opponent(LEVELS[-1], side, virtual_player.PAD, seed + side) for side in (0, 1)
        }
        setup = Setup(fighters=(first, second), stage=load_stage(), seed=seed)
        self.match = Match(setup, cpus, app.seating, app.note_step)

    def update(self) -> None:
        touched = any(device.pressed or device.spent for device in self.app.input.devices.values())
        if touched or self.match.fight.phase == "over":
            self.app.close()
        else:
            self.match.step()
