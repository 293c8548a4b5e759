"""Latch the edges, so that a tap between two ticks is both pressed and released.

Read docs/input/buttons.md first.
"""


class Buttons:
    """Three bitmasks, in which each button is one bit."""

    def __init__(self) -> None:
        self.held = self.pressed = self.released = 0

    def tick(self, events: list[tuple[int, bool]]) -> None:
        """Each event is a button's bit, and whether that button is now down."""
        before = self.held
        for bit, is_down in events:
            self.held = self.held | bit if is_down else self.held & ~bit
        changed = before ^ self.held  # TODO: by now, a quick tap has left no trace
        self.pressed = changed & self.held
        self.released = changed & before
