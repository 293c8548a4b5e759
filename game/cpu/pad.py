"""The computer's pad. Its bindings are its own, and no setting changes them."""

from collections import deque

from input_core import DeviceEvent, Pad
from input_core.backends.virtual import VirtualBackend, VirtualHands
from input_core.directions import RIGHT, axes, relative
from input_core.gestures import InputFrame

USE, AIM_UP, AIM_DOWN = "USE", "aim up", "aim down"
STANDARD_BUTTONS = {"P": Pad.WEST, "K": Pad.SOUTH, "H": Pad.NORTH, USE: Pad.EAST}


class CpuPad:
    """A virtual pad that remembers its input. That is all the computer knows without delay."""

    def __init__(self, pad: str, delay: int) -> None:
        self._backend, self._hands = VirtualBackend(), VirtualHands()
        self._pad = self._backend.spare_pad(pad)
        self._held = InputFrame()  # with the direction as it is on screen
        self._aim = 0
        self._sides = {-1: 0, 1: 0}  # ticks for which each has been held
        self._heights = {-1: 0, 1: 0}
        self._strides = deque([0] * (delay - 1), maxlen=delay - 1)

    @property
    def walked(self) -> int:
        """How far to the right it has walked since the picture that it sees."""
        return sum(self._strides)

    def charge(self, direction: int, facing: int) -> int:
        """Ticks for which a direction, 6 being forward, has been held."""
        side, height = axes(relative(direction, facing))
        held = [self._sides[side]] if side else []
        return min([*held, self._heights[height]] if height else held, default=0)

    def let_go(self) -> list[DeviceEvent]:
        return self.hold(InputFrame(), RIGHT, stride=0)

    def hold(self, frame: InputFrame, facing: int, stride: int) -> list[DeviceEvent]:
        """Play one tick. Returns the events for whatever changed."""
        frame = InputFrame(relative(frame.direction, facing), frame.buttons)
        side, height = axes(frame.direction)
        for way in (-1, 1):
            self._sides[way] = self._sides[way] + 1 if side == way else 0
            self._heights[way] = self._heights[way] + 1 if height == way else 0
        self._strides.append(stride * facing)
        if frame == self._held:
            return []
        self._hands.hold(frame, self._pad, STANDARD_BUTTONS)
        aim = (AIM_UP in frame.buttons) - (AIM_DOWN in frame.buttons)
        if aim != self._aim:
            self._pad.move(Pad.RIGHT_STICK, 0.0, float(aim))
        self._held, self._aim = frame, aim
        return self._backend.poll()
