"""An input system of the lab's own, which hears every real device and two virtual pads."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from input_core import AsButton, Control, DeviceEvent, InputSystem, Key, Pad, Slot
from input_core.backends.virtual import VirtualBackend

# Buttons 1 and 2. The first control of each is the one that the virtual pad presses.
BUTTONS: tuple[tuple[Control, ...], ...] = (
    (Pad.WEST, Pad.LEFT_TRIGGER, Key.F),
    (Pad.NORTH, Pad.RIGHT_TRIGGER, Key.G),
)
FIRST = Slot("button 1", [AsButton(control) for control in BUTTONS[0]])
SECOND = Slot("button 2", [AsButton(control) for control in BUTTONS[1]])


class Grip(NamedTuple):
    """How the mouse, or a demonstration, holds the virtual pad on one tick."""

    first: bool = False
    second: bool = False
    x: float = 0.0
    y: float = 0.0


class Bench:
    def __init__(self) -> None:
        self.system = InputSystem()
        self.player = self.system.add_player("player")
        self._backend = VirtualBackend()
        self.pad = self._backend.add_pad("virtual pad 1")
        self.spare_pad = self._backend.spare_pad("virtual pad 2")  # for the page of seats
        self._grip = Grip()
        self._demonstration: Iterator[Grip] = iter(())

    def demonstrate(self, grips: Iterable[Grip]) -> None:
        self._demonstration = iter(grips)

    def next_grip(self, by_mouse: Grip) -> Grip:
        """The mouse takes the pad away from a demonstration."""
        if any(by_mouse):
            self.demonstrate(())
        return next(self._demonstration, by_mouse)

    def tick(self, events: list[DeviceEvent], grip: Grip) -> None:
        controls = (BUTTONS[0][0], BUTTONS[1][0], *Pad.LEFT_STICK.axes)
        for control, position, before in zip(controls, grip, self._grip, strict=True):
            if position != before:
                self.pad.move(control, float(position))
        self._grip = grip
        self.system.tick([*events, *self._backend.poll()])

    def clear(self) -> None:
        self.demonstrate(())
        self.system.lift_all()
        for context in self.player.contexts:
            self.player.remove_context(context)

    def raw(self, controls: Iterable[Control]) -> float:
        """The furthest that any device has any of these, before a mapping has seen it."""
        devices = self.system.devices.values()
        return max(device.value(control) for control in controls for device in devices)
