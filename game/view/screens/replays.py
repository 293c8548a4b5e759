"""The menu of replays, as a table."""

from game.flow.menu import Row
from game.flow.replays import wording
from game.flow.replays.listing import Replays
from game.storage.replay_store import MOST_RECENT, StoredReplay
from game.view import prompts
from game.view.kit import widgets
from game.view.kit.canvas import CENTRE, LEFT, RIGHT
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import BODY, FADED, INK, LAMPLIGHT, SMALL, Colour, Rect
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, chosen_row, draw_scroll_marks, row_area

_PANEL = Rect(66, 84, 1148, 550)
# A heading, where it stands from the row's left end, its alignment and its room.
_COLUMNS = (
    ("Played", 36, LEFT, 204),
    ("Fighters", 252, LEFT, 400),
    ("Result", 664, LEFT, 144),
    ("Length", 870, RIGHT, 70),
    ("Saved", 968, CENTRE, 100),
)
_SIZE = 23


@painter_for.register(Replays)
class ReplaysPainter(MenuPainter[Replays]):
    dye = "jade"

    def draw(self) -> None:
        canvas, menu = self.canvas, self.screen.menu
        if not self.screen.entries:
            self._draw_empty()
            return
        widgets.panel(canvas, _PANEL, self.screen.title, self.dye)
        first = row_area(menu.column, 0)
        self._draw_cells([each[0] for each in _COLUMNS], first.left, first.top + 16, SMALL, FADED)
        in_sight = self.screen.entries[menu.first : menu.first + menu.column.visible]
        for index, entry in enumerate(in_sight, menu.first):
            area = row_area(menu.column, index - menu.first)
            self._draw_entry(entry, menu.rows[index], area, index == menu.chosen)
        draw_scroll_marks(canvas, menu)
        foot = Rect(_PANEL.left + 40, _PANEL.bottom + 16, _PANEL.width - 80, 56)
        canvas.paragraph(chosen_row(menu).help, foot, SMALL + 2)

    def hints(self) -> list[Phrase]:
        row, hints = chosen_row(self.screen.menu), list[Phrase]()
        if row.choose and self.screen.entries:
            hints.append(prompts.hint(self.app, "confirm", "Watch"))
        if row.change:
            keeps = self.screen.entries[self.screen.menu.chosen].is_recent
            hints.append([direction_symbol(6), "Keep" if keeps else "Stop keeping"])
        return [*hints, prompts.hint(self.app, "back", "Back")]

    def _draw_empty(self) -> None:
        area = Rect.around(_PANEL.x, _PANEL.y, 680, 220)
        widgets.panel(self.canvas, area, self.screen.title, self.dye)
        self.canvas.text("Play a match, and it will be here to watch.", area.x, area.y + 12, BODY)
        words = f"The latest {MOST_RECENT} are saved."
        self.canvas.text(words, area.x, area.y - 28, SMALL + 2, FADED)

    def _draw_entry(self, entry: StoredReplay, row: Row, area: Rect, chosen: bool) -> None:
        widgets.menu_row(self.canvas, area, "", chosen, self.dye)
        colour = LAMPLIGHT if chosen else INK if row.enabled else FADED
        cells = ["", row.label, "Cannot be read", "", ""]
        if summary := entry.summary:
            length = wording.clock(summary.ticks)
            played = f"{summary.played:%d %b %Y, %H:%M}".lstrip("0")
            cells = [played, row.label, wording.outcome(summary), length, row.value]
        self._draw_cells(cells, area.left, area.y, _SIZE, colour)

    def _draw_cells(
        self, cells: list[str], left: float, y: float, size: float, colour: Colour
    ) -> None:
        for words, (_, x, align, room) in zip(cells, _COLUMNS, strict=True):
            self.canvas.text(words, left + x, y, size, colour, align, room)
