"""One player's latest inputs as the fight got them, each with the ticks that it lasted."""

from collections import deque
from typing import NamedTuple

from game.fight.record import SKIP, InputRecord

LENGTH = 16


class Line(NamedTuple):
    direction: int  # on screen
    buttons: int  # the record's bits
    ticks: int = 1


class InputHistory:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=LENGTH)  # the newest first

    def add(self, record: InputRecord) -> None:
        """Add one step's record. A press always begins a line, even if it looks like the last."""
        pressed = record.pressed & ~SKIP
        line = Line(record.direction, record.held | pressed)
        if self.lines and not pressed and self.lines[0][:2] == line[:2]:
            self.lines[0] = line._replace(ticks=self.lines[0].ticks + 1)
        else:
            self.lines.appendleft(line)
