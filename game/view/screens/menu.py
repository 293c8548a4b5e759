"""Any menu: its rows on a panel, with the chosen row's help beneath."""

from typing import TypeVar

from game.flow.layout import Column
from game.flow.menu import Menu, MenuScreen, Row
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import Canvas
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import GOLD, INK, LAMPLIGHT, OPENING, SMALL, VERMILION, Rect
from game.view.painter import Painter, painter_for

MenuScreenT = TypeVar("MenuScreenT", bound=MenuScreen)
_MARGIN, _HEADROOM, _HELP_HEIGHT = 44, 46, 56


def row_area(column: Column, place: int) -> Rect:
    return Rect.around(column.x, column.y(place), column.width, column.height)


def draw_rows(canvas: Canvas, menu: Menu, dye: str = "vermilion", most: int | None = None) -> None:
    """Those in sight, and a mark at each end that has more. The cursor is lit once it works."""
    column, rows = menu.column, menu.rows
    shown = rows[menu.first : menu.first + (most or column.visible)]
    for place, row in enumerate(shown):
        chosen = menu.first + place == menu.chosen and not menu.is_entering
        _draw_row(canvas, column, place, row, chosen, dye)
        if chosen and row.is_costly and row.choose:
            _draw_hold(canvas, row_area(column, place), menu.hold_progress)
    if not most:
        draw_scroll_marks(canvas, menu)


def _draw_hold(canvas: Canvas, row: Rect, progress: float) -> None:
    """A tag that says to hold, and a fuse that burns along the row meanwhile."""
    fuse = Rect(row.left + 30, row.bottom + 3, (row.width - 60) * progress, 8)
    if progress:
        canvas.fill(fuse.grown(2), INK)
        canvas.fill(fuse, GOLD)
    widgets.tag(canvas, "Hold", row.right - 6, row.y, "ochre", SMALL)


def draw_scroll_marks(canvas: Canvas, menu: Menu) -> None:
    column = menu.column
    if column.mark_gap is None:
        x, beyond = column.x + 20, column.height / 2 + 5
    else:
        x, beyond = column.x + column.width / 2 + column.mark_gap, 0.0
    if menu.first:
        canvas.put("pointer", x, column.y(0) + beyond, 1.1, 90, tint=VERMILION)
    if menu.first + column.visible < len(menu.rows):
        canvas.put("pointer", x, column.y(column.visible - 1) - beyond, 1.1, 270, tint=VERMILION)


def _draw_row(canvas: Canvas, column: Column, place: int, row: Row, chosen: bool, dye: str) -> None:
    area = row_area(column, place)
    value_from = column.value_from if row.value or row.prompt else None
    room = widgets.menu_row(canvas, area, row.label, chosen, dye, value_from, row.enabled)
    if row.prompt:
        symbol = glyphs.control_symbol(row.prompt)
        glyphs.phrase(canvas, [symbol], room.x, room.y, area.height * 0.58, width=room.width)
    elif row.share is not None:
        widgets.slider(canvas, room, row.share, row.value, chosen)
    elif row.change:
        widgets.choice(canvas, room, row.value, chosen)
    elif row.value:
        size, colour = area.height * 0.55, LAMPLIGHT if chosen else INK
        canvas.text(row.value, room.x, room.y, size, colour, width=room.width)


def chosen_row(menu: Menu) -> Row:
    rows = menu.rows
    return rows[min(menu.chosen, len(rows) - 1)] if rows else Row("")


@painter_for.register(MenuScreen)
class MenuPainter(Painter[MenuScreenT]):
    dye = "vermilion"

    def title(self) -> str:
        return self.screen.title

    def panel_area(self) -> Rect:
        """Round the rows, with room for a title above and, if any row has it, help below."""
        column, rows = self.screen.menu.column, self.screen.menu.rows
        first = row_area(column, 0)
        last = row_area(column, max(1, min(column.visible, len(rows))) - 1)
        foot = _HELP_HEIGHT + 18 if any(row.help for row in rows) else 30
        bottom = max(OPENING.bottom + 16, last.bottom - foot)
        width = first.width + 2 * _MARGIN
        return Rect(first.left - _MARGIN, bottom, width, first.top + _HEADROOM - bottom)

    def draw(self) -> None:
        canvas, menu, area = self.canvas, self.screen.menu, self.panel_area()
        if self.app.match and not self.hides_match:
            widgets.veil(canvas)
        widgets.panel(canvas, area, self.title(), self.dye)
        draw_rows(canvas, menu, self.dye)
        foot = Rect(area.left + 24, area.bottom + 14, area.width - 48, _HELP_HEIGHT)
        canvas.paragraph(chosen_row(menu).help, foot, SMALL + 2, INK)

    def hints(self) -> list[Phrase]:
        return [] if self.screen.is_entering else self.menu_hints()

    def menu_hints(self) -> list[Phrase]:
        row = chosen_row(self.screen.menu)
        hints = [prompts.hint(self.app, "confirm", "Choose")] if row.choose else []
        if row.choose and row.is_costly:
            hints = [["Hold", *prompts.hint(self.app, "confirm", "to choose")]]
        if row.change:
            hints.append([direction_symbol(4), direction_symbol(6), "Change"])
        return [*hints, prompts.hint(self.app, "back", "Back")]
