"""The computer's hands on its pad: the bindings are its own, and no setting changes them."""

from collections import deque

from input_core.backends.virtual import VirtualPad
from input_core.devices.controls import Pad
from input_core.devices.events import DeviceEvent
from input_core.directions import RIGHT, axes, relative
from input_core.gestures.playback import InputFrame

USE, AIM_UP, AIM_DOWN = "use", "aim up", "aim down"
_BUTTONS = {"P": Pad.WEST, "K": Pad.SOUTH, "H": Pad.NORTH, USE: Pad.EAST}


class Fingers:
    def __init__(self, pad: str, delay: int) -> None:
        self._events: list[DeviceEvent] = []
        self._pad = VirtualPad(pad, Pad, self._events)
        self._held = InputFrame()  # with the direction as it is on screen
        self._aim = 0
        self._sides = {-1: 0, 1: 0}  # ticks for which each has been held
        self._heights = {-1: 0, 1: 0}
        self._strides = deque([0] * (delay - 1), maxlen=delay - 1)

    @property
    def walked(self) -> int:
        """How far to the right it has walked that its eyes have not shown it yet."""
        return sum(self._strides)

    def charge(self, direction: int, facing: int) -> int:
        """Ticks for which a direction, 6 being forward, has been held."""
        side, height = axes(relative(direction, facing))
        held = [self._sides[side]] if side else []
        return min([*held, self._heights[height]] if height else held, default=0)

    def let_go(self) -> list[DeviceEvent]:
        return self.hold(InputFrame(), RIGHT, stride=0)

    def hold(self, hands: InputFrame, facing: int, stride: int) -> list[DeviceEvent]:
        """One tick. Returns the events for whatever changed."""
        hands = InputFrame(relative(hands.direction, facing), hands.buttons)
        side, height = axes(hands.direction)
        for way in (-1, 1):
            self._sides[way] = self._sides[way] + 1 if side == way else 0
            self._heights[way] = self._heights[way] + 1 if height == way else 0
        self._strides.append(stride * facing)
        if hands == self._held:
            return []
        self._change_to(hands)
        events = self._events.copy()
        self._events.clear()
        return events

    def _change_to(self, hands: InputFrame) -> None:
        self._pad.dpad(hands.direction)
        for name, button in _BUTTONS.items():
            if (name in hands.buttons) != (name in self._held.buttons):
                self._pad.move(button, float(name in hands.buttons))
        aim = (AIM_UP in hands.buttons) - (AIM_DOWN in hands.buttons)
        if aim != self._aim:
            self._pad.move(Pad.RIGHT_STICK, 0.0, float(aim))
        self._held, self._aim = hands, aim
