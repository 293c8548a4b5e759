"""What the dojo and the lessons both draw: the input history, and why a move missed."""

from typing import TypeVar

from game.flow.app_state import TickResult
from game.flow.input import tools
from game.flow.practice.screen import COMPLAINT_TICKS, Complaint, Practice
from game.view import input_history, prompts
from game.view.kit import widgets
from game.view.kit.canvas import Canvas
from game.view.kit.glyphs import Phrase, control_symbol
from game.view.kit.lettering import measure
from game.view.kit.style import (
    BODY,
    INK,
    JADE,
    LAMPLIGHT,
    MIDDLE,
    OPENING,
    VERMILION,
    WIDTH,
    Rect,
    ramp,
)
from game.view.screens.match import MatchPainter
from input_core import Action

PracticeT = TypeVar("PracticeT", bound=Practice)

_SIDE_PANEL = Rect(OPENING.left + 10, 94, input_history.WIDTH, input_history.ROW * 11)
_PANEL_PITCH = input_history.WIDTH + 8
# How far from the middle of the screen the fighters are when a side's panel gives way to them,
# and when it returns. The two differ so that it does not flit to and fro.
_CROWDING, _CLEAR = 170, 90
_WIDEST_COMPLAINT, _GAUGE_LENGTH, _FADE_TICKS = 760, 150, 12


class PracticePainter(MatchPainter[PracticeT]):
    _crowded = 0  # the side of the screen that the fighters fill: -1 is the left, 0 neither

    def follow(self, happened: TickResult) -> None:
        super().follow(happened)
        first, second = self.match.fight.fighters
        off_centre = ((first.x + second.x) / 2 - self.match.camera.x) * self.match.camera.zoom
        if abs(off_centre) > _CROWDING:
            self._crowded = 1 if off_centre > 0 else -1
        elif abs(off_centre) < _CLEAR:
            self._crowded = 0

    def side_panel(self, side: int, has_neighbour: bool = True) -> Rect:
        """At the left (-1) or the right (1), unless the fighters are in that corner."""
        left = _SIDE_PANEL.left
        if side == self._crowded:
            side, left = -side, left + _PANEL_PITCH * has_neighbour
        return _SIDE_PANEL._replace(left=left if side < 0 else WIDTH - left - _SIDE_PANEL.width)

    def draw_history(self, area: Rect) -> None:
        buttons = input_history.own_buttons(self.app, 0)
        input_history.draw_history(self.canvas, self.screen.history, area, "Input", buttons)

    def draw_complaint(self, y: float, *, counts: bool = True) -> None:
        if complaint := self.screen.complaint:
            complaint = complaint if counts else complaint.with_no_counts()
            age = self.screen.complaint_age
            alpha = 1 - ramp(age, COMPLAINT_TICKS - _FADE_TICKS, COMPLAINT_TICKS)
            # It rises into place, so that the same fault twice is seen to be news.
            _draw_complaint(self.canvas, complaint, y - 6 * (1 - ramp(age, 0, 5)), alpha)

    def task_hints(self, is_demonstrating: bool) -> list[Phrase]:
        """The hints of a lesson or a trial."""
        pause = [prompts.glyph(self.app, 0, "pause"), "Pause"]
        if is_demonstrating:
            return [[prompts.glyph(self.app, 0, "punch"), "Let me try"], pause]
        return [*self.tool_hints((tools.SHOW, "Show me"), (tools.RESET, "Start over")), pause]

    def tool_hints(self, *tools: tuple[Action, str]) -> list[Phrase]:
        return [
            [control_symbol(prompt), words]
            for action, words in tools
            if (prompt := self.screen.tools.prompt(action))
        ]


def _draw_complaint(canvas: Canvas, complaint: Complaint, y: float, alpha: float) -> None:
    gauge = _GAUGE_LENGTH + 20 if complaint.limit else 0
    words = min(_WIDEST_COMPLAINT - gauge, measure(complaint.text, BODY) + 1)
    left = MIDDLE - (words + gauge) / 2
    widgets.plate(canvas, Rect.around(MIDDLE, y, words + gauge + 64, 46), "ochre", alpha)
    canvas.text(complaint.text, left + words / 2, y, BODY, INK, width=words, alpha=alpha)
    if gauge:
        _draw_gauge(canvas, complaint, left + words + 20, y, alpha)


def _draw_gauge(canvas: Canvas, complaint: Complaint, left: float, y: float, alpha: float) -> None:
    """The ticks taken as a bar, with a post at the limit. What runs past the post is red."""
    _, ticks, limit = complaint
    per_tick = _GAUGE_LENGTH / max(ticks, limit)
    post = left + limit * per_tick
    canvas.fill(Rect(left - 2, y - 7, _GAUGE_LENGTH + 4, 14), INK, alpha)
    canvas.fill(Rect(left, y - 5, _GAUGE_LENGTH, 10), LAMPLIGHT, alpha)
    canvas.fill(Rect(left, y - 5, ticks * per_tick, 10), VERMILION, alpha)
    canvas.fill(Rect(left, y - 5, min(ticks, limit) * per_tick, 10), JADE, alpha)
    canvas.fill(Rect.around(post, y, 4, 26), INK, alpha)
