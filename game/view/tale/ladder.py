"""The tale's rivals in a row: those beaten, the next one, and those still unknown."""

from game.flow.tale.journey import Journey
from game.view.draw_context import DrawContext
from game.view.kit.style import FADED, GOLD, INK, MIDDLE

_PITCH = 84


def draw_ladder(context: DrawContext, journey: Journey, y: float, opacity: float = 1.0) -> None:
    canvas, rivals, won = context.canvas, journey.rivals, journey.fights_won
    left = MIDDLE - _PITCH * (len(rivals) - 1) / 2
    cord = [(left, y), (2 * MIDDLE - left, y)]
    canvas.line(cord, INK, 7, opacity)
    canvas.line(cord, GOLD, 3, opacity)
    for place, rival in enumerate(rivals):
        x, size = left + place * _PITCH, 0.9 if place == won else 0.64
        dye = "indigo" if place == won else "ochre"
        canvas.put(f"medallion_{dye}", x, y, size, alpha=opacity)
        if place > won:
            canvas.text("?", x, y, 34, FADED, alpha=opacity)
            continue
        portrait = context.troupe.cast((journey.hero, rival))[1].portrait
        canvas.put(portrait, x, y, size, facing=-1, alpha=opacity)
        if place < won:
            canvas.put("round_won", x + 22, y - 20, alpha=opacity)
