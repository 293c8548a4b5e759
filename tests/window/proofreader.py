"""Notes where each piece of text lands in a frame, and finds what a reader would trip over."""

from game.view import theatre
from game.view.kit import lettering, widgets
from game.view.kit.canvas import Canvas
from game.view.kit.style import BODY, HEIGHT, OPENING, WIDTH, Rect

SCREEN = Rect(0, 0, WIDTH, HEIGHT)
SMALLEST = 17  # of words; a symbol's label may be smaller
_TOUCHING = 1  # design units that two texts may share


def _overlap(one, other):
    across = min(one.right, other.right) - max(one.left, other.left)
    up = min(one.top, other.top) - max(one.bottom, other.bottom)
    return across > _TOUCHING and up > _TOUCHING


def _holds(outer, inner):
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.bottom <= inner.bottom and inner.top <= outer.top


class Proofreader:
    """A veil and the notices each begin a new layer: they are meant to cover what is beneath."""

    def __init__(self, monkeypatch):
        self.faults, self.read = set(), []
        self._layer, self._bounds = [], OPENING
        text = Canvas.text

        def noted(canvas, words, x, y, size=BODY, *more, **named):
            area = text(canvas, words, x, y, size, *more, **named)
            self._note(words, area)
            return area

        monkeypatch.setattr(Canvas, "text", noted)
        self._before(monkeypatch, theatre, "draw_cloth", OPENING)
        self._before(monkeypatch, widgets, "veil", OPENING)
        self._before(monkeypatch, theatre, "draw_frame", SCREEN)
        self._before(monkeypatch, theatre, "draw_notices", SCREEN)

    def _before(self, monkeypatch, module, name, bounds):
        original = getattr(module, name)

        def on_a_new_layer(*arguments):
            self._layer, self._bounds = [], bounds
            original(*arguments)

        monkeypatch.setattr(module, name, on_a_new_layer)

    def _note(self, words, area):
        if not words.strip():
            return
        self.read.append(words)
        size = area.height / lettering.CAP_HEIGHT
        if abs(area.width - lettering.measure(words, size)) > 0.01:
            self.faults.add(f"{words!r} is cut short")
        if size < SMALLEST and len(words) > 3:
            self.faults.add(f"{words!r} is too small")
        if not _holds(self._bounds, area):
            self.faults.add(f"{words!r} runs under the frame")
        if missing := set(words) - set(lettering._font().letters):
            self.faults.add(f"{words!r} has {missing}, which the font lacks")
        self.faults |= {
            f"{words!r} overlaps {other!r}" for other, place in self._layer if _overlap(area, place)
        }
        self._layer.append((words, area))
