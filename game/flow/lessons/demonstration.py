"""Plays a task on a pad of its own, so that the fight reads it as it would the player's."""

from collections.abc import Sequence

from game.fight.fight import Fight
from game.flow.stand_in import PAD
from input_core import DeviceEvent, Pad
from input_core.backends.virtual import VirtualPad
from input_core.directions import relative
from input_core.gestures.playback import InputFrame

_LEAD_IN_TICKS = 30  # for the player to read the task
_BUTTONS = {"P": Pad.WEST, "K": Pad.SOUTH, "H": Pad.NORTH, "U": Pad.EAST}


class Demonstration:
    def __init__(self, hands: Sequence[InputFrame]) -> None:
        self._hands = iter([*[InputFrame()] * _LEAD_IN_TICKS, *hands])
        self._events: list[DeviceEvent] = []
        self._pad = VirtualPad(PAD, Pad, self._events)
        self._held: tuple[str, ...] = ()

    def act(self, fight: Fight) -> list[DeviceEvent]:
        direction, buttons = next(self._hands, InputFrame())
        self._pad.dpad(relative(direction, fight.fighters[0].facing))
        self._pad.release(*(_BUTTONS[name] for name in self._held if name not in buttons))
        self._pad.press(*(_BUTTONS[name] for name in buttons if name not in self._held))
        self._held = buttons
        events = self._events.copy()
        self._events.clear()
        return events
