"""Panels, tags, menu rows, sliders and rings, cut from the same hide as the puppets.

A dye is one of "vermilion", "indigo" and "jade"; tags also come in "ochre", "raw" and "wood".
"""

from math import cos, radians, sin

from game.view.kit.canvas import CENTRE, LEFT, Canvas
from game.view.kit.lettering import measure
from game.view.kit.style import (
    BODY,
    FADED,
    GOLD,
    INK,
    JADE,
    LAMPLIGHT,
    LARGE,
    NIGHT,
    OPENING,
    VERMILION,
    Colour,
    Point,
    Rect,
)

_CAP = 1 / 6  # the share of a tag's picture that is one of its ends
_BORDER_REPEAT, _BORDER_REPEATS, _BORDER_THICKNESS = 24, 11, 20
_RING_BEADS = 16
_WIDEST_HEADING = 560


def ink_on(dye: str) -> Colour:
    """The colour of text that reads on a tag of this dye."""
    return INK if dye in ("raw", "ochre") else LAMPLIGHT


def three_slice(
    canvas: Canvas, name: str, rect: Rect, cap_share: float, cap: float, alpha: float = 1.0
) -> None:
    """Stretches the middle of a picture and keeps the shape of its ends."""
    left, right, y = rect.left, rect.right, rect.y
    for start, end, part in (
        (left, left + cap, (0.0, cap_share)),
        (left + cap, right - cap, (cap_share, 1 - cap_share)),
        (right - cap, right, (1 - cap_share, 1.0)),
    ):
        canvas.band(name, (start, y), (end, y), rect.height, part, alpha=alpha)


def plate(canvas: Canvas, rect: Rect, dye: str, alpha: float = 1.0) -> None:
    """A tag with nothing written on it."""
    three_slice(canvas, f"tag_{dye}", rect, _CAP, rect.height / 2, alpha)


def tag(
    canvas: Canvas,
    words: str,
    x: float,
    y: float,
    dye: str = "jade",
    size: float = BODY,
    align: float = CENTRE,
    width: float = OPENING.width,
    alpha: float = 1.0,
) -> Rect:
    """Words on a tag as long as they need, up to `width`."""
    height = size * 1.6
    length = min(width, measure(words, size) + height * 1.2)
    rect = Rect(x - length * align, y - height / 2, length, height)
    plate(canvas, rect, dye, alpha)
    canvas.text(words, rect.x, y, size, ink_on(dye), width=length - height, alpha=alpha)
    return rect


def heading(
    canvas: Canvas, words: str, x: float, y: float, dye: str = "vermilion", size: float = LARGE
) -> None:
    """A tag between two clouds."""
    reach = min(measure(words, size), _WIDEST_HEADING) / 2 + size * 1.35
    for side in (-1, 1):
        canvas.put("flourish", x + side * reach, y, size / 48, facing=side)
    tag(canvas, words, x, y, dye, size, width=_WIDEST_HEADING + size * 2)


def veil(canvas: Canvas) -> None:
    """Dims all that has been drawn, for a menu to lie over it."""
    canvas.flush()
    canvas.wash([OPENING], NIGHT, 0.55)


def _border(canvas: Canvas, dye: str, start: Point, end: Point) -> None:
    run, rise = end[0] - start[0], end[1] - start[1]
    repeats = max(1, round(abs(run + rise) / _BORDER_REPEAT))
    per_length = _BORDER_REPEATS - 1  # half a repeat is spare at each end of the picture
    for first in range(0, repeats, per_length):
        last = min(repeats, first + per_length)
        ends = [
            (start[0] + run * n / repeats, start[1] + rise * n / repeats) for n in (first, last)
        ]
        part = 0.5 / _BORDER_REPEATS, (last - first + 0.5) / _BORDER_REPEATS
        canvas.band(f"border_{dye}", ends[0], ends[1], _BORDER_THICKNESS, part)


