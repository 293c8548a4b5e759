"""Each scene takes a lock of its own, on the jump alone, and lifts only that lock.

The library keeps watching the button meanwhile, so a press that is held across the end is no jump.
"""

from input_core import Action, Lock, MappingContext, Pad, Player

jump, pause = Action("jump"), Action("pause")
play = MappingContext("play").map(jump, Pad.SOUTH).map(pause, Pad.START)


class Scenes:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.locks: dict[str, Lock] = {}

    def begin(self, name: str) -> None:
        self.locks[name] = self.player.lock(name, jump)

    def end(self, name: str) -> None:
        self.locks.pop(name).lift()
