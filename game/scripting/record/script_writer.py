"""A script that is written as it is played."""

from collections.abc import Sequence
from importlib.metadata import version

from input_core.recording.timed_text import LINE_LIMIT, SIZE_LIMIT
from input_core.recording.words import LAST_TICK

_ROOM_FOR_THE_REST = 0.95  # of a script's limits; the set-up, and what a tester adds


class ScriptWriter:
    """Collects lines tick by tick, and makes a script of them.

    It stops growing before it reaches a script's limits, or `share` of them, so the script always
    loads.
    """

    def __init__(self, set_up: Sequence[str], share: float = 1.0) -> None:
        self.tick = -1  # the latest
        self.is_full = False
        self._set_up = set_up
        self._events = bytearray()
        self._lines_left = int(LINE_LIMIT * share * _ROOM_FOR_THE_REST)
        self._most_bytes = SIZE_LIMIT * share * _ROOM_FOR_THE_REST
        self._check: list[str] = []

    def add_tick(self, lines: Sequence[str]) -> None:
        self._lines_left -= len(lines)
        if self._lines_left < 0 or len(self._events) > self._most_bytes or self.tick == LAST_TICK:
            self.is_full = True
            return
        self.tick += 1
        for line in lines:
            self._events += f"{self.tick} {line}\n".encode()

    def note_hash(self, state_hash: str) -> None:
        """Expect this hash on the latest tick. It replaces the earlier one, which it implies."""
        if self.tick >= 0 and not self.is_full:
            self._check = [
                "# It is the same fight. Drop this line once the rules or the input are changed.",
                f"expect {self.tick} game hash {state_hash}",
            ]

    def script(self, remarks: Sequence[str] = ()) -> bytes:
        comments = [f"Recorded by Lantern Duel {version('lantern-duel')}.", *remarks]
        if self.is_full:
            comments.append("Play went on after the end, past the limits of a script.")
        head = [*(f"# {line}" for each in comments for line in each.splitlines()), ""]
        head += [*self._set_up, "", *self._check, f"end {max(self.tick, 0)}", "", ""]
        return "\n".join(head).encode(errors="replace") + self._events
