"""The curtain call: the winner bows under falling petals, beside the score and the menu."""

from math import sin

from game.flow.screens.results import Results
from game.view.kit import widgets
from game.view.kit.style import (
    FADED,
    INK,
    LAMPLIGHT,
    MIDDLE,
    OPENING,
    PLAYER_COLOURS,
    PLAYER_DYES,
    Rect,
    ease_out,
    ramp,
)
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, chosen_row, draw_rows
from game.view.stage.calls import winner_name
from game.view.stage.lens import FLOOR

_PANEL = Rect(430, 86, 420, 440)
_PUPPET_X, _PUPPET_SIZE = 400, 0.86
_BOW_EVERY = 420
_PETALS, _PETAL_DYES = 22, ("vermilion", "ochre", "rose", "jade")


@painter_for.register(Results)
class ResultsPainter(MenuPainter[Results]):
    hides_match = True

    def draw(self) -> None:
        canvas, screen = self.canvas, self.screen
        fight = screen.finished.fight
        self._draw_puppets()
        self.dye = "jade" if fight.winner is None else PLAYER_DYES[fight.winner]
        words = "A DRAW" if fight.winner is None else f"{winner_name(fight, fight.winner)} WINS"
        widgets.heading(canvas, words, MIDDLE, 614, self.dye, 54)
        widgets.panel(canvas, _PANEL, dye=self.dye)
        self._draw_score()
        draw_rows(canvas, screen.menu, self.dye)
        canvas.text(chosen_row(screen.menu).help, MIDDLE, 120, 22, width=_PANEL.width - 40)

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
        canvas.text("Matches won", MIDDLE, 488, 22, FADED)
        canvas.text("\N{EN DASH}", MIDDLE, 432, 44)
        canvas.text(f"Rounds {fight.wins[0]} \N{EN DASH} {fight.wins[1]}", MIDDLE, 358, 24, INK)
        for side, role in enumerate(self.context.troupe.cast(fight.setup.fighters)):
            out, dye = 2 * side - 1, PLAYER_DYES[side]
            x = MIDDLE + out * 140
            canvas.put(f"medallion_{dye}", x, 440)
            canvas.put(role.portrait, x, 440, facing=-out)
            widgets.tag(
                canvas, "CPU" if side in match.virtual_players else f"P{side + 1}", x, 386, dye, 20
            )
            score, x = str(self.screen.score[side]), MIDDLE + out * 52
            canvas.text(score, x, 432, 72, PLAYER_COLOURS[side], width=68, outline=LAMPLIGHT)
