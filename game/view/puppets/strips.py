"""A piece as a triangle strip: a ladder of rungs, each with a left and a right corner."""

from typing import NamedTuple

from game.storage.puppet_data import Piece, PuppetData
from game.view.puppets.outlines import Outline
from game.view.puppets.rig import Joint, spin

Strip = list[float]  # x, y, u, v for each corner
NUMBERS_PER_CORNER = 4


class _Rung(NamedTuple):
    """A line across a piece: where it lies about the pivot, in world units, and in the picture."""

    height: float
    left: float
    right: float
    u_left: float
    u_right: float
    v: float

    def placed(self, middle: complex, across: complex) -> Strip:
        left, right = middle + across * self.left, middle + across * self.right
        v = self.v
        return [left.real, left.imag, self.u_left, v, right.real, right.imag, self.u_right, v]


class Cutting:
    """One piece's size about its pivot, in world units, and its place in the picture."""

    def __init__(
        self, piece: Piece, outline: Outline, detail: int, picture_size: tuple[int, int]
    ) -> None:
        self._piece, self._outline = piece, outline
        self._detail, self._picture_size = detail, picture_size
        self.length = max(1, piece.height - piece.pivot_y) / detail  # below the pivot
        self._top, self._bottom = self._rung(outline.top), self._rung(outline.bottom)
        self._ladders: dict[int, list[_Rung]] = {}  # for bending, by the number of points

    def pinned(self, joint: Joint) -> Strip:
        across, top, bottom = spin(joint.angle), self._top, self._bottom
        strip = top.placed(joint.at + across * 1j * top.height, across)
        return strip + bottom.placed(joint.at + across * 1j * bottom.height, across)

    def stretched(self, joint: Joint, wider: float, longer: float) -> Strip:
        """As `pinned`, but so many times wider and longer than it was cut."""
        across, top, bottom = spin(joint.angle), self._top, self._bottom
        strip = top.placed(joint.at + across * 1j * top.height * longer, across * wider)
        return strip + bottom.placed(
            joint.at + across * 1j * bottom.height * longer, across * wider
        )

    def bent(self, points: list[complex]) -> Strip:
        """Laid along a line of points, with its pivot on the first."""
        last = len(points) - 1
        strip: Strip = []
        for index, (point, rung) in enumerate(zip(points, self._ladder(len(points)), strict=True)):
            along = points[index + (index < last)] - points[index - (index > 0)]
            across = along * 1j / (abs(along) or 1)
            if index == 0:
                strip += self._top.placed(point + across * 1j * self._top.height, across)
            strip += rung.placed(point, across)
        return strip

    def _ladder(self, rungs: int) -> list[_Rung]:
        """Evenly spaced, from the pivot to the end."""
        if rungs not in self._ladders:
            pivot = self._piece.pivot_y
            step = (self._piece.height - pivot) / (rungs - 1)
            self._ladders[rungs] = [self._rung(pivot + step * index) for index in range(rungs)]
        return self._ladders[rungs]

    def _rung(self, y: float) -> _Rung:
        """The one that is this many texels down the piece."""
        piece, detail, (width, height) = self._piece, self._detail, self._picture_size
        left, right = self._outline.sides(y)
        return _Rung(
            height=(piece.pivot_y - y) / detail,
            left=(left - piece.pivot_x) / detail,
            right=(right - piece.pivot_x) / detail,
            u_left=(piece.left + left) / width,
            u_right=(piece.left + right) / width,
            v=(piece.top + y) / height,
        )


def cuttings(
    data: PuppetData, outlines: dict[str, Outline], picture_size: tuple[int, int]
) -> dict[str, Cutting]:
    return {
        name: Cutting(piece, outlines[name], data.detail, picture_size)
        for name, piece in data.pieces.items()
    }


def joined(strips: list[Strip]) -> Strip:
    """One strip for one draw call. A repeated corner makes triangles with no area between two."""
    whole: Strip = []
    for strip in strips:
        whole += strip[:NUMBERS_PER_CORNER]
        whole += strip
        whole += strip[-NUMBERS_PER_CORNER:]
    return whole
