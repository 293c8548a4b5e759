"""The list of lessons, and the card that sets a lesson's task."""

from game.fight.commands import command_of
from game.fight.data import Move
from game.flow.app import App
from game.flow.input import tools
from game.flow.lessons.course import course
from game.flow.lessons.finished import LessonFinished
from game.flow.lessons.listing import Lessons
from game.flow.lessons.screen import LessonScreen
from game.flow.lessons.task import Shown
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.glyphs import Phrase, Symbol, direction_symbol
from game.view.kit.style import BODY, INK, LAMPLIGHT, MIDDLE, SMALL, Rect
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, row_area
from game.view.screens.practice import PracticePainter
from input_core.directions import NEUTRAL, axes, relative

_CARD = Rect(170, 560, 940, 106)  # it leaves the prompt over a prop in sight
_TASK_Y, _REMARK_Y, _BANNER_Y = 621, 585, 570
_TASK_SIZE, _TALLY_HEIGHT = 30, 102
_BUTTON_SLOTS = ("punch", "kick", "use")
_CIRCLE_ON_KEYS = (6, 2, 4, 8)


def shown_phrase(app: App, shown: Shown, facing: int = 1) -> Phrase:
    """With arrows as they point on the screen, and the first player's own buttons."""
    if isinstance(shown, Move):
        return prompts.command(app, 0, shown, facing)
    return [
        direction_symbol(relative(part, facing))
        if isinstance(part, int)
        else prompts.glyph(app, 0, part)
        if part in _BUTTON_SLOTS
        else part
        for part in shown
    ]


def _keys_phrase(app: App, shown: Shown, facing: int) -> Phrase:
    """The keys behind the arrows, since nothing on a keyboard says which is forward."""
    if isinstance(shown, Move):
        notation = command_of(shown).notation
        steps = _CIRCLE_ON_KEYS if notation.circles else [step.direction for step in notation.steps]
    else:
        steps = [part for part in shown if isinstance(part, int)]
    phrase: list[Symbol | str] = []
    for step in (each for each in steps if each != NEUTRAL):
        x, y = axes(relative(step, facing))
        slots = [("", "up", "down")[y], ("", "right", "left")[x]]
        first, *second = (prompts.glyph(app, 0, slot) for slot in slots if slot)
        phrase += ["then"] * bool(phrase) + [first, *["+"] * len(second), *second]
    return ["(", *phrase, ")"] if phrase else []


@painter_for.register(Lessons)
class LessonsPainter(MenuPainter[Lessons]):
    dye = "jade"

    def draw(self) -> None:
        super().draw()
        canvas, menu = self.canvas, self.screen.menu
        for place, lesson in enumerate(course()):
            row = row_area(menu.column, place)
            colour = LAMPLIGHT if place == menu.chosen else INK
            is_done = lesson.name in self.app.progress
            _draw_lanterns(canvas, [is_done], row.left + 50, row.y + 3, 0.72)
            if is_done:
                canvas.text("Done", row.left + 72, row.y, SMALL, colour, LEFT)
            phrase = shown_phrase(self.app, lesson.tasks[0].shown)
            room = Rect.around(row.right - 118, row.y, 190, row.height - 8)
            if place == menu.chosen:  # red arrows do not read on the dye
                widgets.plate(canvas, room, "raw")
            glyphs.phrase(canvas, phrase, room.x, room.y, SMALL, INK, width=room.width - 30)


@painter_for.register(LessonFinished)
class FinishedPainter(MenuPainter[LessonFinished]):
    dye = "jade"

    def panel_area(self) -> Rect:
        left, bottom, width, height = super().panel_area()
        return Rect(left, bottom - _TALLY_HEIGHT, width, height + _TALLY_HEIGHT)

    def draw(self) -> None:
        super().draw()
        area, done = self.panel_area(), [each.name in self.app.progress for each in course()]
        _draw_lanterns(self.canvas, done, area.x, area.bottom + 96, 1.3)
        words = f"{sum(done)} of {len(done)} lessons done"
        if all(done):
            words = "Every lesson is done. The dojo is the place to practise."
        self.canvas.text(words, area.x, area.bottom + 34, SMALL + 2, INK)


def _draw_lanterns(canvas: Canvas, lit: list[bool], x: float, y: float, scale: float) -> None:
    for place, is_lit in enumerate(lit):
        offset = (place - (len(lit) - 1) / 2) * 32 * scale
        canvas.put("round_won" if is_lit else "round_open", x + offset, y, scale)


@painter_for.register(LessonScreen)
class LessonPainter(PracticePainter[LessonScreen]):
    shows_hud = False

    def draw(self) -> None:
        super().draw()
        screen = self.screen
        if not self.is_on_top:
            return
        self.draw_history(self.side_panel(-1, has_neighbour=False))
        self._draw_card()
        self._draw_task()
        if screen.complaint:
            self.draw_complaint(_BANNER_Y)
        elif screen.praise is not None and not screen.is_demonstrating:
            widgets.heading(self.canvas, "Good!", MIDDLE, _BANNER_Y, "vermilion", BODY + 2)
        else:
            idea = screen.lesson.idea
            self.canvas.text(idea, MIDDLE, _REMARK_Y, SMALL + 1, INK, width=_CARD.width - 50)

    def hints(self) -> list[Phrase]:
        pause = [prompts.glyph(self.app, 0, "pause"), "Pause"]
        if self.screen.is_demonstrating:
            return [[prompts.glyph(self.app, 0, "punch"), "Let me try"], pause]
        return [*self.tool_hints((tools.SHOW, "Show me"), (tools.RESET, "Start over")), pause]

    def _draw_card(self) -> None:
        canvas, screen = self.canvas, self.screen
        widgets.panel(canvas, _CARD, dye="jade")
        widgets.heading(canvas, screen.lesson.title, MIDDLE, _CARD.top, "jade", BODY - 2)
        done = screen.place + (screen.praise is not None)
        lit = [place < done for place in range(len(screen.lesson.tasks))]
        _draw_lanterns(canvas, lit, _CARD.right - 96, _CARD.top + 4, 0.85)
        if screen.is_demonstrating:
            widgets.tag(canvas, "Watch", _CARD.left + 120, _CARD.top, "indigo", BODY - 2)

    def _draw_task(self) -> None:
        app, task, facing = self.app, self.screen.task, self.match.fight.fighters[0].facing
        phrase = [f"{task.words}: ", *shown_phrase(app, task.shown, facing)]
        keys = _keys_phrase(app, task.shown, facing) if prompts.on_keys(app, 0) else []
        aside = glyphs.phrase_width(keys, SMALL + 2) + 24 if keys else 0
        room = min(glyphs.phrase_width(phrase, _TASK_SIZE), _CARD.width - 60 - aside)
        left = MIDDLE - (room + aside) / 2
        glyphs.phrase(self.canvas, phrase, left, _TASK_Y, _TASK_SIZE, INK, LEFT, room)
        glyphs.phrase(self.canvas, keys, left + room + 24, _TASK_Y, SMALL + 2, INK, LEFT)
