"""What can be mapped to an action: a control, a slot that the player rebinds, or an adapter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from input_core.actions.action import Action
from input_core.actions.values import ON, ValueType, Vector
from input_core.devices.controls import Control, Kind, Pad, control_named
from input_core.devices.keys import Key
from input_core.errors import MappingError


@dataclass(frozen=True)
class Slot:
    """A rebindable control: whichever one the player's `Bindings` give this name, if any."""

    name: str


@dataclass(frozen=True)
class AsButton:
    """An adapter that makes a button of a pad's trigger or, with `sign`, of half an axis.

    It turns off lower than it turns on, so a trembling finger presses once. A wheel presses once
    for each notch. A button passes through unchanged.
    """

    control: Control | Slot
    sign: int = 1
    on: float = 0.5
    off: float = 0.4

    def __post_init__(self) -> None:
        if self.sign not in (1, -1) or not 0 < self.off <= self.on <= 1:
            raise MappingError("AsButton needs a sign of 1 or -1, and 0 < off <= on <= 1")


Button = Control | Slot | AsButton


@dataclass(frozen=True)
class TwoButtons:
    """An adapter that makes an axis of two buttons."""

    negative: Button
    positive: Button


@dataclass(frozen=True)
class FourButtons:
    """An adapter that makes a stick of four buttons.

    A diagonal is (1, 1). Add a radial `DeadZone` to make it 1 long.
    """

    up: Button
    left: Button
    down: Button
    right: Button


Source = Button | TwoButtons | FourButtons | str

WASD = FourButtons(Key.W, Key.A, Key.S, Key.D)
ARROWS = FourButtons(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT)
DPAD = FourButtons(Pad.DPAD_UP, Pad.DPAD_LEFT, Pad.DPAD_DOWN, Pad.DPAD_RIGHT)


class ControlBinding(NamedTuple):
    """One control's part in a source. Four buttons are four of these, which the merge joins."""

    control: Control
    push: Vector | None = None  # what it gives while down; None passes an axis's value on
    adapter: AsButton | None = None


_UP, _LEFT, _DOWN = (0.0, 1.0, 0.0), (-1.0, 0.0, 0.0), (0.0, -1.0, 0.0)


def bind(source: Source, action: Action, bindings: Mapping[str, Control]) -> list[ControlBinding]:
    """The controls of a source. Raises `MappingError` if it cannot drive the action."""
    buttons: list[tuple[Button, Vector]]
    match source:
        case str():
            return bind(control_named(source), action, bindings)
        case Slot(name):
            return bind(bindings[name], action, bindings) if name in bindings else []
        case Control(kind=Kind.BUTTON) | AsButton():
            buttons = [(source, ON)]
        case Control():
            _require_axes(action, 2 if source.axes else 1, f"{source.id} is {source.kind.value}")
            return [ControlBinding(source)]
        case TwoButtons(negative, positive):
            _require_axes(action, 1, "two buttons are an axis")
            buttons = [(negative, _LEFT), (positive, ON)]
        case FourButtons(up, left, down, right):
            _require_axes(action, 2, "four buttons are a stick")
            buttons = [(up, _UP), (left, _LEFT), (down, _DOWN), (right, ON)]
        case _:
            raise MappingError(f"'{action.name}': {source!r} is not a control")
    return [each for button, push in buttons if (each := _bind_button(button, push, bindings))]


def _bind_button(
    button: Button, push: Vector, bindings: Mapping[str, Control]
) -> ControlBinding | None:
    adapter = button if isinstance(button, AsButton) else None
    named = button.control if isinstance(button, AsButton) else button
    control = bindings.get(named.name) if isinstance(named, Slot) else named
    if control is None:
        return None
    if not isinstance(control, Control):
        raise MappingError(f"{control!r} is not a control")
    if control.kind is Kind.BUTTON:
        return ControlBinding(control, push)
    if adapter is None or control.axes:
        advice = "one of its axes" if control.axes else "it"
        cause = f"{control.id} is {control.kind.value}, not a button"
        raise MappingError(f"{cause}; wrap {advice} in AsButton")
    return ControlBinding(control, push, adapter)


def _require_axes(action: Action, axes: int, what: str) -> None:
    if action.type.value < axes:
        advice = "; AsButton makes a button of an axis" if action.type is ValueType.BOOL else ""
        raise MappingError(f"{what}, and '{action.name}' is {action.type.name}{advice}")
