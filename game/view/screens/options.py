"""Options and rebinding: the rows on one panel, and beside it the device that they are about."""

from math import sin

from game.flow.screens.options import Options
from game.flow.screens.rebind import CAPTURE_TICKS, Capturing, Rebind, slot_title
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT
from game.view.kit.glyphs import Phrase
from game.view.kit.style import FADED, JADE, MIDDLE, PLAYER_DYES, SMALL, VERMILION, Rect
from game.view.painter import Painter, painter_for
from game.view.screens.menu import MenuPainter, MenuScreenT

_ROWS = Rect(60, 78, 808, 574)
_ASIDE = Rect(904, 78, 316, 574)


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
        if self.app.seating.device(seat) and not prompts.on_keys(self.app, seat):
            self._draw_stick(seat)
        else:
            words = "With a pad in this seat, its stick and dead zone are shown here."
            self.canvas.paragraph(words, Rect.around(_ASIDE.x, 300, 240, 200), 24, FADED)

    def _draw_stick(self, seat: int) -> None:
        canvas, x = self.canvas, _ASIDE.x
        stick = prompts.glyph(self.app, seat, "look_stick")
        glyphs.phrase(canvas, ["Try", stick], x, 440, 24)
        dead_zone = self.app.settings.player(seat).dead_zone
        widgets.stick_preview(canvas, x, 306, 104, dead_zone, *self.screen.stick_preview(seat))
        left = x - 96
        canvas.circle(left, 174, 10, JADE, 2.5)
        canvas.dot(left, 144, 8, VERMILION)
        canvas.dot(left, 114, 11, FADED, 0.35)
        for y, words in ((174, "Where it is"), (144, "What the game reads"), (114, "Dead zone")):
            canvas.text(words, left + 22, y, SMALL + 1, align=LEFT)


@painter_for.register(Rebind)
class RebindPainter(_BesideADevice[Rebind]):
    def draw(self) -> None:
        self.dye = PLAYER_DYES[self.screen.seat]
        super().draw()
        self.draw_aside(self.screen.seat)
        seat_cards.draw_controls(self.canvas, self.app, self.screen.seat, Rect(934, 250, 262, 200))
        words = "Choose a row, then press its new control. Esc gives up."
        self.canvas.paragraph(words, Rect.around(_ASIDE.x, 166, 256, 120), SMALL + 2, FADED)


@painter_for.register(Capturing)
class CapturePainter(Painter[Capturing]):
    is_dialog = True

    def draw(self) -> None:
        canvas, screen = self.canvas, self.screen
        area = Rect.around(MIDDLE, 370, 600, 280)
        widgets.veil(canvas)
        widgets.panel(canvas, area, slot_title(screen.slot), PLAYER_DYES[screen.seat])
        ask = "Press the new key" if screen.on_keys else "Press the new button"
        canvas.text("Push the new stick" if "stick" in screen.slot else ask, MIDDLE, 432, 40)
        widgets.ring(canvas, MIDDLE, 322, 58, screen.capture.ticks_left / CAPTURE_TICKS)
        now = prompts.glyph(self.app, screen.seat, screen.slot)
        glyphs.phrase(canvas, [now], MIDDLE, 322, 36, width=84)

    def hints(self) -> list[Phrase]:
        return [["Wait, or press", prompts.glyph(self.app, None, "back"), "to keep the old one"]]
