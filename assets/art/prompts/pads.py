"""Pads' buttons and sticks, and the arrows of a motion. What families share is drawn as generic."""

from collections.abc import Iterator

from assets.art.prompts.canvas import (
    AMBER,
    DOWN,
    GREY,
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
from input_core import Family, Pad, directions
from input_core.devices.labels import label

_FAMILIES = (Family.XBOX, Family.PLAYSTATION, Family.SWITCH, Family.GENERIC)
_FACES = {Pad.SOUTH: DOWN, Pad.EAST: RIGHT, Pad.WEST: LEFT, Pad.NORTH: UP}
_DPAD = {Pad.DPAD_DOWN: DOWN, Pad.DPAD_RIGHT: RIGHT, Pad.DPAD_LEFT: LEFT, Pad.DPAD_UP: UP}
_GREEN, _RED, _BLUE, _YELLOW, _PINK = "#72dd6a", "#ff7a70", "#74b4ff", "#ffd84a", "#f79be0"
_XBOX_COLOURS = {Pad.SOUTH: _GREEN, Pad.EAST: _RED, Pad.WEST: _BLUE, Pad.NORTH: _YELLOW}
# A dark edge shows on a light background, and the pale rim inside it on a dark one.
_LAYERS = ((0.0, INK), (1.5, SILVER), (4.0, SLATE))


def pad_pictures() -> Iterator[tuple[str, Canvas]]:
    for family in _FAMILIES:
        for control, draw in {
            **dict.fromkeys(_FACES, _face),
            **dict.fromkeys((Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER), _shoulder),
            **dict.fromkeys((Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER), _trigger),
            **dict.fromkeys((Pad.LEFT_CLICK, Pad.RIGHT_CLICK), _stick_click),
            **dict.fromkeys((Pad.BACK, Pad.START), _menu_button),
        }.items():
            yield f"{family.value}_{control.id}", draw(control, family)
    yield "generic_guide", _guide()
    for control, way in _DPAD.items():
        yield f"generic_{control.id}", _dpad(way)
    for side in ("left", "right"):
        yield f"generic_{side}_stick", _stick(side, RIGHT, UP, LEFT, DOWN)
        for axis, way in (("x", RIGHT), ("y", UP)):
            yield f"generic_{side}_{axis}", _stick(side, way, -way)
            yield f"generic_{side}_{axis}_plus", _stick(side, way)
            yield f"generic_{side}_{axis}_minus", _stick(side, -way)


def direction_pictures() -> Iterator[tuple[str, Canvas]]:
    for digit in range(1, 10):
        canvas, (x, y) = _round_button(), directions.axes(digit)
        if way := complex(x, -y):
            canvas.arrow(0, way / abs(way), 36, WHITE)
        else:
            canvas.disc(0, 8, WHITE)
        yield f"direction_{digit}", canvas
    canvas = _round_button()
    canvas.line([15 * heading(angle) for angle in range(30, -250, -5)], 6, WHITE)
    canvas.head(15 * heading(112) + 12 * heading(10), heading(10), 11, WHITE)
    yield "direction_0", canvas


def _round_button() -> Canvas:
    canvas = Canvas()
    for inset, colour in _LAYERS:
        canvas.disc(0, 31 - inset, colour)
    return canvas


def _plate(*corners: complex, radius: float) -> Canvas:
    canvas = Canvas()
    for inset, colour in _LAYERS:
        canvas.shape(corners, colour, radius - inset)
    return canvas


def _face(control: Pad, family: Family) -> Canvas:
    canvas = _round_button()
    match family, control:
        case Family.GENERIC, _:
            for way in _FACES.values():
                pressed = way == _FACES[control]
                canvas.disc(15 * way, 9 if pressed else 6, AMBER if pressed else GREY)
        case Family.PLAYSTATION, Pad.SOUTH:
            for slant in (12 + 12j, 12 - 12j):
                canvas.line([-slant, slant], 5.5, _BLUE)
        case Family.PLAYSTATION, Pad.EAST:
            canvas.disc(0, 17.5, _RED)
            canvas.disc(0, 12, SLATE)
        case Family.PLAYSTATION, Pad.WEST:
            canvas.line([17.5 * heading(angle) for angle in range(45, 406, 90)], 5.5, _PINK)
        case Family.PLAYSTATION, Pad.NORTH:
            canvas.line([17 * heading(angle) for angle in range(90, 451, 120)], 5.5, _GREEN)
        case _:
            colour = _XBOX_COLOURS[control] if family is Family.XBOX else WHITE
            canvas.text(-1j, label(control, family), 42, colour)
    return canvas


def _shoulder(control: Pad, family: Family) -> Canvas:
    outward = -1 if control is Pad.LEFT_SHOULDER else 1
    canvas = _plate(
        19 * outward - 5j, -19 * outward - 10j, -19 * outward + 9j, 19 * outward + 9j, radius=12
    )
    canvas.text(1j, label(control, family), 31, WHITE)
    return canvas


def _trigger(control: Pad, family: Family) -> Canvas:
    dome = [17 * heading(angle) - 4j for angle in range(0, 181, 5)]
    canvas = _plate(*dome, -17 + 20j, 17 + 20j, radius=10)
    canvas.text(4j, label(control, family), 30, WHITE, room=38)
    return canvas


def _stick_click(control: Pad, family: Family) -> Canvas:
    canvas = _round_button()
    canvas.head(-9j, DOWN, 10, AMBER)
    canvas.text(7j, label(control, family), 28, WHITE, room=36)
    return canvas


def _menu_button(control: Pad, family: Family) -> Canvas:
    if family is Family.SWITCH:
        canvas = _round_button()
        for way in (RIGHT, UP) if control is Pad.START else (RIGHT,):
            canvas.line([-13 * way, 13 * way], 7, WHITE)
        return canvas
    canvas = _plate(-15 - 5j, 15 - 5j, 15 + 5j, -15 + 5j, radius=16)
    if family is Family.GENERIC:
        way = RIGHT if control is Pad.START else LEFT
        canvas.head(9 * way, way, 14, WHITE)
    elif control is Pad.START:
        for row in (-9j, 0, 9j):
            canvas.line([row - 13, row + 13], 4.5, WHITE)
    elif family is Family.XBOX:  # two windows, one before the other
        for at in (-5 - 4j, 5 + 4j):
            canvas.box(at, 22, 17, 3, WHITE)
            canvas.box(at, 15, 10, 1, SLATE)
    else:
        canvas.text(0, label(control, family), 21, WHITE, room=48)
    return canvas


def _guide() -> Canvas:
    """A house, in place of each maker's logo."""
    canvas = _round_button()
    canvas.head(-17j, UP, 17, WHITE, 1.5)
    canvas.box(7j, 22, 18, 2, WHITE)
    canvas.box(11j, 7, 12, 1, SLATE)
    return canvas


def _dpad(way: complex) -> Canvas:
    canvas = Canvas()
    for inset, colour in _LAYERS:
        long, short = 62 - 2 * inset, 28 - 2 * inset
        canvas.box(0, long, short, 7 - inset, colour)
        canvas.box(0, short, long, 7 - inset, colour)
    arm = (5, 11 + 7j, 24 + 7j, 24 - 7j, 11 - 7j)
    canvas.shape([point * way for point in arm], AMBER, 3)
    return canvas


def _stick(side: str, *ways: complex) -> Canvas:
    """A stick from above, with an arrowhead for each way that it is pushed."""
    canvas, alone = Canvas(), len(ways) == 1
    centre, radius = (-8 * ways[0], 23) if alone else (0j, 20)
    for way in ways:
        for colour, grow in ((INK, 3), (AMBER, 1)):
            canvas.head(28.5 * way, way, 13 if alone else 8, colour, grow)
    for inset, colour in _LAYERS:
        canvas.disc(centre, radius - inset, colour)
    canvas.text(centre, side[0].upper(), radius * 1.35, WHITE)
    return canvas
