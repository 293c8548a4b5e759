"""Options and controls: the rows on one panel, and beside it the device that they are about."""

from math import sin

from game.flow.screens.controls import RESET_ROW, RESETTING, Capturing, Controls
from game.flow.screens.options import Options
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT
from game.view.kit.glyphs import Phrase
from game.view.kit.style import FADED, JADE, MIDDLE, PLAYER_DYES, SMALL, VERMILION, Rect
from game.view.painter import Painter, painter_for
from game.view.screens.menu import MenuPainter, MenuScreenT
from input_core import Pad

_ROWS = Rect(60, 78, 808, 574)
_ASIDE = Rect(904, 78, 316, 574)
_CARD = Rect(934, 220, 262, 200)


class _BesideADevice(MenuPainter[MenuScreenT]):
    hides_match = True

    def panel_area(self) -> Rect:
        return _ROWS

    def draw_aside(self, seat: int) -> None:
        canvas, x = self.canvas, _ASIDE.x
        widgets.panel(canvas, _ASIDE, dye=PLAYER_DYES[seat])
        widgets.tag(canvas, f"Player {seat + 1}", x, _ASIDE.top, PLAYER_DYES[seat], 30)
        seat_cards.draw_device(canvas, self.app, seat, x, 560, 1.1)
        canvas.text(seat_cards.device_name(self.app, seat), x, 494)


@painter_for.register(Options)
class OptionsPainter(_BesideADevice[Options]):
    def draw(self) -> None:
        seat = self.screen.seat
        self.dye = "jade" if seat is None else PLAYER_DYES[seat]
        super().draw()
        if seat is None:
            self.canvas.put("great_lantern", _ASIDE.x, 500, 1.3, 2 * sin(self.app.now / 47))
            return
        self.draw_aside(seat)
        if self.app.seating.device(seat):
            seat_cards.draw_controls(self.canvas, self.app, seat, _CARD)


@painter_for.register(Controls)
class ControlsPainter(_BesideADevice[Controls]):
    def draw(self) -> None:
        seat = self.screen.seat
        self.dye = PLAYER_DYES[seat]
        super().draw()
        self.draw_aside(seat)
        if prompts.on_keys(self.app, seat):
            seat_cards.draw_controls(self.canvas, self.app, seat, _CARD)
        elif self.app.seating.device(seat):
            self._draw_stick(seat)

    def menu_hints(self) -> list[Phrase]:
        prompt = self.app.seating.action_prompt(self.screen.seat, RESET_ROW, RESETTING)
        reset: list[Phrase] = []
        if prompt and self.screen.reset:
            reset = [[glyphs.control_symbol(prompt), "Reset this row"]]
        return [*reset, *super().menu_hints()]

    def _draw_stick(self, seat: int) -> None:
        canvas, x = self.canvas, _ASIDE.x
        stick = prompts.glyph(self.app, seat, "look_stick")
        glyphs.phrase(canvas, ["Try", stick], x, 440, 24)
        dead_zone = self.app.settings.player(seat).dead_zone
        widgets.stick_preview(canvas, x, 306, 104, dead_zone, *self.screen.stick_preview)
        left = x - 96
        canvas.circle(left, 174, 10, JADE, 2.5)
        canvas.dot(left, 144, 8, VERMILION)
        canvas.dot(left, 114, 11, FADED, 0.35)
        for y, words in ((174, "Where it is"), (144, "What the game reads"), (114, "Dead zone")):
            canvas.text(words, left + 22, y, SMALL + 1, align=LEFT)


@painter_for.register(Capturing)
class CapturePainter(Painter[Capturing]):
    is_dialog = True

    def draw(self) -> None:
        canvas, screen = self.canvas, self.screen
        area, prompt = Rect.around(MIDDLE, 360, 600, 320), screen.row.prompt
        assert prompt
        widgets.veil(canvas)
        widgets.panel(canvas, area, screen.row.label, PLAYER_DYES[screen.controls.seat])
        ask = "Press the new button" if isinstance(prompt.control, Pad) else "Press the new key"
        canvas.text("Push the new stick" if prompt.control.axes else ask, MIDDLE, 446, 40)
        widgets.ring(canvas, MIDDLE, 340, 58, screen.capture.ticks_left / screen.ticks)
        glyphs.phrase(canvas, [glyphs.control_symbol(prompt)], MIDDLE, 340, 36, width=84)
        if screen.capture.refusal:
            canvas.text("That one cannot be used here. Try another.", MIDDLE, 244, 24, VERMILION)

    def hints(self) -> list[Phrase]:
        return [["Wait, or press", prompts.glyph(self.app, None, "back"), "to keep the old one"]]
