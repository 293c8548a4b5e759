"""The input that came just before a match, which the match's script needs as `before` lines.

It is not enough to know what is held on tick 0. A press that repeats another pad's within a few
ticks is taken for that pad's copy, and cannot take a seat. So the time of a recent press matters.
"""

from collections.abc import Iterator, Sequence

from game.scripting.parse.setup_lines import SETTLING_TICKS
from input_core import Family, InputSystem
from input_core.recording import format_event
from input_core.recording.file import LONGEST_LEAD_IN


class LeadIn:
    """The devices as they stood when the pads were last quiet, and every event since then."""

    def __init__(self, system: InputSystem) -> None:
        self._system = system
        self._standing = system.standing_events()
        self._ticks: list[Sequence[str]] = []  # each one's lines, the oldest first
        self._quiet_ticks = SETTLING_TICKS  # since the last press on a pad

    def update(self) -> None:
        """Call it between ticks. It forgets the events that can no longer matter."""
        pads = (dev for dev in self._system.devices.values() if dev.family is not Family.KEYBOARD)
        was_pressed = any(pad.pressed | pad.spent for pad in pads)
        self._quiet_ticks = 0 if was_pressed else self._quiet_ticks + 1
        if self._quiet_ticks >= SETTLING_TICKS or len(self._ticks) > LONGEST_LEAD_IN:
            if any(self._ticks):
                self._standing = self._system.standing_events()
            self._ticks = []

    def add_tick(self, lines: Sequence[str]) -> None:
        self._ticks.append(lines)

    def lines(self) -> Iterator[str]:
        """The `before` lines for a script whose tick 0 is the next tick."""
        for event in self._standing:
            yield f"before {format_event(event)}"
        for index, lines in enumerate(self._ticks):
            yield from (f"before {len(self._ticks) - index} {line}" for line in lines)
