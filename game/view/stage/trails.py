"""What a move leaves behind it: the stroke of the striking limb, and after-images of the puppet.

Both age with the fighter's own ticks, so they hang in the air for as long as a hitstop does.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.storage.puppet_data import Limb, Trail
from game.view.kit.style import Colour
from game.view.puppets.puppet import Puppet, Silhouette
from game.view.stage.brush import Brush


class _Style(NamedTuple):
    width: float
    lines: int
    ticks: int  # for which each point of the path lasts


_STYLES = {"streak": _Style(52, 1, 6), "brush": _Style(92, 1, 13), "claws": _Style(112, 3, 11)}
_LEAST_STEP = 8  # world units; a limb that moves less than this adds nothing to its path
_IMAGE_EVERY, _IMAGE_TICKS, _IMAGE_OPACITY = 4, 12, 0.42
_IMAGE_GAP = 36  # world units between two after-images, at least


@dataclass(slots=True)
class _Stroke:
    limb: Limb
    style: _Style
    colour: Colour
    points: list[tuple[int, complex]] = field(default_factory=list)  # each with its tick
    extended: int = 0  # the tick on which the limb was last followed


class Trails:
    """One fighter's strokes and after-images."""

    def __init__(self) -> None:
        self._ticks = 0
        self._strokes: list[_Stroke] = []
        self._images: list[tuple[int, Silhouette, Colour]] = []

    def step(self) -> None:
        self._ticks += 1
        for stroke in self._strokes:
            oldest = self._ticks - stroke.style.ticks
            stroke.points = [point for point in stroke.points if point[0] > oldest]
        self._strokes = [stroke for stroke in self._strokes if stroke.points]
        self._images = [image for image in self._images if self._ticks - image[0] < _IMAGE_TICKS]

    def extend(self, trail: Trail, limb: Limb, tip: complex, colour: Colour) -> None:
        """Add a point to the stroke. Another limb, or a gap in time, begins a new one."""
        last = self._strokes[-1] if self._strokes else None
        if last is None or (last.limb, last.extended) != (limb, self._ticks - 1):
            self._strokes.append(last := _Stroke(limb, _STYLES[trail], colour))
        last.extended = self._ticks
        if not last.points or abs(tip - last.points[-1][1]) > _LEAST_STEP:
            last.points.append((self._ticks, tip))

    def leave_image(self, puppet: Puppet, colour: Colour) -> None:
        if self._images:
            left_at, silhouette, _ = self._images[-1]
            moved = abs(complex(*puppet.placement[:2]) - complex(*silhouette.placement[:2]))
            if self._ticks - left_at < _IMAGE_EVERY or moved < _IMAGE_GAP:
                return
        self._images.append((self._ticks, puppet.silhouette(), colour))

    def draw_images(self, puppet: Puppet) -> None:
        for left_at, silhouette, colour in self._images:
            if age := self._ticks - left_at:  # a new one is hidden behind the puppet
                opacity = _IMAGE_OPACITY * (1 - age / (_IMAGE_TICKS + 2))
                puppet.draw_silhouette(silhouette, colour, opacity)

    def draw_strokes(self, brush: Brush) -> None:
        for stroke in self._strokes:
            width, lines, ticks = stroke.style
            alpha = min(1.0, 2 * (1 - (self._ticks - stroke.points[-1][0]) / ticks))
            brush.stroke([point for _, point in stroke.points], width, stroke.colour, alpha, lines)
