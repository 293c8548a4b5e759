"""The title and the main menu: the game's name between two lanterns, with Crane and Ox waiting."""

from math import cos, radians, sin

from game.flow.main_menu import MainMenu
from game.flow.title import Title
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.glyphs import Phrase
from game.view.kit.style import INK, LAMPLIGHT, MIDDLE, OPENING, PLAYER_DYES, SMALL, Rect
from game.view.painter import Painter, ScreenT, painter_for
from game.view.screens.menu import MenuPainter, chosen_row, draw_rows
from game.view.stage.lens import FLOOR

_HOSTS = ("crane", "ox")
_HOST_X, _HOST_SIZE = 410, 0.86
_ENTRANCE_TICKS, _ROUTINE_TICKS, _GESTURE_TICKS = 140, 456, 76
_LANTERN_X, _LANTERN_SIZE, _LANTERN_CORD = 500, 0.6, 88


def _draw_hosts(painter: Painter[ScreenT]) -> None:
    """They leap in once, and then take turns to goad each other."""
    canvas, troupe, now = painter.canvas, painter.context.troupe, painter.app.now
    for side, facing in enumerate((1, -1)):
        swing = 3 * sin(now / 47 + side * 2)
        x = MIDDLE - facing * _LANTERN_X + _LANTERN_CORD * sin(radians(swing))
        y = OPENING.top - _LANTERN_CORD * cos(radians(swing))
        canvas.put("great_lantern", x, y, _LANTERN_SIZE, swing)
    for side, facing in enumerate((1, -1)):
        puppet = troupe.role(_HOSTS[side]).puppet
        beat = (now + side * _ROUTINE_TICKS // 2) % _ROUTINE_TICKS - 2 * _GESTURE_TICKS
        act, tick = ("taunt", beat) if 0 <= beat < _GESTURE_TICKS else ("idle", now)
        if now < _ENTRANCE_TICKS:
            act, tick = "entrance", now
        puppet.perform(act, tick, MIDDLE - facing * _HOST_X, FLOOR, facing, _HOST_SIZE, now)
        troupe.draw(puppet)


@painter_for.register(Title)
class TitlePainter(Painter[Title]):
    def draw(self) -> None:
        canvas = self.canvas
        _draw_hosts(self)
        canvas.put("title", MIDDLE, 566, 1.06)
        canvas.text("A shadow play for one or two", MIDDLE, 478, 30, INK, outline=LAMPLIGHT)
        area = Rect.around(MIDDLE, 258, 420, 200)
        widgets.panel(canvas, area, "Press to join")
        seat_cards.draw_ways_to_join(canvas, self.app, area.grown(-16)._replace(height=150))

    def hints(self) -> list[Phrase]:
        return [[prompts.glyph(self.app, None, "confirm"), "Begin on the keyboard"]]


@painter_for.register(MainMenu)
class MainMenuPainter(MenuPainter[MainMenu]):
    def draw(self) -> None:
        canvas, menu = self.canvas, self.screen.menu
        _draw_hosts(self)
        canvas.put("title", MIDDLE, 656, 0.6)
        draw_rows(canvas, menu)
        words = chosen_row(menu).help
        canvas.text(words, MIDDLE, 112, 24, INK, width=560, outline=LAMPLIGHT)
        for seat in (0, 1):
            self._draw_seat(seat)

    def hints(self) -> list[Phrase]:
        return [
            prompts.hint(self.app, "confirm", "Choose"),
            prompts.hint(self.app, "back", "Leave"),
        ]

    def _draw_seat(self, seat: int) -> None:
        app = self.app
        words: Phrase = [f"Player {seat + 1}  ·  {seat_cards.device_name(app, seat)}"]
        dye = PLAYER_DYES[seat]
        if not app.seating.device(seat):
            words = seat_cards.invitation(app, seat)
            dye = "raw"
        area = Rect.around(MIDDLE + (2 * seat - 1) * 434, 76, 350, 40)
        widgets.plate(self.canvas, area, dye)
        colour = widgets.ink_on(dye)
        glyphs.phrase(self.canvas, words, area.x, area.y, SMALL + 1, colour, width=area.width - 44)
