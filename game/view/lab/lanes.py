"""Timelines of buttons and actions: a lane for each, with time running to the right."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, groupby
from typing import NamedTuple, TypeVar

from game.flow.lab import layout
from game.flow.lab.experiment import ButtonExperiment, Lane
from game.view.kit import widgets
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INDIGO, INK, JADE, OCHRE, SMALL, VERMILION, Rect
from input_core import Event, State

LABELS_LEFT, PLOT_LEFT, PLOT_RIGHT, REMARKS_LEFT, REMARKS_RIGHT = 452, 640, 1030, 1042, 1220
WIDTH = REMARKS_RIGHT - LABELS_LEFT
LEGEND_Y = 192  # above three lines of code
_LANE_HEIGHT = 24
PAPER = (255, 249, 228)
_BARS = {State.ONGOING: (7, OCHRE), State.TRIGGERED: (20, JADE)}  # height and colour

_Sample = TypeVar("_Sample")


class Scale(NamedTuple):
    """Where a timeline's samples lie."""

    start: float  # the left edge of the oldest
    tick: float  # the width of each

    def runs(self, samples: Iterable[_Sample]) -> Iterator[tuple[_Sample, float, float]]:
        """Each stretch of equal samples, with its left edge and its width."""
        left = self.start
        for sample, same in groupby(samples):
            width = len(list(same)) * self.tick
            yield sample, left, width
            left += width


def scrolling(samples: int, span: int) -> Scale:
    """The newest sample is at the right end."""
    tick = (PLOT_RIGHT - PLOT_LEFT) / span
    return Scale(PLOT_RIGHT - samples * tick, tick)


def draw_ground(canvas: Canvas, area: Rect) -> None:
    """What every instrument is drawn on."""
    canvas.fill(area.grown(1), FADED, 0.3)
    canvas.fill(area, PAPER)


def _draw_track(canvas: Canvas, y: float) -> None:
    draw_ground(canvas, Rect(PLOT_LEFT, y - _LANE_HEIGHT / 2, PLOT_RIGHT - PLOT_LEFT, _LANE_HEIGHT))


def draw_buttons(canvas: Canvas, page: ButtonExperiment, scale: Scale) -> None:
    """A pad's trigger is as tall as it is pulled."""
    for number, (spot, values) in enumerate(zip(layout.BUTTONS, page.buttons, strict=True), 1):
        now = values[-1] if values else 0.0
        dye = "indigo" if now else "raw"
        widgets.plate(canvas, Rect.around(*spot), dye)
        canvas.text(f"Button {number}", spot.x, spot.y, SMALL, widgets.ink_on(dye))
        _draw_track(canvas, spot.y)
        for value, left, width in scale.runs(values):
            if value:
                canvas.fill(Rect(left, spot.y - 10, width, 20 * value), INDIGO)
        canvas.text(f"raw {now:.2f}", REMARKS_LEFT, spot.y, SMALL, INK if now else FADED, LEFT)


def draw_lane(canvas: Canvas, lane: Lane, y: float, scale: Scale) -> None:
    canvas.text(lane.label, PLOT_LEFT - 12, y, SMALL, INK, RIGHT)
    _draw_track(canvas, y)
    for state, left, width in scale.runs(lane.states):
        if state:
            _draw_bar(canvas, state, left, width, y)


def draw_events(canvas: Canvas, lane: Lane, y: float, scale: Scale) -> None:
    """Marks on the lane, and the latest in words beside it."""
    marked = compress(enumerate(lane.marks), lane.marks)
    marks = [(event, tick) for tick, events in marked for event in events]
    # A start's mark is a picture and the rest are shapes. Each change between them is a GL call.
    for event, tick in sorted(marks, key=lambda mark: mark[0] is Event.STARTED):
        _draw_mark(canvas, event, scale.start + tick * scale.tick, y)
    room = REMARKS_RIGHT - REMARKS_LEFT
    if lane.progress:
        canvas.fill(Rect(REMARKS_LEFT - 4, y - 12, room * lane.progress, 24), OCHRE, 0.6)
    is_now = lane.states and (lane.states[-1] or lane.marks[-1])
    canvas.text(lane.remark, REMARKS_LEFT, y, SMALL, INK if is_now else FADED, LEFT, room)


def draw_legend(canvas: Canvas, events: Sequence[Event], y: float = LEGEND_Y) -> None:
    x: float = LABELS_LEFT + 8
    for state in _BARS:
        _draw_bar(canvas, state, x, 24, y)
        x = canvas.text(state.name.capitalize(), x + 32, y, SMALL, INK, LEFT).right + 34
    for event in events:
        _draw_mark(canvas, event, x + 8, y)
        x = canvas.text(event.name.capitalize(), x + 24, y, SMALL, INK, LEFT).right + 34


def _draw_bar(canvas: Canvas, state: State, left: float, width: float, y: float) -> None:
    height, colour = _BARS[state]
    canvas.fill(Rect(left, y - height / 2, width, height), colour)


def _draw_mark(canvas: Canvas, event: Event, x: float, y: float) -> None:
    """Each has its own shape, and keeps clear of a bar that is one tick wide."""
    if event is Event.STARTED:
        canvas.stretch("pointer", Rect(x - 10, y - 5, 10, 10), INK)
    elif event is Event.COMPLETED:
        canvas.dot(x + 4, y, 3.5, INK)
    else:
        canvas.line([(x, y - 5), (x + 9, y + 5)], VERMILION, 2.5)
        canvas.line([(x, y + 5), (x + 9, y - 5)], VERMILION, 2.5)
