"""The Lag page: a column for each frame, with its parts stacked, and the figures below."""

from game.flow.lab.lag import SPAN, Lag
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INDIGO, INK, JADE, OCHRE, SMALL, VERMILION, Rect
from game.view.lab.lanes import draw_ground

_CHART = Rect(530, 360, 690, 255)
_TOP = 0.025  # seconds
_PARTS = (("Sleep", (226, 214, 186)), ("Wait", OCHRE), ("Work", JADE), ("Poll", INDIGO))


def draw_lag(canvas: Canvas, page: Lag) -> None:
    draw_ground(canvas, _CHART)
    width, scale = _CHART.width / SPAN, _CHART.height / _TOP
    first = _CHART.right - len(page.frames) * width
    lefts = [first + place * width for place in range(len(page.frames))]
    # From the poll upwards. The tallest bars are drawn first, and the others over them.
    heights = [
        (each.poll_to_swap + each.sleep, each.poll_to_swap, each.poll + each.work, each.poll)
        for each in page.frames
    ]
    for part, (label, colour) in enumerate(_PARTS):
        tops = (min(_TOP, each[part]) * scale for each in heights)
        canvas.bars(_CHART.bottom, zip(tops, lefts, [width] * SPAN, strict=False), colour, 1)
        x = _CHART.left + 110 * (len(_PARTS) - 1 - part)
        canvas.fill(Rect(x, 322, 18, 18), colour)
        canvas.text(label, x + 26, 331, SMALL, INK, LEFT)
    missed = [left for left, frame in zip(lefts, page.frames, strict=True) if frame.ticks > 1]
    for left in missed:
        canvas.dot(left, _CHART.top - 10, 6, VERMILION)
    canvas.dot(_CHART.left + 449, 331, 6, VERMILION)
    canvas.text("Missed tick", _CHART.left + 466, 331, SMALL, INK, LEFT)
    for milliseconds in (5, 10, 16.7):
        y = _CHART.bottom + milliseconds / 1000 * scale
        canvas.fill(Rect(_CHART.left, y, _CHART.width, 1), FADED, 0.6)
        canvas.text(f"{milliseconds} ms", _CHART.left - 8, y, SMALL, INK, RIGHT)
    for row, (label, words) in enumerate(page.figures.items()):
        canvas.text(label, 600, 284 - 34 * row, SMALL, FADED, RIGHT)
        canvas.text(words, 616, 284 - 34 * row, SMALL, INK, LEFT, _CHART.right - 616)
