"""The page of seats: a card for each, and what has happened to them."""

from game.flow.lab import layout
from game.flow.lab.seats import SeatsPage
from game.view.kit import widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.style import FADED, INK, JADE, LARGE, SMALL, VERMILION, Rect
from game.view.lab.lanes import LABELS_LEFT, PLOT_LEFT, WIDTH, draw_ground

_CARD = Rect(LABELS_LEFT, 410, WIDTH / 2 - 10, 126)
_LOG = Rect(LABELS_LEFT, 162, WIDTH, 232)


def draw_seats(canvas: Canvas, page: SeatsPage) -> None:
    for number, spot in enumerate(layout.BUTTONS, 1):
        widgets.plate(canvas, Rect.around(*spot), "raw")
        canvas.text("Click here", spot.x, spot.y, SMALL)
        canvas.text(f"to press virtual pad {number}", PLOT_LEFT, spot.y, SMALL, INK, LEFT)
    for index, seat in enumerate(page.seats):
        card = _CARD._replace(left=_CARD.left + index * (_CARD.width + 20))
        words, colour = ("reserved", VERMILION) if seat.reserved else ("empty", FADED)
        if seat.device:
            words, colour = seat.device.name, JADE
        draw_ground(canvas, card)
        canvas.outline(card, colour, 3)
        canvas.text(f"Seat {index}", card.x, card.top - 22, SMALL)
        canvas.text(words, card.x, card.y, LARGE, colour, width=card.width - 20)
        words = f"can_play({index}) is {page.seats.can_play(index)}"
        canvas.text(words, card.x, card.bottom + 22, SMALL)
    draw_ground(canvas, _LOG)
    for row, words in enumerate(page.log or ["Press button 1, on any pad or the keyboard."]):
        colour = INK if row == len(page.log) - 1 else FADED
        canvas.text(words, _LOG.left + 12, _LOG.top - 22 - 31 * row, SMALL, colour, LEFT)
