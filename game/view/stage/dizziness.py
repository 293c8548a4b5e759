"""Dizziness: a gauge that shows it coming, and another that shows it wearing off."""

from math import cos, sin, tau

from game.fight.fighter import Fighter, FighterState
from game.fight.states import DIZZY_TICKS
from game.view.kit import widgets
from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, LAMPLIGHT, OCHRE, SMALL, VERMILION, Colour, Rect
from game.view.stage.lens import Lens

_WARNING_SHARE = 0.7  # of a fighter's poise; about one heavy blow is left
_BLOSSOMS, _BLOSSOM_HEIGHT = 5, 135
_GAUGE_Y, _GAUGE_WIDTH, _GAUGE_HEIGHT = 480, 200, 14  # on the screen, under the prompt to mash


def draw_stun_gauge(canvas: Canvas, fighter: Fighter, area: Rect) -> None:
    """How near the fighter is to dizzy. It is hidden while they have no stun."""
    share = fighter.stun_meter / fighter.data.poise
    if not (share and fighter.health):
        return
    is_near = share >= _WARNING_SHARE
    _draw_gauge(canvas, area, (share, VERMILION if is_near else OCHRE))
    canvas.put("blossom", area.left - 12, area.y, 0.35)
    if is_near and not fighter.dizzy_due:
        widgets.tag(canvas, "Nearly dizzy", area.x, area.y - 24, "ochre", SMALL)


def draw_dizziness(canvas: Canvas, fighter: Fighter, neck: complex, lens: Lens) -> None:
    """Blossoms round a dizzy fighter's head, and above them the time that is left.

    The pale part of the gauge is the time that mashing has taken off.
    """
    if fighter.state is not FighterState.DIZZY:
        return
    for blossom in range(_BLOSSOMS):
        turn = fighter.state_ticks / 9 + tau * blossom / _BLOSSOMS
        place = lens.place(neck.real + 90 * cos(turn), neck.imag + _BLOSSOM_HEIGHT - 20 * sin(turn))
        canvas.put("blossom", *place, lens.zoom * (0.5 + 0.12 * sin(turn)), turn * 60)
    unmashed = 1 - fighter.state_ticks / DIZZY_TICKS
    left = max(0, fighter.state_length - fighter.state_ticks) / DIZZY_TICKS
    area = Rect.around(lens.place(fighter.x, 0)[0], _GAUGE_Y, _GAUGE_WIDTH, _GAUGE_HEIGHT)
    _draw_gauge(canvas, area, (unmashed, LAMPLIGHT), (left, VERMILION))


def _draw_gauge(canvas: Canvas, area: Rect, *bars: tuple[float, Colour]) -> None:
    """A dark case with bars in it. Each bar has a share of the width, and covers those before."""
    canvas.fill(area.grown(2), INK)
    for share, colour in bars:
        canvas.fill(area._replace(width=area.width * share), colour)
