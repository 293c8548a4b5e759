"""The mouse from above, with the part to use in amber."""

from collections.abc import Iterator

from assets.art.prompts.canvas import (
    AMBER,
    DOWN,
    INK,
    LEFT,
    RIGHT,
    SILVER,
    SLATE,
    UP,
    WHITE,
    Canvas,
    heading,
)
from input_core import Mouse


def mouse_pictures() -> Iterator[tuple[str, Canvas]]:
    for control in (Mouse.LEFT, Mouse.RIGHT, Mouse.MIDDLE):
        yield control.id, _mouse(control)
    yield Mouse.BACK.id, _side_button(Mouse.BACK)
    yield Mouse.FORWARD.id, _side_button(Mouse.FORWARD)
    yield Mouse.MOTION.id, _moving(RIGHT, UP, LEFT, DOWN)
    for axis, draw, way in (
        (Mouse.X, _moving, RIGHT),
        (Mouse.Y, _moving, UP),
        (Mouse.WHEEL, _scrolling, UP),
    ):
        yield axis.id, draw(way, -way)
        yield f"{axis.id}_plus", draw(way)
        yield f"{axis.id}_minus", draw(-way)


def _mouse(lit: Mouse | None, at: complex = 0, scale: float = 1) -> Canvas:
    canvas = Canvas()

    def box(place: complex, width: float, height: float, colour: str) -> None:
        canvas.box(at + place * scale, width * scale, height * scale, width * scale * 0.48, colour)

    box(0, 46, 62, INK)
    box(0, 43, 59, SILVER)
    box(0, 38, 54, SLATE)
    if lit in (Mouse.LEFT, Mouse.RIGHT):
        angles = range(90, 181, 5) if lit is Mouse.LEFT else range(90, -1, -5)
        curve = [18 * heading(angle) - 8j for angle in angles]
        canvas.shape([*curve, curve[-1].real + 1j, 1j], AMBER)
    for ends in ((-28j, 2j), (-20 + 2j, 20 + 2j)):
        canvas.line([at + end * scale for end in ends], 2.5 * scale, SILVER)
    if lit is Mouse.MIDDLE:
        box(-11j, 19, 30, INK)
        box(-11j, 14, 25, AMBER)
    else:
        box(-12j, 11, 19, SLATE)
        box(-12j, 6, 14, WHITE)
    return canvas


def _side_button(control: Mouse) -> Canvas:
    """Games number these two 4 and 5."""
    canvas, back = _mouse(None, 5), control is Mouse.BACK
    for place, lit in ((-20 + 12j, back), (-20 - 10j, not back)):
        canvas.box(place, 15 if lit else 10, 23, 4.5, INK)
        canvas.box(place, 11 if lit else 6, 19, 2.5, AMBER if lit else SILVER)
    canvas.text(5 + 14j, "4" if back else "5", 24, WHITE)
    return canvas


def _scrolling(*ways: complex) -> Canvas:
    canvas = _mouse(Mouse.MIDDLE, -8)
    for colour, grow in ((INK, 3), (AMBER, 1)):
        canvas.line([20 - 11j, 20 + 11j], 3 + 2 * grow, colour)
        for way in ways:
            canvas.head(20 + 19 * way, way, 10, colour, grow)
    return canvas


def _moving(*ways: complex) -> Canvas:
    alone = len(ways) == 1
    canvas = _mouse(None, -8 * ways[0], 0.72) if alone else _mouse(None, 0, 0.62)
    for way in ways:
        for colour, grow in ((INK, 3), (AMBER, 1)):
            canvas.head(28.5 * way, way, 12 if alone else 8, colour, grow)
    return canvas
