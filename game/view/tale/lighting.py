"""Night on the cloth, and a lantern that shines in it."""

from game.view.kit.canvas import Canvas
from game.view.kit.quads import SHADOW
from game.view.kit.style import OPENING
from game.view.puppets.puppet import Look

# So that a puppet keeps its colours in the dark.
LIT_FROM_BEHIND = Look(wash=0.85, washes_trailers=True)
_MIDNIGHT = (0.12, 0.1, 0.42)  # the share of red, green and blue that full darkness lets through
_FLAME, _HEART = (255, 160, 60), (255, 232, 160)


def draw_night(canvas: Canvas, dark: float) -> None:
    """It filters the light, as dyed hide would, so the cloth turns violet and not grey."""
    if dark > 0:
        red, green, blue = (round(255 * share**dark) for share in _MIDNIGHT)
        canvas.wash([OPENING], (red, green, blue), 1, SHADOW)


def draw_glow(canvas: Canvas, x: float, y: float, size: float, strength: float = 1.0) -> None:
    """The light round a lantern of this size."""
    canvas.put("glow", x, y, 9 * size, tint=_FLAME, alpha=0.42 * strength)
    canvas.put("glow", x, y, 4.4 * size, tint=_HEART, alpha=0.85 * strength)
