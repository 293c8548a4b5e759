"""The list of lessons, and the card that sets a lesson's task."""

from game.fight.commands import command_of
from game.fight.data import FULL_METER, Move
from game.flow.app import App
from game.flow.lessons.course import course
from game.flow.lessons.listing import Lessons
from game.flow.lessons.screen import LessonScreen
from game.flow.lessons.task import Shown
from game.flow.practice.finished import Finished
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT
from game.view.kit.glyphs import Phrase, Symbol, direction_symbol
from game.view.kit.style import BODY, INK, MIDDLE, SMALL, Rect
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, row_area
from game.view.screens.practice import PracticePainter
from game.view.task_card import draw_card, draw_done_mark, draw_lanterns
from input_core.directions import NEUTRAL, axes, relative

_CARD = Rect(170, 560, 940, 106)  # it leaves the prompt over a prop in sight
_METER = Rect(790, 496, 320, 44)
_TASK_Y, _REMARK_Y, _BANNER_Y = 621, 585, 570
_TASK_SIZE, _TALLY_HEIGHT = 30, 102
_BUTTON_SLOTS = ("punch", "kick", "use", "special", "throw")
_CIRCLE_ON_KEYS = (6, 2, 4, 8)


def shown_phrase(app: App, shown: Shown, facing: int = 1) -> Phrase:
    """With arrows as they point on the screen, and the first player's own buttons."""
    if isinstance(shown, Move):
        return prompts.command(app, 0, shown, facing)
    phrase: list[Symbol | str] = []
    for part in shown:
        if isinstance(part, int):
            phrase.append(direction_symbol(relative(part, facing)))
        else:
            phrase.append(prompts.glyph(app, 0, part) if part in _BUTTON_SLOTS else part)
    return phrase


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
    if not phrase:
        return []
    with_it = shown[-2:] if isinstance(shown, tuple) and shown[-2:-1] == ("+",) else ()
    return ["(", *phrase, *shown_phrase(app, with_it), ")"]


@painter_for.register(Lessons)
class LessonsPainter(MenuPainter[Lessons]):
    dye = "jade"

    def draw(self) -> None:
        super().draw()
        canvas, menu = self.canvas, self.screen.menu
        in_sight = course()[menu.first : menu.first + menu.column.visible]
        for place, lesson in enumerate(in_sight, menu.first):
            row = row_area(menu.column, place - menu.first)
            draw_done_mark(canvas, row, lesson.name in self.app.progress, place == menu.chosen)
            phrase = shown_phrase(self.app, lesson.tasks[0].shown)
            room = Rect.around(row.right - 118, row.y, 190, row.height - 8)
            if place == menu.chosen:  # red arrows do not read on the dye
                widgets.plate(canvas, room, "raw")
            glyphs.phrase(canvas, phrase, room.x, room.y, SMALL, INK, width=room.width - 30)


@painter_for.register(Finished)
class FinishedPainter(MenuPainter[Finished]):
    dye = "jade"

    def panel_area(self) -> Rect:
        left, bottom, width, height = super().panel_area()
        return Rect(left, bottom - _TALLY_HEIGHT, width, height + _TALLY_HEIGHT)

    def draw(self) -> None:
        super().draw()
        area, done, kind = self.panel_area(), self.screen.done, self.screen.kind
        draw_lanterns(self.canvas, done, area.x, area.bottom + 96, min(1.3, 16 / len(done)))
        words = f"{sum(done)} of {len(done)} {kind}s done"
        if all(done) and kind == "lesson":
            words = "Every lesson is done. Try the trials, on the main menu."
        self.canvas.text(words, area.x, area.bottom + 34, SMALL + 2, INK)


@painter_for.register(LessonScreen)
class LessonPainter(PracticePainter[LessonScreen]):
    shows_hud = False

    def draw(self) -> None:
        super().draw()
        screen = self.screen
        if not self.is_on_top:
            return
        if isinstance(screen.task.shown, Move):  # it helps with a motion, and with little else
            self.draw_history(self.side_panel(-1, has_neighbour=False))
        self._draw_card()
        self._draw_task()
        if screen.complaint:
            self.draw_complaint(_BANNER_Y, counts=False)
        elif screen.praise is not None and not screen.is_demonstrating:
            widgets.heading(self.canvas, "Good!", MIDDLE, _BANNER_Y, "vermilion", BODY + 2)
        else:
            idea = screen.lesson.idea
            self.canvas.text(idea, MIDDLE, _REMARK_Y, SMALL + 1, INK, width=_CARD.width - 50)

    def hints(self) -> list[Phrase]:
        return self.task_hints(self.screen.is_demonstrating)

    def _draw_card(self) -> None:
        canvas, screen = self.canvas, self.screen
        draw_card(canvas, _CARD, screen.lesson.title, screen.is_demonstrating)
        done = screen.place + (screen.praise is not None)
        lit = [place < done for place in range(len(screen.lesson.tasks))]
        draw_lanterns(canvas, lit, _CARD.right - 96, _CARD.top + 4, 0.85)
        if screen.task.meter:
            self._draw_meter()

    def _draw_meter(self) -> None:
        share = self.match.fight.fighters[0].meter / FULL_METER
        widgets.plate(self.canvas, _METER, "ochre" if share == 1 else "raw")
        self.canvas.text("Meter", _METER.left + 30, _METER.y, SMALL + 2, INK, LEFT)
        cord = Rect(_METER.left + 112, _METER.bottom, _METER.width - 142, _METER.height)
        widgets.slider(self.canvas, cord, share, "Full" if share == 1 else f"{share:.0%}", False)

    def _draw_task(self) -> None:
        app, task, facing = self.app, self.screen.task, self.match.fight.fighters[0].facing
        phrase = [f"{task.words}: ", *shown_phrase(app, task.shown, facing)]
        keys = _keys_phrase(app, task.shown, facing) if prompts.on_keys(app, 0) else []
        aside = glyphs.phrase_width(keys, SMALL + 2) + 24 if keys else 0
        room = min(glyphs.phrase_width(phrase, _TASK_SIZE), _CARD.width - 60 - aside)
        left = MIDDLE - (room + aside) / 2
        glyphs.phrase(self.canvas, phrase, left, _TASK_Y, _TASK_SIZE, INK, LEFT, room)
        glyphs.phrase(self.canvas, keys, left + room + 24, _TASK_Y, SMALL + 2, INK, LEFT)
