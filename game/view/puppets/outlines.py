"""The part of a piece's rectangle that is worth drawing.

More than half of each rectangle is clear, and a clear pixel costs as much as any other. A trapezoid
leaves most of that out, and is still only two triangles.
"""

from typing import NamedTuple

from PIL import Image

from game.storage.puppet_data import Piece, PuppetData

_BAND = 12  # texels; a piece's width is measured once for each band of this height
_SLOPES = 8  # how many are tried for each side


class Outline(NamedTuple):
    """A trapezoid, in texels from the top left of a piece."""

    top: float
    bottom: float
    lefts: tuple[float, float]  # at the top, and at the bottom
    rights: tuple[float, float]

    @classmethod
    def whole(cls, piece: Piece) -> "Outline":
        return cls(0, piece.height, (0, 0), (piece.width, piece.width))

    def sides(self, y: float) -> tuple[float, float]:
        """Its left and right edges, this far down the piece."""
        share = (y - self.top) / (self.bottom - self.top)
        left, right = (start + (end - start) * share for start, end in (self.lefts, self.rights))
        return left, right


def outlines(data: PuppetData, cover: Image.Image, margin: int) -> dict[str, Outline]:
    """Each piece's outline round what is not black in `cover`, with `margin` texels to spare."""
    bending = {"rod", *(trailer.piece for trailer in data.build.trailers)}
    return {
        name: _outline(piece, cover, margin, name in bending) for name, piece in data.pieces.items()
    }


def _outline(piece: Piece, cover: Image.Image, margin: int, bends: bool) -> Outline:
    left, top, width, height = piece.left, piece.top, piece.width, piece.height
    shape = cover.crop((left, top, left + width, top + height))
    filled = shape.getbbox()
    if not filled:
        return Outline.whole(piece)
    top, bottom = max(0, filled[1] - margin), min(height, filled[3] + margin)
    if bends:  # it is laid along a line of its full length
        top, bottom = 0, height
    left_gaps, right_gaps = [], []
    for y in range(top, bottom, _BAND):
        end = min(bottom, y + _BAND)
        if band := shape.crop((0, y - margin, width, end + margin)).getbbox():
            for share in ((y - top) / (bottom - top), (end - top) / (bottom - top)):
                left_gaps.append((share, max(0, band[0] - margin)))
                right_gaps.append((share, max(0, width - band[2] - margin)))
    at_top, at_bottom = _deepest_cut(right_gaps, width / 2)
    rights = width - at_top, width - at_bottom
    return Outline(top, bottom, _deepest_cut(left_gaps, width / 2), rights)


def _deepest_cut(gaps: list[tuple[float, int]], most: float) -> tuple[float, float]:
    """The straight cut that trims the most from one side, as its depth at the top and the bottom.

    Each gap is a share of the way down, and the depth of the clear space there.
    """
    narrowest = min(most, *(gap for _, gap in gaps))
    cuts: list[tuple[float, float]] = [(narrowest, narrowest)]
    for step in range(_SLOPES + 1):
        start = most * step / _SLOPES
        end = min(most, *(start + (gap - start) / max(share, 1e-9) for share, gap in gaps))
        if end >= 0:  # or it would leave the rectangle, and show part of the next piece
            cuts.append((start, end))
    return max(cuts, key=sum)
