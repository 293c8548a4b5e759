"""The gestures' page: a lane each for the mash and the sequence, a dial, and the history."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, pi, radians, sin

from game.flow.lab import layout
from game.flow.lab.gestures import COMMANDS, SPAN, Attempt, Gestures
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INDIGO, INK, JADE, OCHRE, SMALL, VERMILION, Point, Rect
from game.view.lab import lanes
from game.view.lab.lanes import LABELS_LEFT, PLOT_LEFT, PLOT_RIGHT, REMARKS_LEFT, REMARKS_RIGHT
from input_core import directions
from input_core.wording import counted

_MASH = Rect(PLOT_LEFT, 494, PLOT_RIGHT - PLOT_LEFT, 54)
_SEQUENCE = _MASH._replace(bottom=430)
_DIAL = Rect.around(*layout.DIAL)
_HISTORY = Rect(PLOT_LEFT + 16, _DIAL.bottom, REMARKS_RIGHT - PLOT_LEFT - 16, _DIAL.height)
_HEADINGS_Y = _DIAL.top + 22
_UNUSED = (238, 226, 200)
_FASTEST = 16  # presses a second at the top of the mash's lane
_CELLS = 9  # the latest directions, and then the button


def draw_gestures(canvas: Canvas, page: Gestures) -> None:
    lanes.draw_buttons(canvas, page, lanes.scrolling(len(page.buttons[0]), SPAN))
    scale = lanes.scrolling(len(page.samples["mash"]), SPAN)
    _draw_mash(canvas, page, scale)
    _draw_sequence(canvas, page, scale)
    _draw_circle(canvas, page, page.attempts["circle"])
    _draw_motion(canvas, page, page.attempts["motion"])


def _draw_heading(canvas: Canvas, name: str, x: float, y: float) -> None:
    words = f"{name.capitalize()} {COMMANDS[name].removeprefix('mash ')}"
    widgets.tag(canvas, words, x, y, "jade", SMALL - 4, LEFT, 180)


def _draw_lane(
    canvas: Canvas, page: Gestures, name: str, track: Rect, measure: str, remarks: Sequence[str]
) -> None:
    _draw_heading(canvas, name, LABELS_LEFT, track.top - 16)
    canvas.text(measure, PLOT_LEFT - 12, track.bottom + 10, SMALL - 4, FADED, RIGHT)
    lanes.draw_ground(canvas, track)
    colour = INK if page.samples[name][-1].progress.done else FADED
    for words, y in zip(remarks, (track.y + 15, track.y - 15), strict=True):
        canvas.text(words, REMARKS_LEFT, y, SMALL, colour, LEFT, REMARKS_RIGHT - REMARKS_LEFT)


def _draw_mash(canvas: Canvas, page: Gestures, scale: lanes.Scale) -> None:
    def frequency(gap: int) -> float:
        return page.bench.system.ticks_per_second / gap if gap else 0.0

    def height(gap: int) -> float:
        return _MASH.height * min(1.0, frequency(gap) / _FASTEST)

    runs = [each.progress for each in page.samples["mash"]]
    now = runs[-1]
    count = f"{now.done} of {now.needed}" if now.done <= now.needed else now.done
    remarks = f"{count} presses", f"{frequency(now.gap_ticks):.1f} a second"
    _draw_lane(canvas, page, "mash", _MASH, "frequency", remarks)
    for (gap, enough), left, width in scale.runs((p.gap_ticks, p.done >= p.needed) for p in runs):
        canvas.fill(Rect(left, _MASH.bottom, width, height(gap)), JADE if enough else OCHRE)
    least = _MASH.bottom + height(page.mash_gap.value)
    canvas.line([(_MASH.left, least), (_MASH.right, least)], VERMILION, 1.5)


def _draw_sequence(canvas: Canvas, page: Gestures, scale: lanes.Scale) -> None:
    """The time left runs down from each first press, and darkens at the second."""
    samples, track = page.samples["sequence"], _SEQUENCE
    now = samples[-1].progress
    remarks = f"{now.done} of {now.needed} presses", f"{now.ticks_left or 0} ticks left"
    _draw_lane(canvas, page, "sequence", track, "time left", remarks)
    for (progress, matched), left, width in scale.runs(samples):
        if matched:
            canvas.fill(Rect(min(left, track.right - 6), track.bottom, 6, track.height), JADE)
        elif progress.ticks_left:
            height = track.height * progress.ticks_left / page.time_out.value
            canvas.fill(Rect(left, track.bottom, width, height), OCHRE, progress.done / 2)


def _draw_verdict(canvas: Canvas, page: Gestures, name: str, above: Rect, so_far: str) -> None:
    attempt, now = page.attempts[name], page.reader.progress(name)
    words, colour = so_far, FADED
    if attempt.matched:
        words, colour = "Matched", JADE
    elif attempt.fault:
        words, colour = attempt.fault.capitalize(), VERMILION
    elif now.done >= now.needed:
        words, colour = "Now press button 1", INK
    canvas.paragraph(words, Rect(above.left, above.bottom - 52, above.width, 50), SMALL - 4, colour)


def _on_dial(angle: float, radius: float) -> Point:
    return _DIAL.x + radius * cos(angle), _DIAL.y + radius * sin(angle)


def _angle(direction: int) -> float:
    x, y = directions.axes(direction)
    return atan2(y, x)


def _draw_circle(canvas: Canvas, page: Gestures, attempt: Attempt) -> None:
    radius, (swept, needed, *_) = _DIAL.height / 2 - 16, attempt.progress
    _draw_heading(canvas, "circle", LABELS_LEFT, _HEADINGS_Y)
    lanes.draw_ground(canvas, _DIAL)
    canvas.circle(_DIAL.x, _DIAL.y, radius, FADED, 1.5)
    passed = [attempt.history[index].direction for index in attempt.progress.spans]
    if angles := [_angle(each) for each in passed if each != directions.NEUTRAL]:
        start, way = angles[0], 1 if sin(angles[1] - angles[0]) > 0 else -1
        colour = JADE if attempt.matched else OCHRE
        for degrees in range(0, min(swept, 360) + 1, 3):
            canvas.dot(*_on_dial(start + way * radians(degrees), radius), 7, colour)
        goal = start + way * radians(needed)
        canvas.line([_on_dial(goal, radius - 15), _on_dial(goal, radius + 15)], VERMILION, 3)
    for eighth in range(8):
        canvas.dot(*_on_dial(eighth * pi / 4, radius), 3, INK)
    if (held := page.reader.history.spans[-1].direction) != directions.NEUTRAL:
        canvas.dot(*_on_dial(_angle(held), radius), 10, INDIGO)
    canvas.text(f"{swept}°", _DIAL.x, _DIAL.y + 12, SMALL + 14)
    canvas.text(f"of {needed}°", _DIAL.x, _DIAL.y - 20, SMALL, VERMILION)
    _draw_verdict(canvas, page, "circle", _DIAL, "Roll or drag the stick")


def _draw_motion(canvas: Canvas, page: Gestures, attempt: Attempt) -> None:
    """The history, with the newest at the right, and the search hopping back from the button."""
    area, history, steps = _HISTORY, attempt.history, attempt.progress.spans
    _draw_heading(canvas, "motion", area.left, _HEADINGS_Y)
    words = "The history of directions, newest last"
    canvas.text(words, area.right, _HEADINGS_Y, SMALL, FADED, RIGHT)
    lanes.draw_ground(canvas, area)
    pitch, y, button = (area.width - 16) / _CELLS, area.bottom + 60, len(history)
    cells = range(button + 1 - _CELLS, button + 1)
    x = {index: area.right - 8 - pitch * (button - index + 0.5) for index in (*cells, *steps)}
    found = [button, *reversed(steps)] if attempt.matched else []
    began = [*(span.entered for span in history), attempt.tick]
    for index in cells:
        cell = Rect.around(x[index], y, pitch - 6, 54)
        canvas.fill(cell, JADE if index in found else OCHRE if index in steps else _UNUSED)
        canvas.fill(cell.grown(-5), lanes.PAPER, 0.8)
    for index in range(max(0, cells.start), button):
        direction = history[index].direction
        glyphs.symbol(canvas, glyphs.direction_symbol(direction), x[index], y, SMALL + 6)
        canvas.text(str(direction), x[index], y - 44, SMALL, INK if index in steps else FADED)
    glyphs.symbol(canvas, glyphs.Symbol("button", label="A"), x[button], y, SMALL + 6)
    for later, earlier in pairwise(found):
        # The first step may be held for any time, so it is timed from its end.
        wait = began[later] - began[earlier + (earlier == steps[0])]
        _draw_hop(canvas, x[later] - 8, max(x[earlier] + 8, area.left + 8), y + 29, wait)
    done, needed, *_ = attempt.progress
    _draw_verdict(canvas, page, "motion", area, f"{done} of {needed} directions")


def _draw_hop(canvas: Canvas, start: float, end: float, y: float, ticks: int) -> None:
    middle, reach = (start + end) / 2, (start - end) / 2
    arch = [(middle + reach * cos(n * pi / 12), y + 8 + 26 * sin(n * pi / 12)) for n in range(13)]
    canvas.line([(start, y), *arch], JADE, 2.5)
    canvas.put("pointer", end, y + 7, 0.8, -90, tint=JADE)
    canvas.text(counted(ticks, "tick"), middle, y + 52, SMALL, INK, width=56 + reach / 8)
