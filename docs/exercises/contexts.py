"""Stop the player from jumping while any scene plays. Scenes may overlap, and Pause must work.

Read docs/input/contexts.md first.
"""

from input_core import Action, MappingContext, Pad, Player

jump, pause = Action("jump"), Action("pause")
play = MappingContext("play").map(jump, Pad.SOUTH).map(pause, Pad.START)


class Scenes:
    def __init__(self, player: Player) -> None:
        self.player = player

    def begin(self, name: str) -> None:
        self.player.remove_context(play)  # TODO: this is one "input is off" flag

    def end(self, name: str) -> None:
        self.player.add_context(play)
