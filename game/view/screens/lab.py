"""The input lab: its tabs, its knobs, and the instruments of the page that is open."""

from collections.abc import Callable
from typing import Any

from game.flow.lab import layout
from game.flow.lab.bench import BUTTONS
from game.flow.lab.screen import Lab
from game.view.kit import lettering, widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.glyphs import Phrase, Symbol, control_symbol, direction_symbol
from game.view.kit.style import INDIGO, INK, JADE, SMALL, Rect
from game.view.lab.buttons import draw_chords, draw_contexts, draw_triggers
from game.view.lab.dials import draw_stick
from game.view.lab.gestures import draw_gestures
from game.view.lab.lag import draw_lag
from game.view.lab.lanes import LABELS_LEFT, WIDTH
from game.view.lab.seats import draw_seats
from game.view.lab.use import draw_use
from game.view.painter import Painter, painter_for
from game.view.screens.menu import chosen_row, draw_rows, row_area
from input_core import Control, Family, Key, Pad

_PANEL = Rect(42, 70, 1196, 582)
_STICK_KEYS: list[Control] = [Key.W, Key.A, Key.S, Key.D]
_HELP = Rect(72, 92, 356, 126)
_CODE_SIZE, _CODE_PITCH = 20, 24
_INSTRUMENTS: dict[str, Callable[[Canvas, Any], None]] = {
    "Stick": draw_stick, "Triggers": draw_triggers, "Chords": draw_chords,
    "Contexts": draw_contexts, "Gestures": draw_gestures, "Use": draw_use,
    "Seats": draw_seats, "Lag": draw_lag,
}  # fmt: skip


@painter_for.register(Lab)
class LabPainter(Painter[Lab]):
    hides_scenery = True

    def draw(self) -> None:
        canvas, lab = self.canvas, self.screen
        widgets.panel(canvas, _PANEL, dye="jade")
        widgets.tag(canvas, "Input lab", 146, _PANEL.top, "jade")
        for tab, page in zip(layout.TABS, lab.pages, strict=True):
            dye = "vermilion" if page is lab.page else "raw"
            widgets.plate(canvas, Rect.around(*tab), dye)
            canvas.text(page.title, tab.x, tab.y, SMALL, widgets.ink_on(dye))
        draw_rows(canvas, lab.menu, "jade")
        canvas.paragraph(chosen_row(lab.menu).help, _HELP, SMALL, INK, LEFT)
        below_the_rows = row_area(layout.KNOBS, len(lab.menu.rows) - 1).bottom
        gap = Rect(_HELP.left, _HELP.top, _HELP.width, below_the_rows - _HELP.top)
        canvas.paragraph(lab.page.about, gap, SMALL - 4, JADE, LEFT)
        guide = f"Guide: docs/input/{lab.page.guide}"
        widgets.tag(canvas, guide, layout.KNOBS.x, _PANEL.bottom + 2, "ochre", SMALL - 4)
        _INSTRUMENTS[lab.page.title](canvas, lab.page)
        self._draw_code()

    def _draw_code(self) -> None:
        """Several lines are shown as they are. One line alone may be long, and is wrapped."""
        lines, room = self.screen.page.code, WIDTH - 20
        if len(lines) == 1:
            lines = lettering.wrap(lines[0], _CODE_SIZE, room)
        area = Rect(LABELS_LEFT, 88, WIDTH, _CODE_PITCH * len(lines) + 10)
        self.canvas.fill(area, INDIGO, 0.12)
        for row, line in enumerate(lines):
            y = area.top - 16 - _CODE_PITCH * row
            self.canvas.text(line, area.left + 10, y, _CODE_SIZE, INDIGO, LEFT, room)

    def hints(self) -> list[Phrase]:
        lab, glyphs = self.screen, self._glyphs
        tried: list[Phrase] = [
            [*glyphs([pad], [key]), f"Button {number}"]
            for number, (pad, *_, key) in enumerate(BUTTONS, 1)
        ]
        move: Phrase = [*glyphs([Pad.LEFT_STICK], _STICK_KEYS), "Move"]
        use: Phrase = [tried[0][0], "Use"]
        others = {"Stick": [move], "Gestures": [move, *tried], "Use": [move, use], "Lag": []}
        row: Phrase = [direction_symbol(4), direction_symbol(6), "Change"]
        if chosen_row(lab.menu).choose:
            row = [*glyphs([Pad.SOUTH], [Key.ENTER]), "Show me"]
        return [
            *others.get(lab.page.title, tried),
            row,
            [*glyphs([Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER], [Key.Q, Key.E]), "Page"],
            [*glyphs([Pad.EAST], [Key.ESCAPE]), "Back"],
        ]

    def _glyphs(self, on_a_pad: list[Control], on_keys: list[Control]) -> list[Symbol]:
        """For the device that was last pressed."""
        family = self.screen.panel.family
        controls = on_keys if family is Family.KEYBOARD else on_a_pad
        return [control_symbol(self.app.seating.prompt_for(each, family)) for each in controls]
