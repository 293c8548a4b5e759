"""The controls that work the lab itself.

They are not the usual menu controls, since the sticks and W A S D are what is being studied.
"""

from game.flow.input import actions
from game.flow.input.seating import Intent
from input_core import (
    Action,
    AsButton,
    Control,
    DeviceEvent,
    Family,
    InputSystem,
    Key,
    MappingContext,
    Mouse,
    Pad,
    Pressed,
)

PREVIOUS_PAGE = Action("previous page", triggers=[Pressed()])
NEXT_PAGE = Action("next page", triggers=[Pressed()])

_BINDINGS: dict[Action, tuple[Control, ...]] = {
    actions.UP: (Pad.DPAD_UP, Key.UP),
    actions.DOWN: (Pad.DPAD_DOWN, Key.DOWN),
    actions.LEFT: (Pad.DPAD_LEFT, Key.LEFT),
    actions.RIGHT: (Pad.DPAD_RIGHT, Key.RIGHT),
    actions.CONFIRM: (Pad.SOUTH, Key.ENTER, Key.NUM_ENTER),
    actions.BACK: (Pad.EAST, Key.ESCAPE, Mouse.RIGHT),
    actions.CLICK: (Mouse.LEFT,),
    PREVIOUS_PAGE: (Pad.LEFT_SHOULDER, Key.Q),
    NEXT_PAGE: (Pad.RIGHT_SHOULDER, Key.E),
}


class Panel:
    """It has an input system to itself, so that nothing done to the bench can take it away."""

    def __init__(self, family: Family) -> None:
        self.family = family  # of the device last pressed, for the prompts
        context = MappingContext("lab")
        for action, controls in _BINDINGS.items():
            context.map(action, *controls)
        context.map(actions.UP, AsButton(Mouse.WHEEL, 1))
        context.map(actions.DOWN, AsButton(Mouse.WHEEL, -1))
        context.map(actions.DRAG, Mouse.LEFT)
        self._system = InputSystem()
        self._operator = self._system.add_player()
        self._operator.add_context(context)

    @property
    def mouse_is_down(self) -> bool:
        return self._operator[actions.DRAG].triggered

    def tick(self, events: list[DeviceEvent]) -> list[Intent]:
        """What was asked for."""
        self._system.tick(events)
        for device in self._system.devices.values():
            if device.pressed:
                self.family = device.family
        return [
            Intent(None, state.action, is_repeat=not state.started)
            for state in self._operator.active
            if state.triggered and state.action in _BINDINGS
        ]
