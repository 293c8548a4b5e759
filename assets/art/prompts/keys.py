"""Keycaps: one for each label of the library's keyboard layouts, and a blank one."""

from collections.abc import Iterator

from assets.art.prompts.canvas import DOWN, INK, LEFT, RIGHT, SILVER, SLATE, UP, WHITE, Canvas
from input_core import Key
from input_core.devices.labels import AZERTY_LAYOUT, US_LAYOUT, label
from input_core.prompts.pictures import key_picture_name

_MODIFIERS = ("Ctrl", "Shift", "Alt", "Meta")
_OTHER_LETTERS = "ÄÅÇÉÑÖÜ"  # on the commonest other layouts
_ARROWS = {"Up": UP, "Down": DOWN, "Left": LEFT, "Right": RIGHT}
_SHORT = {
    **{"Insert": "Ins", "Delete": "Del", "Caps lock": "Caps", "Page up": "PgUp"},
    **{"Page down": "PgDn", "Period": ".", "Plus": "+", "Minus": "-", "Multiply": "*"},
    "Divide": "/",
}
_SMALL_SIGNS = {"`": 8j, "'": 6j, ",": -10j, ".": -9j, "*": -2j, "-": -4j}  # and their centring
_FACE = -3j  # the middle of the keycap's top


def keycaps() -> Iterator[tuple[str, Canvas]]:
    printed = {label(key, layout=layout) for key in Key for layout in (US_LAYOUT, AZERTY_LAYOUT)}
    for each in sorted({*printed, *_MODIFIERS, *_OTHER_LETTERS, ""}):
        yield key_picture_name(each), _keycap(each)


def _keycap(printed: str) -> Canvas:
    canvas = Canvas()
    canvas.box(0, 62, 62, 12, INK)
    canvas.box(0, 57, 57, 9.5, SILVER)
    canvas.box(_FACE, 57, 51, 9.5, WHITE)
    first, _, rest = printed.partition(" ")
    if rest and first in ("Left", "Right", "Num", "ISO"):  # which of two like keys it is
        canvas.text(-18j, first.upper(), 14, SLATE)
        _legend(canvas, rest.capitalize(), 5j, 0.8)
    else:
        _legend(canvas, printed, _FACE, 1)
    return canvas


def _legend(canvas: Canvas, printed: str, at: complex, scale: float) -> None:
    def line(*points: complex) -> None:
        canvas.line([at + point * scale for point in points], 5 * scale, INK)

    def head(tip: complex, way: complex) -> None:
        canvas.head(at + tip * scale, way, 11 * scale, INK)

    match _SHORT.get(printed, printed):
        case way if way in _ARROWS:
            canvas.arrow(at, _ARROWS[way], 32, INK)
        case "Space":
            line(-19 + 1j, -19 + 11j, 19 + 11j, 19 + 1j)
        case "Enter":
            line(16 - 12j, 16 + 5j, -8 + 5j)
            head(-19 + 5j, LEFT)
        case "Backspace":
            outline = (-21, -9 - 12j, 19 - 12j, 19 + 12j, -9 + 12j)
            canvas.shape([at + point for point in outline], INK, 2)
            for slant in (6 + 6j, 6 - 6j):
                canvas.line([at + 4 - slant, at + 4 + slant], 4, WHITE)
        case "²":  # the font has only ASCII
            canvas.text(at - 7j, "2", 28, INK)
        case "ù":
            canvas.text(at + 1j, "u", 42, INK)
            line(-5 - 18j, 2 - 13j)
        case sign if sign in _SMALL_SIGNS:
            canvas.text(at + _SMALL_SIGNS[sign] * scale, sign, 56 * scale, INK)
        case text:
            size = {1: 42 * scale, 2: 34, 3: 28}.get(len(text), 25)
            lift = -4j if text == ";" else 0
            canvas.text(at + lift, text, size, INK, room=50)
