"""The reader buffers all that the input could mean, and `take` gives the best that is allowed.

Taking the best command and then refusing it would leave the player with no move on that tick.
"""

from input_core.gestures import CommandReader


class Fighter:
    def __init__(self) -> None:
        self.has_meter = False
        self.reader = CommandReader(
            {"super": "236236P", "rush": "[4]6P", "fireball": "236P", "punch": "P"}
        )

    def tick(self, direction: int, pressed: list[str]) -> str | None:
        """The name of the move that starts on this tick, if any."""
        self.reader.read(direction, pressed)
        command = self.reader.take(lambda each: each.name != "super" or self.has_meter)
        return command.name if command else None
