"""The three pages about buttons: triggers, chords and contexts."""

from game.flow.lab.chords import Chords
from game.flow.lab.contexts import Contexts
from game.flow.lab.experiment import MARKED, SPAN, Lane
from game.flow.lab.triggers import Triggers
from game.view.kit import widgets
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INK, JADE, SMALL, VERMILION, Rect
from game.view.lab import lanes
from game.view.lab.lanes import LABELS_LEFT, PLOT_LEFT, PLOT_RIGHT, REMARKS_LEFT, WIDTH
from input_core import ChordStrategy, State

_TOP = 536  # the first action's lane
_INSPECTOR = Rect(LABELS_LEFT, 214, WIDTH, 116)
_SHORTEST_TAKE = 24  # ticks
_STRATEGIES = {
    ChordStrategy.ADDITIVE: "Singles fire at once, and the chord adds to them.",
    ChordStrategy.DELAY: "Singles wait out the window, so each one is late.",
    ChordStrategy.ON_RELEASE: "Nothing fires until a button is let go.",
    ChordStrategy.PRE_EMPT: "The first starts at once, and the chord replaces it.",
}


def draw_triggers(canvas: Canvas, page: Triggers) -> None:
    scale = lanes.scrolling(len(page.buttons[0]), SPAN)
    lanes.draw_buttons(canvas, page, scale)
    for place, lane in enumerate(page.lanes):
        y = _TOP - 28 * place
        lanes.draw_lane(canvas, lane, y, scale)
        lanes.draw_events(canvas, lane, y, scale)
    lanes.draw_legend(canvas, MARKED)


def draw_chords(canvas: Canvas, page: Chords) -> None:
    count = len(page.buttons[0])
    scale = lanes.Scale(PLOT_LEFT, (PLOT_RIGHT - PLOT_LEFT) / max(_SHORTEST_TAKE, count))
    first = page.elapsed + 1 - count  # not 0 once a long take has begun to scroll
    lanes.draw_buttons(canvas, page, scale)
    for group, (strategy, own) in enumerate(page.strategies.items()):
        y = _TOP - 24 - 80 * group
        widgets.tag(canvas, strategy.value.capitalize(), LABELS_LEFT, y, "jade", SMALL, LEFT, 140)
        area = Rect(REMARKS_LEFT, y - 39, lanes.REMARKS_RIGHT - REMARKS_LEFT, 78)
        canvas.paragraph(_STRATEGIES[strategy], area, SMALL - 4, INK, LEFT)
        for lane, rise in zip(own, (25, 0, -25), strict=True):
            lanes.draw_lane(canvas, lane, y + rise, scale)
            _label_firing(canvas, lane, y + rise, scale, first)
    lanes.draw_legend(canvas, (), 215)
    if not first:
        window = Rect(PLOT_LEFT, 234, (page.window_shown + 1) * scale.tick, 384)
        canvas.fill(window, VERMILION, 0.12)
    canvas.fill(Rect(790, 205, 24, 20), VERMILION, 0.2)
    canvas.text("Window      +2  Ticks after the press", 822, 215, SMALL, INK, LEFT)


def _label_firing(canvas: Canvas, lane: Lane, y: float, scale: lanes.Scale, first: int) -> None:
    """Only if it fired just once, as there is no room for more."""
    if lane.states.count(State.TRIGGERED) == 1:
        fired = lane.states.index(State.TRIGGERED)
        left = scale.start + fired * scale.tick
        x, align = (left + scale.tick + 5, LEFT) if left < PLOT_RIGHT - 70 else (left - 5, RIGHT)
        canvas.text(f"+{first + fired}", x, y, SMALL, INK, align)


def draw_contexts(canvas: Canvas, page: Contexts) -> None:
    scale = lanes.scrolling(len(page.buttons[0]), SPAN)
    lanes.draw_buttons(canvas, page, scale)
    y = _TOP - 4
    for level in page.levels:
        dye = {"Removed": "raw", "Added": "jade", "Frozen": "indigo"}[level.standing.value]
        widgets.tag(canvas, level.standing.label, LABELS_LEFT, y, dye, SMALL - 6, LEFT)
        for lane in level.lanes:
            lanes.draw_lane(canvas, lane, y, scale)
            canvas.bars(y - 4, scale.runs(8 * waits for waits in page.waits[lane]), FADED, 0.45)
            lanes.draw_events(canvas, lane, y, scale)
            y -= 32
        y -= 16
    _draw_journeys(canvas, page, _INSPECTOR)
    lanes.draw_legend(canvas, MARKED)


def _draw_journeys(canvas: Canvas, page: Contexts, area: Rect) -> None:
    """Who owns the newest press, and the inspector's word on each context that maps it."""
    lanes.draw_ground(canvas, area)
    inside, words = area.grown(-12), "Hold a button, to see who owns the press."
    if page.journeys:
        owners = " and ".join(f"'{name}'" for name in page.owners) or "no context"
        words = f"The press of {page.journeys[0].control!r} belongs to {owners}."
    canvas.text(words, inside.left, inside.top - 6, SMALL, JADE, LEFT)
    for row, journey in enumerate(page.journeys, 1):
        words = f"{journey.context or 'Nobody'}: {journey.stopped_by or 'it owns the press'}"
        canvas.text(words, inside.left + 20, inside.top - 8 - 26 * row, SMALL - 2, INK, LEFT)
