"""Plays a task on a pad of its own, so that the fight reads it as it would the player's."""

from collections.abc import Sequence

from game.cpu.pad import STANDARD_BUTTONS
from game.fight.fight import Fight
from game.flow.input.virtual_player import PAD
from input_core import DeviceEvent, Pad
from input_core.backends.virtual import VirtualBackend, VirtualHands
from input_core.gestures import InputFrame

LEAD_IN_TICKS = 30  # for the player to read the task
_BUTTONS = STANDARD_BUTTONS | {"THROW": Pad.LEFT_SHOULDER, "SPECIAL": Pad.RIGHT_SHOULDER}


class Demonstration:
    """Plays a list of input frames on a virtual pad, after a pause."""

    def __init__(self, frames: Sequence[InputFrame]) -> None:
        self._frames = iter([*[InputFrame()] * LEAD_IN_TICKS, *frames])
        self._backend, self._hands = VirtualBackend(), VirtualHands()
        self._pad = self._backend.spare_pad(PAD)

    def act(self, fight: Fight) -> list[DeviceEvent]:
        frame = next(self._frames, InputFrame())
        self._hands.hold(frame, self._pad, _BUTTONS, fight.fighters[0].facing)
        return self._backend.poll()
