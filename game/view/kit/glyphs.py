"""Symbols for controls and directions, and phrases that mix them with words."""

from collections.abc import Mapping, Sequence
from math import atan2, degrees
from typing import NamedTuple

from game.view.kit.canvas import CENTRE, LEFT, Canvas
from game.view.kit.lettering import measure
from game.view.kit.style import BODY, INK, LAMPLIGHT, Colour, Rect
from game.view.kit.widgets import three_slice
from input_core import Family, Mouse, Pad, Prompt, directions
from input_core.gestures import Notation, parse


class Symbol(NamedTuple):
    picture: str
    angle: float = 0
    label: str = ""
    colour: Colour = LAMPLIGHT
    mark: float | None = None  # the angle of a small pointer, drawn in place of a label


Phrase = Sequence[Symbol | str]

_PICTURE_SIZE = 40
_HEIGHT, _LABEL_SIZE, _GAP = 1.4, 0.82, 0.22  # as shares of the size of the text beside them
_STRETCHY = ("keycap", "shoulder")
_ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}
_FACE_ANGLES = {"east": 0, "north": 90, "west": 180, "south": 270}
_MOUSE = {
    Mouse.LEFT: Symbol("mouse_left"),
    Mouse.RIGHT: Symbol("mouse_right"),
    Mouse.MIDDLE: Symbol("mouse_middle"),
    Mouse.BACK: Symbol("keycap", label="Mouse 4", colour=INK),
    Mouse.FORWARD: Symbol("keycap", label="Mouse 5", colour=INK),
}
_XBOX_COLOURS = {
    "south": (140, 220, 130),
    "east": (255, 140, 120),
    "west": (140, 190, 255),
    "north": (255, 216, 90),
}


def control_symbol(prompt: Prompt) -> Symbol:
    """A control as it looks on the device in the player's hands."""
    control, family, label = prompt.control, prompt.family, prompt.label
    if isinstance(control, Pad):
        return _pad_symbol(control.id, family, label)
    if isinstance(control, Mouse):
        return _MOUSE.get(control, Symbol("mouse"))
    if control.id in _ANGLES:
        return Symbol("keycap", colour=INK, mark=_ANGLES[control.id])
    return Symbol("keycap", label=label, colour=INK)


def _pad_symbol(name: str, family: Family, label: str) -> Symbol:
    if name in _FACE_ANGLES:
        if family is Family.PLAYSTATION:
            return Symbol(f"playstation_{name}")
        if family is Family.GENERIC:
            return Symbol("button_position", _FACE_ANGLES[name])
        colour = _XBOX_COLOURS[name] if family is Family.XBOX else LAMPLIGHT
        return Symbol("button", label=label, colour=colour)
    if name in ("start", "back"):
        if family is Family.SWITCH:
            return Symbol("button", label="+" if name == "start" else "\N{EN DASH}")
        return Symbol(f"button_{name}")
    if name.startswith("dpad"):
        way = name.removeprefix("dpad_")
        return Symbol("dpad_pressed", _ANGLES[way]) if way in _ANGLES else Symbol("dpad")
    if name in ("left_stick", "right_stick"):
        return Symbol("stick", label=name[0].upper())
    return Symbol("shoulder", label=label)


def direction_symbol(digit: int, held: bool = False) -> Symbol:
    if digit == directions.NEUTRAL:
        return Symbol("neutral")
    x, y = directions.axes(digit)
    return Symbol("arrow_held" if held else "arrow", degrees(atan2(y, x)))


def motion(
    command: str | Notation, buttons: Mapping[str, Symbol | str], facing: int = 1
) -> list[Symbol | str]:
    """A command in numpad notation as arrows, and the symbol that `buttons` has for each letter."""

    def arrow(digit: int, held: bool = False) -> Symbol:
        return direction_symbol(directions.relative(digit, facing), held)

    notation = parse(command) if isinstance(command, str) else command
    phrase: list[Symbol | str] = [Symbol("full_circle")] * notation.circles
    for step in notation.steps:
        phrase += ["hold", arrow(step.direction, True)] if step.charged else [arrow(step.direction)]
    for item in notation.sequence:
        phrase.append(arrow(item) if isinstance(item, int) else buttons.get(item, item))
    for button in notation.buttons:
        phrase += ["+"] * bool(phrase) + [buttons.get(button, button)]
    return phrase


def _width(part: Symbol | str, size: float) -> float:
    if isinstance(part, str):
        return measure(part, size)
    if part.picture in _STRETCHY:
        return max(size * _HEIGHT, measure(part.label, size * _LABEL_SIZE) + size * 0.7)
    return size * _HEIGHT


def phrase_width(parts: Phrase, size: float) -> float:
    return sum(_width(part, size) + size * _GAP for part in parts) - size * _GAP


def symbol(canvas: Canvas, shown: Symbol, x: float, y: float, size: float = BODY) -> None:
    """A symbol centred on x, y, as tall as suits text of this size."""
    height = size * _HEIGHT
    if shown.picture in _STRETCHY:
        rect = Rect.around(x, y, _width(shown, size), height)
        three_slice(canvas, shown.picture, rect, 0.4, height * 0.4)
    else:
        canvas.put(shown.picture, x, y, height / _PICTURE_SIZE, shown.angle)
    if shown.mark is not None:
        canvas.put("pointer", x, y + 1, height / _PICTURE_SIZE, shown.mark, tint=shown.colour)
    elif shown.label:
        share = 0.62 if shown.picture == "stick" else _LABEL_SIZE
        canvas.text(shown.label, x, y + (shown.picture == "keycap"), size * share, shown.colour)


def phrase(
    canvas: Canvas,
    parts: Phrase,
    x: float,
    y: float,
    size: float = BODY,
    colour: Colour = INK,
    align: float = CENTRE,
    width: float | None = None,
) -> None:
    """Words and symbols in a row, shrunk if need be to fit `width`."""
    length = phrase_width(parts, size)
    if width is not None and length > width:
        size, length = size * width / length, width
    x -= length * align
    for part in parts:
        room = _width(part, size)
        if isinstance(part, str):
            canvas.text(part, x, y, size, colour, LEFT)
        else:
            symbol(canvas, part, x + room / 2, y, size)
        x += room + size * _GAP
