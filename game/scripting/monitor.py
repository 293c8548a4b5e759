"""`lantern-duel devices`: the pads' input as it comes, in the words of a script."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING

from game.scripting.console import one_line, output, tell
from input_core import DeviceEvent, Plugged
from input_core.recording import format_event

if TYPE_CHECKING:
    from input_core.backends.sdl import SdlBackend

_TICK_SECONDS = 1 / 60


def monitor(pads: "SdlBackend", wait: Callable[[float], None]) -> None:
    """Print each device event as a script line, until Ctrl+C."""
    began = time.monotonic()
    with suppress(KeyboardInterrupt):
        for turn in count():
            events = pads.poll()
            if turn == 0:
                found = sum(isinstance(event, Plugged) for event in events)
                tell(f"Pads found: {found}. Plug in or press any; Ctrl+C stops.")
            tick = int((time.monotonic() - began) / _TICK_SECONDS) if turn else 0
            for event in events:
                output(f"{tick} {format_event(event)}{_remark(event, pads)}\n")
            wait(_TICK_SECONDS)


def _remark(event: DeviceEvent, pads: "SdlBackend") -> str:
    if not isinstance(event, Plugged):
        return ""
    if event.unknown_model:
        mapping = "it has no layout yet, and the game offers to make one"
    else:
        mapping = f"mapped as {pads.mapping_of(event.device)}"
    return f"  # {one_line(f'{event.product}; {mapping}')}"
