"""Takes a source apart into its single controls, and checks that it can drive the action."""

from dataclasses import replace
from typing import NamedTuple, NoReturn

from input_core.actions.action import Action
from input_core.actions.bindings import Bindings
from input_core.actions.source_text import read_source
from input_core.actions.sources import (
    AsButton,
    FourButtons,
    Shortcut,
    Slot,
    Source,
    TwoButtons,
    parts_of,
)
from input_core.actions.values import ON, ValueType, Vector
from input_core.devices.controls import Control, Kind
from input_core.errors import MappingError

_UP, _LEFT, _DOWN = (0.0, 1.0, 0.0), (-1.0, 0.0, 0.0), (0.0, -1.0, 0.0)


class ControlBinding(NamedTuple):
    """One control's part in a source. Four buttons are four of these, which the merge joins."""

    control: Control
    push: Vector | None = None  # what it gives while down; None passes an axis's value on
    adapter: AsButton | None = None
    modifiers: frozenset[Control] = frozenset()  # a shortcut's
    is_part_of_a_stick: bool = False  # it is one of four buttons


def bind(
    source: Source, action: Action, bindings: Bindings, has_trigger: bool = False
) -> list[ControlBinding]:
    """The controls of a source. Raises `MappingError` if it cannot drive the action.

    An axis or a stick can drive a bool action only through a trigger, which says when it counts.
    """
    is_bool = action.type is ValueType.BOOL
    axes = 2 if is_bool and has_trigger else action.type.value
    match source:
        case str():
            return bind(read_source(source), action, bindings, has_trigger)
        case Slot():
            held = bindings.filling(source)
            if is_bool:
                held = tuple(map(_trigger_as_button, held))
            return [each for one in held for each in bind(one, action, bindings, has_trigger)]
        case Control(kind=Kind.BUTTON) | AsButton() | Shortcut():
            return _bind_button(source, ON, bindings)
        case Control():
            if axes < (2 if source.axes else 1):
                _refuse(action, f"{source.id} is {source.kind.value}")
            return [ControlBinding(source)]
        case TwoButtons():
            if axes < 1:
                _refuse(action, "two buttons are an axis")
            pushes = [_LEFT, ON]
        case FourButtons():
            if axes < 2:
                _refuse(action, "four buttons are a stick")
            pushes = [_UP, _LEFT, _DOWN, ON]
        case _:
            raise MappingError(f"'{action.name}': {source!r} is not a control")
    return [
        each._replace(is_part_of_a_stick=isinstance(source, FourButtons))
        for button, push in zip(parts_of(source), pushes, strict=True)
        for each in _bind_button(button, push, bindings)
    ]


def _bind_button(button: Source, push: Vector, bindings: Bindings) -> list[ControlBinding]:
    held: list[Source]
    match button:
        case Control(kind=Kind.BUTTON):
            return [ControlBinding(button, push)]
        case Shortcut():
            return [ControlBinding(button.control, push, None, button.modifiers)]
        case AsButton(Control(kind=Kind.BUTTON) as control):
            return [ControlBinding(control, push)]
        case AsButton(Control(axes=()) as control):
            return [ControlBinding(control, push, button)]
        case AsButton(Slot() as slot):
            held = [
                replace(button, control=each) if isinstance(each, Control) else each
                for each in bindings.filling(slot)
            ]
        case Slot():
            held = list(map(_trigger_as_button, bindings.filling(button)))
        case AsButton(Control() as control) | (Control() as control):
            advice = "one of its axes" if control.axes else "it"
            cause = f"{control.id} is {control.kind.value}, not a button"
            raise MappingError(f"{cause}; wrap {advice} in AsButton")
        case _:
            raise MappingError(f"{button!r} is not a control that works as one button")
    return [each for one in held for each in _bind_button(one, push, bindings)]


def _trigger_as_button(source: Source) -> Source:
    if isinstance(source, Control) and source.kind is Kind.ONE_WAY:
        return AsButton(source)
    return source


def _refuse(action: Action, what: str) -> NoReturn:
    advice = "; give it a trigger, or make a button of an axis with AsButton"
    advice = advice if action.type is ValueType.BOOL else ""
    raise MappingError(f"{what}, and '{action.name}' is {action.type.name}{advice}")
