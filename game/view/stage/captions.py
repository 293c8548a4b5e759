"""The words on the frame: what the buttons do on the sill, and quiet notices on the lintel."""

from collections.abc import Sequence

from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.lettering import measure, wrap
from game.view.kit.style import HEIGHT, INK, LAMPLIGHT, MIDDLE, OPENING, SMALL, Rect

_CARVED_LETTERS = (176, 116, 58)
_SILL_Y, _HINT_SIZE, _HINT_GAP, _NARROWEST = 26, 26, 34, 300
_NOTICE_WIDTH, _NOTICE_LINE, _MOST_LINES = 1160, 30, 3


def draw_hints(canvas: Canvas, hints: Sequence[glyphs.Phrase]) -> None:
    if not hints:
        canvas.text("L A N T E R N   D U E L", MIDDLE, _SILL_Y - 1, SMALL, _CARVED_LETTERS)
        return
    widths = [glyphs.phrase_width(hint, _HINT_SIZE) for hint in hints]
    wanted = sum(widths) + _HINT_GAP * (len(hints) - 1)
    scale = min(1.0, (OPENING.width - 70) / wanted)
    board = Rect.around(MIDDLE, _SILL_Y, max(_NARROWEST, wanted * scale + 80), 48)
    widgets.plate(canvas, board, "wood")
    x = MIDDLE - wanted * scale / 2
    for hint, width in zip(hints, widths, strict=True):
        glyphs.phrase(canvas, hint, x, _SILL_Y, _HINT_SIZE * scale, LAMPLIGHT, LEFT)
        x += (width + _HINT_GAP) * scale


def draw_notices(canvas: Canvas, notices: Sequence[str]) -> None:
    """The newest is highest. One short line hides nothing of the play."""
    top = HEIGHT - 1.0
    for notice in reversed(notices):
        lines = wrap(notice, SMALL, _NOTICE_WIDTH)[:_MOST_LINES]
        width = min(_NOTICE_WIDTH, max((measure(line, SMALL) for line in lines), default=0)) + 1
        height = _NOTICE_LINE * len(lines)
        margin = 4 * len(lines)  # the slip's border thickens with its height
        words = Rect(MIDDLE - width / 2, top - margin - height, width, height)
        slip = Rect.around(words.x, words.y, width + height + 6 * margin, height + 2 * margin)
        widgets.plate(canvas, slip, "ochre")
        canvas.paragraph(notice, words, SMALL, INK)
        top = slip.bottom
