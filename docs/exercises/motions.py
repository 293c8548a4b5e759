"""Add two moves: a "rush" (charge back, then forward and P) and a "super" (two 236s, and P).

The super needs meter. Without it, the same input must still give a fireball.
Hint: `take` accepts a function, which says whether a waiting command can be done now.

Read docs/input/motions.md first.
"""

from input_core.gestures import CommandReader


class Fighter:
    def __init__(self) -> None:
        self.has_meter = False
        self.reader = CommandReader({"fireball": "236P", "punch": "P"})  # TODO

    def tick(self, direction: int, pressed: list[str]) -> str | None:
        """The name of the move that starts on this tick, if any."""
        self.reader.read(direction, pressed)
        command = self.reader.take()  # TODO
        return command.name if command else None
