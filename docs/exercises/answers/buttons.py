"""Take the XOR for each event, and not for each tick. OR keeps the edges until the tick ends.

A key repeat changes no bit, so it needs no code of its own.
"""


class Buttons:
    """Three bitmasks, in which each button is one bit."""

    def __init__(self) -> None:
        self.held = self.pressed = self.released = 0

    def tick(self, events: list[tuple[int, bool]]) -> None:
        """Each event is a button's bit, and whether that button is now down."""
        self.pressed = self.released = 0
        for bit, is_down in events:
            before = self.held
            self.held = before | bit if is_down else before & ~bit
            changed = before ^ self.held
            self.pressed |= changed & self.held
            self.released |= changed & before
