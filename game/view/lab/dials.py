"""The stick's page: a square for each stage with the path in it, and the same against time."""

from itertools import groupby
from math import cos, sin, tau

from game.flow.lab import layout
from game.flow.lab.experiment import PATIENCE, SPAN
from game.flow.lab.stick import Reading, Stick
from game.view.kit import glyphs
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INDIGO, INK, JADE, SMALL, VERMILION, Colour, Point, Rect
from game.view.lab.lanes import PAPER, REMARKS_RIGHT, Scale, draw_ground
from input_core import directions

_SQUARES = [Rect.around(*layout.STICK._replace(x=layout.STICK.x + 200 * n)) for n in range(4)]
_RADIUS = layout.STICK.width / 2
_PATH_TICKS = 50
_PLOT_LEFT = 546
_PLOT_WIDTH = REMARKS_RIGHT - 4 - _PLOT_LEFT
_AXES_Y, _AXIS_REACH, _DIRECTIONS_Y, _LEGEND_Y = (334, 264), 30, 208, 168


def draw_stick(canvas: Canvas, page: Stick) -> None:
    readings = list(page.readings)
    now = readings[-1]
    recent = readings if page.still_ticks > PATIENCE else readings[-_PATH_TICKS:]
    titles = "Raw", "Dead zone", "Curve and filter", "Direction"
    for square, title in zip(_SQUARES, titles, strict=True):
        canvas.text(title, square.x, square.top + 42, SMALL + 2)
        draw_ground(canvas, square)
    raw, cut, filtered, eight_way = _SQUARES
    _shade_dead_zone(canvas, raw, page.shape.value, page.dead_zone.value * _RADIUS)
    canvas.circle(raw.x, raw.y, _RADIUS, FADED, 1.5)
    _draw_stage(canvas, raw, [each.raw for each in recent], INDIGO)
    _draw_stage(canvas, cut, [each.cut for each in recent], JADE)
    _draw_stage(canvas, filtered, [each.filtered for each in recent], VERMILION)
    for square in (raw, cut):
        canvas.put("pointer", square.right + 20, square.y, 1.0, tint=FADED)
    _draw_compass(canvas, eight_way, page, now)
    canvas.text("Drag here", raw.x, raw.bottom - 16, SMALL, FADED)
    _draw_timeline(canvas, readings)


def _place(square: Rect, point: Point) -> Point:
    return square.x + point[0] * _RADIUS, square.y + point[1] * _RADIUS


def _shade_dead_zone(canvas: Canvas, square: Rect, shape: str, reach: float) -> None:
    if shape == "radial":
        canvas.dot(square.x, square.y, reach, FADED, 0.35)
    else:
        canvas.fill(Rect.around(square.x, square.y, 2 * reach, square.height), FADED, 0.2)
        canvas.fill(Rect.around(square.x, square.y, square.width, 2 * reach), FADED, 0.2)


def _draw_stage(canvas: Canvas, square: Rect, path: list[Point], colour: Colour) -> None:
    canvas.fill(Rect.around(square.x, square.y, square.width, 1), FADED, 0.5)
    canvas.fill(Rect.around(square.x, square.y, 1, square.height), FADED, 0.5)
    points = [_place(square, point) for point, _ in groupby(path)]
    canvas.line(points, colour, 2, 0.55)
    canvas.dot(*points[-1], 7, colour)
    for name, value, x in zip("xy", path[-1], (square.left + 2, square.x + 8), strict=True):
        canvas.text(f"{name} {value:z.2f}", x, square.top + 17, SMALL, colour, LEFT)


def _draw_compass(canvas: Canvas, square: Rect, page: Stick, now: Reading) -> None:
    for length in (page.direction_on.value, page.direction_off):
        canvas.circle(square.x, square.y, length * _RADIUS, FADED, 1.5)
    for eighth in range(8):
        x, y = cos(tau * (eighth + 0.5) / 8), sin(tau * (eighth + 0.5) / 8)
        lengths = page.direction_off, 1 / max(abs(x), abs(y))
        canvas.line([_place(square, (x * each, y * each)) for each in lengths], FADED, 1)
    if now.direction != directions.NEUTRAL:
        glyphs.symbol(canvas, glyphs.direction_symbol(now.direction), square.x, square.y, SMALL)
    canvas.dot(*_place(square, now.raw), 5, INDIGO)
    canvas.text(f"numpad {now.direction}", square.x, square.top + 17, SMALL)


def _draw_timeline(canvas: Canvas, readings: list[Reading]) -> None:
    scale = Scale(_PLOT_LEFT, _PLOT_WIDTH / SPAN)
    for axis, y in enumerate(_AXES_Y):
        canvas.text("xy"[axis], _PLOT_LEFT - 10, y, SMALL + 2, INK, RIGHT)
        track = Rect(_PLOT_LEFT, y - _AXIS_REACH - 2, _PLOT_WIDTH, 2 * _AXIS_REACH + 4)
        draw_ground(canvas, track)
        rises = (_AXIS_REACH * each.raw[axis] for each in readings)
        canvas.bars(y, scale.runs(rises), INDIGO, 0.35)
        heights = enumerate(y + _AXIS_REACH * each.filtered[axis] for each in readings)
        canvas.line([(scale.start + n * scale.tick, height) for n, height in heights], VERMILION)
    _draw_legend(canvas)
    canvas.text("Direction", _PLOT_LEFT - 10, _DIRECTIONS_Y, SMALL - 3, INK, RIGHT)
    draw_ground(canvas, Rect(_PLOT_LEFT, _DIRECTIONS_Y - 16, _PLOT_WIDTH, 32))
    for digit, left, width in scale.runs([each.direction for each in readings]):
        if digit != directions.NEUTRAL:
            canvas.fill(Rect(left + 0.5, _DIRECTIONS_Y - 14, width - 1, 28), JADE)
            if width > 13:
                canvas.text(str(digit), left + width / 2, _DIRECTIONS_Y, SMALL, PAPER)


def _draw_legend(canvas: Canvas) -> None:
    canvas.fill(Rect(_PLOT_LEFT, _LEGEND_Y - 9, 24, 18), INDIGO, 0.35)
    x = canvas.text("Raw", _PLOT_LEFT + 32, _LEGEND_Y, SMALL, INK, LEFT).right + 34
    canvas.line([(x, _LEGEND_Y), (x + 24, _LEGEND_Y)], VERMILION, 2)
    canvas.text("After all the modifiers", x + 32, _LEGEND_Y, SMALL, INK, LEFT)
    canvas.text(f"{SPAN} ticks", _PLOT_LEFT + _PLOT_WIDTH, _LEGEND_Y, SMALL, FADED, RIGHT)
