"""Keeps the screen from flashing when a match is paused and resumed over and over.

A menu dims the whole match, so each opening is a flash. One that opens too soon after the last is
kept out of sight for the rest of half a second. The match still stops at once, and the menu works.
"""

_LEAST_GAP = 30  # ticks


class MenuDelay:
    """Says whether an open menu must stay hidden for now."""

    def __init__(self) -> None:
        self.hides_menu = False
        self._is_shown = False
        self._since_shown = _LEAST_GAP  # ticks since a menu last came into sight

    def step(self, is_open: bool) -> None:
        self._since_shown += 1
        if is_open and not self._is_shown and self._since_shown >= _LEAST_GAP:
            self._is_shown, self._since_shown = True, 0
        self._is_shown &= is_open
        self.hides_menu = is_open and not self._is_shown
