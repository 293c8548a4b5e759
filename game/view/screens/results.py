"""The curtain call: the winner bows under falling petals, beside the figures and the menu."""

from math import sin

from game.flow.screens.advice import Advice
from game.flow.screens.results import Results
from game.view import seat_cards
from game.view.kit import widgets
from game.view.kit.canvas import Canvas
from game.view.kit.glyphs import Phrase
from game.view.kit.style import (
    BODY,
    FADED,
    INK,
    LAMPLIGHT,
    MIDDLE,
    OPENING,
    PLAYER_COLOURS,
    PLAYER_DYES,
    VERMILION,
    Rect,
    ease_out,
    ramp,
)
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, chosen_row, draw_rows
from game.view.stage.calls import winner_name
from game.view.stage.lens import FLOOR

_PANEL = Rect(405, 86, 470, 466)
_PUPPET_X, _PUPPET_SIZE = 400, 0.86
_BOW_EVERY = 420
_PETALS, _PETAL_DYES = 22, ("vermilion", "ochre", "rose", "jade")


def draw_advice(canvas: Canvas, advice: Advice, y: float) -> None:
    canvas.text(advice.cause, MIDDLE, y + 18, BODY, VERMILION, width=420)
    canvas.text(advice.answer, MIDDLE, y - 18, BODY, INK, width=420)


@painter_for.register(Results)
class ResultsPainter(MenuPainter[Results]):
    hides_match = True

    def draw(self) -> None:
        canvas, screen = self.canvas, self.screen
        fight = screen.finished.fight
        self._draw_puppets()
        self.dye = "jade" if fight.winner is None else PLAYER_DYES[fight.winner]
        words = "A DRAW"
        if fight.winner is not None:
            words = f"{winner_name(fight, fight.winner, screen.finished.virtual_players)} WINS"
        widgets.heading(canvas, words, MIDDLE, 646, self.dye, 48)
        if screen.win_line:
            said = f"\N{LEFT DOUBLE QUOTATION MARK}{screen.win_line}\N{RIGHT DOUBLE QUOTATION MARK}"
            canvas.text(said, MIDDLE, 586, 28, INK, width=760, outline=LAMPLIGHT)
        widgets.panel(canvas, _PANEL, dye=self.dye)
        self._draw_score()
        if screen.advice:
            draw_advice(canvas, screen.advice, 382)
        else:
            self._draw_figures()
        if not screen.finished.virtual_players:
            seat_cards.draw_evening(canvas, self.app, _PANEL.bottom - 4)
        draw_rows(canvas, screen.menu, self.dye)

    def menu_hints(self) -> list[Phrase]:
        words = chosen_row(self.screen.menu).help
        return [*super().menu_hints(), *([[words]] if words else [])]

    def _draw_puppets(self) -> None:
        fight, age, troupe = self.screen.finished.fight, self.screen.age, self.context.troupe
        for side, role in enumerate(troupe.cast(fight.setup.fighters)):
            facing = 1 - 2 * side
            x, act, tick = MIDDLE - facing * _PUPPET_X, "lost", age
            if fight.winner in (side, None):
                act, tick = ("won" if side == fight.winner else "bow"), age % _BOW_EVERY
            if fight.winner == side:
                size = 0.7 * ease_out(ramp(age, 0, 24))
                self.canvas.put("halo", x, FLOOR + 230, size, age * 0.3, facing)
                self._draw_petals(x)
            role.puppet.perform(act, tick, x, FLOOR, facing, _PUPPET_SIZE, age)
            troupe.draw(role.puppet)

    def _draw_petals(self, middle: float) -> None:
        age = self.screen.age
        for petal in range(_PETALS):
            fallen = (age * (1.1 + petal % 5 * 0.2) + petal * 97) % OPENING.height
            x = middle + 190 * sin(petal * 2.4) + 16 * sin(age / 30 + petal)
            picture = f"petal_{_PETAL_DYES[petal % len(_PETAL_DYES)]}"
            self.canvas.put(picture, x, OPENING.top - fallen, 1.1, age * 2 + petal * 50)

    def _draw_score(self) -> None:
        canvas, match = self.canvas, self.screen.finished
        fight = match.fight
        canvas.text("Matches won", MIDDLE, 524, 20, FADED)
        canvas.text("\N{EN DASH}", MIDDLE, 482, 44)
        for side, role in enumerate(self.context.troupe.cast(fight.setup.fighters)):
            out, dye = 2 * side - 1, PLAYER_DYES[side]
            x, who = MIDDLE + out * 150, "CPU" if side in match.virtual_players else f"P{side + 1}"
            canvas.put(f"medallion_{dye}", x, 500, 0.8)
            canvas.put(role.portrait, x, 500, 0.8, facing=-out)
            widgets.tag(canvas, who, x, 460, dye, 18)
            score, x = str(self.screen.score[side]), MIDDLE + out * 52
            canvas.text(score, x, 482, 60, PLAYER_COLOURS[side], width=68, outline=LAMPLIGHT)

    def _draw_figures(self) -> None:
        canvas, match = self.canvas, self.screen.finished
        figures = {
            "Rounds": match.fight.wins,
            "Hits landed": [tally.hits for tally in match.tallies],
            "Longest combo": [tally.best_combo for tally in match.tallies],
            "Blocks": [tally.blocks for tally in match.tallies],
        }
        for place, (name, numbers) in enumerate(figures.items()):
            y = 424 - place * 27
            canvas.text(name, MIDDLE, y, 21, INK)
            for side, number in enumerate(numbers):
                canvas.text(str(number), MIDDLE + (2 * side - 1) * 150, y, 23, PLAYER_COLOURS[side])
