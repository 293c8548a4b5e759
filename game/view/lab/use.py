"""The page of Use: the street, and the sum that gives each thing its cost."""

from game.flow.lab import layout
from game.flow.lab.use import LENGTH, THINGS, Use
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import FADED, INDIGO, INK, JADE, OCHRE, SMALL, VERMILION, Rect
from game.view.lab.lanes import draw_ground

_STREET = Rect.around(*layout.STREET)
_SCALE, _GROUND = _STREET.width / LENGTH, _STREET.bottom + 50
_COLUMNS = {"distance": 760, "behind": 880, "weight": 1000, "cost": 1200}  # their right edges
_TABLE_Y = 436


def draw_use(canvas: Canvas, page: Use) -> None:
    draw_ground(canvas, _STREET)
    left, right = max(0, page.x - page.reach.value), min(LENGTH, page.x + page.reach.value)
    reach = _STREET._replace(left=_STREET.left + left * _SCALE, width=(right - left) * _SCALE)
    canvas.fill(reach, OCHRE, 0.25)
    canvas.line([(_STREET.left, _GROUND), (_STREET.right, _GROUND)], FADED)
    canvas.put("pointer", _STREET.left + page.x * _SCALE, _GROUND - 24, 2, 0, page.facing, INDIGO)
    for heading, edge in _COLUMNS.items():
        canvas.text(heading, edge, _TABLE_Y, SMALL, FADED, RIGHT)
    for row, thing in enumerate(page.candidates):
        is_chosen, is_near = thing.key == page.chooser.choice, page.is_in_reach(thing)
        colour = JADE if is_chosen else INK if is_near else FADED
        x, y = _STREET.left + THINGS[thing.key][0] * _SCALE, _TABLE_Y - 38 * (row + 1)
        canvas.dot(x, _GROUND, 14 if is_chosen else 8, colour)
        canvas.text(thing.key, x, _GROUND + (66 if thing.weight else 34), SMALL, colour)
        if is_chosen:
            canvas.fill(Rect.around(_STREET.x, y, _STREET.width, 36), JADE, 0.15)
        canvas.text(thing.key, _STREET.left + 12, y, SMALL, colour, LEFT)
        distance, penalty, bonus = terms = page.terms(thing)
        cost = f"= {sum(terms):.1f}" if is_near else "out of reach"
        cells = f"{distance:.1f}", f"+ {penalty}", f"- {-bonus}", cost
        for words, edge in zip(cells, _COLUMNS.values(), strict=True):
            canvas.text(words, edge, y, SMALL, colour, RIGHT)
    canvas.text(page.reason(), _STREET.x, 220, SMALL + 2, JADE, width=_STREET.width)
    if page.used:
        canvas.text(f"The last press took {page.used}.", _STREET.x, 176, SMALL, VERMILION)
