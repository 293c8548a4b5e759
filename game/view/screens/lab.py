"""The input lab: its tabs, its knobs, and the instruments of the page that is open."""

from game.flow.lab import layout
from game.flow.lab.bench import BUTTONS
from game.flow.lab.chords import Chords
from game.flow.lab.contexts import Contexts
from game.flow.lab.gestures import Gestures
from game.flow.lab.lag import Lag
from game.flow.lab.screen import Lab
from game.flow.lab.stick import Stick
from game.flow.lab.triggers import Triggers
from game.view.kit import widgets
from game.view.kit.canvas import LEFT
from game.view.kit.glyphs import Phrase, Symbol, control_symbol, direction_symbol
from game.view.kit.style import INK, JADE, SMALL, Rect
from game.view.lab.buttons import draw_chords, draw_contexts, draw_triggers
from game.view.lab.dials import draw_stick
from game.view.lab.gestures import draw_gestures
from game.view.lab.lag import draw_lag
from game.view.painter import Painter, painter_for
from game.view.screens.menu import chosen_row, draw_rows, row_area
from input_core import Control, Family, Key, Pad

_PANEL = Rect(42, 70, 1196, 582)
_STICK_KEYS: list[Control] = [Key.W, Key.A, Key.S, Key.D]
_FROZEN_X = 836
_HELP = Rect(72, 88, 350, 126)


@painter_for.register(Lab)
class LabPainter(Painter[Lab]):
    hides_scenery = True

    def draw(self) -> None:
        canvas, lab = self.canvas, self.screen
        widgets.panel(canvas, _PANEL, dye="jade")
        widgets.heading(canvas, "Input lab", layout.KNOBS.x, _PANEL.top, "jade")
        for tab, page in zip(layout.TABS, lab.pages, strict=True):
            dye = "vermilion" if page is lab.page else "raw"
            widgets.plate(canvas, Rect.around(*tab), dye)
            canvas.text(page.title, tab.x, tab.y, SMALL, widgets.ink_on(dye))
        draw_rows(canvas, lab.menu, "jade")
        canvas.paragraph(chosen_row(lab.menu).help, _HELP, SMALL, INK, LEFT)
        below_the_rows = row_area(layout.KNOBS, len(lab.menu.rows) - 1).bottom
        gap = Rect(_HELP.left, _HELP.top, _HELP.width, below_the_rows - _HELP.top)
        canvas.paragraph(lab.page.about, gap, SMALL - 4, JADE, LEFT)
        if lab.frozen:
            widgets.tag(canvas, "Frozen", _FROZEN_X, _PANEL.bottom + 2, "ochre", SMALL)
        match lab.page:
            case Stick():
                draw_stick(canvas, lab.page)
            case Triggers():
                draw_triggers(canvas, lab.page)
            case Chords():
                draw_chords(canvas, lab.page)
            case Contexts():
                draw_contexts(canvas, lab.page)
            case Gestures():
                draw_gestures(canvas, lab.page)
            case Lag():
                draw_lag(canvas, lab.page)

    def hints(self) -> list[Phrase]:
        lab, glyphs = self.screen, self._glyphs
        tried: list[Phrase] = [
            [*glyphs([pad], [key]), f"Button {number}"]
            for number, (pad, *_, key) in enumerate(BUTTONS, 1)
        ]
        if isinstance(lab.page, Stick):
            tried = [[*glyphs(lab.page.source.value, _STICK_KEYS), "Move"]]
        elif isinstance(lab.page, Gestures):
            tried.insert(0, [*glyphs([Pad.LEFT_STICK], _STICK_KEYS), "Move"])
        elif isinstance(lab.page, Lag):
            tried = []
        row: Phrase = [direction_symbol(4), direction_symbol(6), "Change"]
        if chosen_row(lab.menu).choose:
            row = [*glyphs([Pad.SOUTH], [Key.ENTER]), "Show me"]
        return [
            *tried,
            row,
            [*glyphs([Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER], [Key.Q, Key.E]), "Page"],
            [*glyphs([Pad.START], [Key.SPACE]), "Go on" if lab.frozen else "Freeze"],
            [*glyphs([Pad.EAST], [Key.ESCAPE]), "Back"],
        ]

    def _glyphs(self, on_a_pad: list[Control], on_keys: list[Control]) -> list[Symbol]:
        """For the device that was last pressed."""
        family = self.screen.panel.family
        controls = on_keys if family is Family.KEYBOARD else on_a_pad
        return [control_symbol(self.app.seating.prompt_for(each, family)) for each in controls]
