"""Sources as text, for files and for `map`.

space             a control, by its id
left_x+           half an axis, as a button; mouse_wheel- is a notch down
left_x+(0.9,0.8)  the same, with the positions at which it turns on and off
ctrl+shift+s      a shortcut
a/d               two buttons as an axis: negative, then positive
w/a/s/d           four as a stick: up, left, down, right; or wasd, arrows, dpad
"""

import re
from collections.abc import Sequence
from typing import Any

from input_core.actions.sources import (
    ARROWS,
    DPAD,
    MODIFIER_PAIRS,
    WASD,
    AsButton,
    Button,
    FourButtons,
    Shortcut,
    Slot,
    Source,
    TwoButtons,
    parts_of,
)
from input_core.devices.controls import Control, Kind, control_named
from input_core.errors import MappingError

_STICKS = {"wasd": WASD, "arrows": ARROWS, "dpad": DPAD}
_MODIFIERS = {key.id.removeprefix("left_"): key for key in MODIFIER_PAIRS}
_SIGNS = {"+": 1, "-": -1}


def read_source(text: str) -> Source:
    """Letter case and spaces make no difference. Raises `MappingError`."""
    text = "".join(text.lower().split())
    if text in _STICKS:
        return _STICKS[text]
    match [_read_button(part) for part in text.split("/")]:
        case [one]:
            return one
        case [negative, positive]:
            return TwoButtons(negative, positive)
        case [up, left, down, right]:
            return FourButtons(up, left, down, right)
    raise MappingError(f"'{text}': an axis has two buttons, as in a/d, and a stick has four")


def read_sources(given: Source | Sequence[Source] | None) -> tuple[Source, ...]:
    """What may fill a slot (one source, several or none), with any text read."""
    listed: Sequence[Any] = (
        given if isinstance(given, list | tuple) else [] if given is None else [given]
    )
    for each in listed:
        if not isinstance(each, Source) or isinstance(each, Slot):
            raise MappingError(f"{each!r} is not a control")
    return tuple(read_source(each) if isinstance(each, str) else each for each in listed)


def spell_source(source: Source) -> str:
    match source:
        case Control():
            return source.id
        case AsButton(Control(kind=Kind.BUTTON) as control):
            return control.id
        case AsButton(Control(kind=Kind.ONE_WAY) as control, _, on, off):
            return f"{control.id}({on},{off})"
        case AsButton(Control() as control, sign, on, off):
            half = control.id + ("+" if sign > 0 else "-")
            return half if source == AsButton(control, sign) else f"{half}({on},{off})"
        case Shortcut():
            held = map(modifier_name, in_usual_order(source.modifiers))
            return "+".join([*held, source.control.id])
        case TwoButtons() | FourButtons():
            return "/".join(map(spell_source, parts_of(source)))
    raise MappingError(f"{source!r} cannot be written as text")


def modifier_name(control: Control) -> str:
    return control.id.removeprefix("left_") if control in MODIFIER_PAIRS else control.id


def in_usual_order(modifiers: frozenset[Control]) -> list[Control]:
    usual = [key for key in MODIFIER_PAIRS if key in modifiers]
    return usual + sorted(modifiers.difference(usual), key=lambda control: control.id)


def _read_button(text: str) -> Button:
    if limits := re.fullmatch(r"([^(]+)\((\d*\.?\d+),(\d*\.?\d+)\)", text):
        on, off = float(limits[2]), float(limits[3])
        match _read_button(limits[1]):
            case AsButton(control, sign):
                return AsButton(control, sign, on, off)
            case Control(kind=Kind.ONE_WAY) as control:
                return AsButton(control, 1, on, off)
        raise MappingError(f"'{text}': only a trigger or half an axis turns on at a position")
    if text[-1:] in _SIGNS:
        axis = control_named(text[:-1])
        if axis.kind not in (Kind.TWO_WAY, Kind.RELATIVE):
            raise MappingError(f"'{text}': {axis.id} is {axis.kind.value}, so it has no halves")
        return AsButton(axis, _SIGNS[text[-1]])
    *modifiers, last = text.split("+")
    if not modifiers:
        return control_named(last)
    held = [_MODIFIERS.get(name) or control_named(name) for name in modifiers]
    return Shortcut(*held, control_named(last))
