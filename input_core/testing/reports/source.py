"""What a report needs to know about a test's game.

An installed game's fixture, or its test item, joins in with a method `_input_report_`. That
returns a `Source`, or None if nothing was played.
"""

from collections.abc import Iterator, Mapping
from typing import Protocol

from input_core.devices.events import DeviceEvent
from input_core.system import InputSystem

Fact = tuple[str, str, bool]  # a lane, a value, and whether it lasts until the lane's next fact


class Source(Protocol):
    """What one test played, as a game describes it to the reports."""

    suffix: str  # of a script's file
    marked_tick: int  # the tick to look at first

    def script(self) -> str:
        """What was played, as a file that plays it again."""

    def replay(self) -> Iterator[tuple[InputSystem, list[DeviceEvent], list[Fact]]]:
        """Play it again, and yield after each tick. It stops at a crash."""

    def coverage(self) -> Mapping[str, Mapping[str, bool]]:
        """For each kind of thing, such as "moves": every name, and whether it was reached."""


def source_of(thing: object) -> Source | None:
    report = getattr(thing, "_input_report_", None)
    return report() if report else None
