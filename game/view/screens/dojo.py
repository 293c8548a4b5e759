"""The dojo: the latest attack's figures, and the state of its tools."""

from game.fight.fight import TICKS_PER_SECOND
from game.flow.dojo.dummy import LONGEST_TAKE
from game.flow.dojo.readout import Readout, startup
from game.flow.dojo.screen import Dojo
from game.flow.dojo.slow_motion import Speed
from game.flow.input import tools
from game.view import prompts
from game.view.frame_meter import draw_frame_meter
from game.view.input_history import draw_rule, draw_strip
from game.view.kit import widgets
from game.view.kit.glyphs import Phrase
from game.view.kit.style import FADED, INK, MIDDLE, SMALL, Rect
from game.view.painter import painter_for
from game.view.screens.practice import PracticePainter
from input_core.wording import counted

_BANNER_Y, _FIGURE_HEIGHT, _STATUS_HEIGHT = 484, 47, 35
_NONE = "\N{EN DASH}"


@painter_for.register(Dojo)
class DojoPainter(PracticePainter[Dojo]):
    def draw(self) -> None:
        dojo = self.screen
        self.shows_boxes = dojo.shows_boxes
        super().draw()
        if not self.is_on_top:
            return
        if dojo.shows_history:
            self.draw_history(self.side_panel(-1))
        if dojo.shows_meter and not self.match.fight.prompt(0):  # they share a place
            draw_frame_meter(self.canvas, dojo.meter, self.badges())
        figures = self._draw_figures(self.side_panel(1))
        for row, (words, dye) in enumerate(self._status()):
            y = figures.bottom - 3 - _STATUS_HEIGHT * (row + 0.5)
            widgets.tag(self.canvas, words, figures.x, y, dye, SMALL, width=figures.width + 14)
        if dojo.recording is not None and not dojo.complaint:
            widgets.tag(self.canvas, "Recording: you move the dummy", MIDDLE, _BANNER_Y, "indigo")
        self.draw_complaint(_BANNER_Y)

    def badges(self) -> list[str]:
        return ["You", "Dummy"] if self.screen.recording is None else ["Waits", "You"]

    def hints(self) -> list[Phrase]:
        dojo = self.screen
        own = self.tool_hints(
            (tools.RESET, "Reset"),
            (tools.STEP, "Step"),
            (tools.SPEED, "Slower" if dojo.speed.next() is not Speed.FULL else "Full speed"),
            (tools.RECORD, "Record" if dojo.recording is None else "End recording"),
        )
        return [*own, [prompts.glyph(self.app, 0, "pause"), "Settings and moves"]]

    def _draw_figures(self, room: Rect) -> Rect:
        canvas, figures = self.canvas, _figures(self.screen.readout)
        area = draw_strip(canvas, room, _FIGURE_HEIGHT * len(figures))
        for row, (label, value) in enumerate(figures):
            top = area.top - _FIGURE_HEIGHT * row
            canvas.text(label, area.x, top - 12, SMALL - 2, FADED)
            canvas.text(value, area.x, top - 34, SMALL, INK, width=area.width - 10)
            if row:
                draw_rule(canvas, area, top)
        return area

    def _status(self) -> list[tuple[str, str]]:
        dojo, status = self.screen, []
        if dojo.recording is not None:
            seconds = -(-(LONGEST_TAKE - len(dojo.recording)) // TICKS_PER_SECOND)
            status.append((f"{seconds} s left", "vermilion"))
        if dojo.speed is Speed.STOPPED:
            status.append(("Stopped", "indigo"))
            if dojo.backlog:
                status.append((f"{len(dojo.backlog)} queued", "raw"))
        elif dojo.speed is not Speed.FULL:
            status.append((f"{dojo.speed} speed", "indigo"))
        return status


def _figures(readout: Readout) -> list[tuple[str, str]]:
    move, advantage, (hits, damage) = readout.move, readout.advantage, readout.combo
    outcome = "on block" if readout.outcome == "blocked" else "on hit"
    lead = f"{advantage:+}".replace("-", "\N{EN DASH}") if advantage else "0"
    return [
        ("Move", move.title if move else _NONE),
        ("Start-up", f"{startup(move)} ticks" if move else _NONE),
        ("Advantage", _NONE if advantage is None else f"{lead} {outcome}"),
        ("Damage", str(readout.damage) if readout.outcome else _NONE),
        ("Combo", f"{damage} in {counted(hits, 'hit')}" if hits else _NONE),
    ]