def panel(canvas: Canvas, rect: Rect, title: str = "", dye: str = "vermilion") -> None:
    """A bordered sheet that covers all drawn before it. Its border straddles `rect` by 10."""
    canvas.flush()
    canvas.stretch("parchment", rect)
    left, bottom, right, top = rect.left, rect.bottom, rect.right, rect.top
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    for index, corner in enumerate(corners):
        _border(canvas, dye, corners[index - 1], corner)
    for corner in corners:
        canvas.put("rosette", *corner, 0.85)
    if title:
        heading(canvas, title, rect.x, top, dye)


def menu_row(
    canvas: Canvas,
    rect: Rect,
    label: str,
    chosen: bool,
    dye: str = "vermilion",
    value_from: float | None = None,
    enabled: bool = True,
) -> Rect:
    """The chosen row is dark, and wears rosettes.

    Returns the room for its value, which begins at the share `value_from` of its width.
    """
    plate(canvas, rect, dye if chosen else "raw")
    if chosen:
        for x in (rect.left + 10, rect.right - 10):
            canvas.put("rosette", x, rect.y, min(rect.height, 48) / 62)
    colour = LAMPLIGHT if chosen else INK if enabled else FADED
    size, margin = min(LARGE, rect.height * 0.6), rect.height * 0.8
    split = rect.width * (value_from or 0.5)
    if value_from:
        canvas.text(label, rect.left + margin, rect.y, size, colour, LEFT, split - margin - 4)
    else:
        canvas.text(label, rect.x, rect.y, size, colour, width=rect.width - 2 * margin)
    return Rect(rect.left + split, rect.bottom, rect.width - split - margin, rect.height)


def choice(canvas: Canvas, rect: Rect, words: str, chosen: bool) -> None:
    """A row's value, between arrows when left and right would change it."""
    colour = LAMPLIGHT if chosen else INK
    canvas.text(words, rect.x, rect.y, min(BODY, rect.height * 0.6), colour, width=rect.width - 36)
    if chosen:
        canvas.put("pointer", rect.left + 8, rect.y, 0.9, facing=-1, tint=GOLD)
        canvas.put("pointer", rect.right - 8, rect.y, 0.9, tint=GOLD)


def slider(canvas: Canvas, rect: Rect, share: float, words: str, chosen: bool) -> None:
    """A bead on a cord, `share` of the way along, with its value in words beside it."""
    left, right, y = rect.left + 10, rect.right - 72, rect.y
    bead = left + (right - left) * share
    canvas.line([(left, y), (right, y)], LAMPLIGHT if chosen else FADED, 2)
    canvas.line([(left, y), (bead, y)], GOLD if chosen else JADE, 7)
    canvas.put("rosette", bead, y, 0.5)
    size = min(BODY, rect.height * 0.6)
    canvas.text(words, rect.right, y, size, LAMPLIGHT if chosen else INK, align=1.0, width=56)


def ring(canvas: Canvas, x: float, y: float, radius: float, progress: float) -> None:
    """Beads round a circle, which swell one by one, clockwise, as progress goes from 0 to 1."""
    for bead in range(_RING_BEADS):
        angle = radians(90 - 360 * bead / _RING_BEADS)
        place = x + radius * cos(angle), y + radius * sin(angle)
        if bead < progress * _RING_BEADS:
            canvas.dot(*place, radius * 0.21, INK)
            canvas.dot(*place, radius * 0.16, GOLD)
        else:
            canvas.dot(*place, radius * 0.07, FADED)


def stick_preview(
    canvas: Canvas, x: float, y: float, radius: float, dead_zone: float, raw: Point, used: Point
) -> None:
    """A stick's range and dead zone, with a hoop where it is and a bead where the game reads it."""
    canvas.dot(x, y, radius, LAMPLIGHT)
    canvas.dot(x, y, radius * dead_zone, FADED, 0.35)
    canvas.line([(x - radius, y), (x + radius, y)], FADED, 1)
    canvas.line([(x, y - radius), (x, y + radius)], FADED, 1)
    canvas.circle(x, y, radius, INK, 3)
    canvas.circle(x + raw[0] * radius, y + raw[1] * radius, 12, JADE, 2.5)
    bead = x + used[0] * radius, y + used[1] * radius
    canvas.line([(x, y), bead], VERMILION, 3)
    canvas.dot(*bead, 8, VERMILION)
