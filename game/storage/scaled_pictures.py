"""Finds a puppet's picture that a paint program has scaled, which moves every piece.

A new size alone is no mistake: an artist may widen the canvas, and leave the pieces where they are.
So the picture is scaled back, to see whether the pieces then fit better.
"""

from PIL import Image

from game.storage.puppet_data import BODY_PIECES, Piece

_BUILT_IN_WIDTH = 1024  # texels


def size_before_scaling(picture: Image.Image, pieces: dict[str, Piece]) -> tuple[int, int] | None:
    """The size of the built-in picture or the sheet that this is a scaled copy of, if it is one."""
    built_in = _BUILT_IN_WIDTH, max(piece.top + piece.height for piece in pieces.values())
    if picture.size == built_in:
        return None
    from game.storage.paint_sheet import sheet_size  # it loads fonts, and the title needs none

    paint = picture.getchannel("A").point(lambda alpha: 255 if alpha > 127 else 0)
    to_beat = max(_fitting(paint, pieces), len(BODY_PIECES) // 2)
    for size in (sheet_size(pieces), built_in):
        if _fitting(paint.resize(size, Image.Resampling.NEAREST), pieces) > to_beat:
            return size
    return None


def _fitting(paint: Image.Image, pieces: dict[str, Piece]) -> int:
    """How many of the body's pieces have paint in them, and none on their edges."""
    count = 0
    for left, top, width, height, *_ in (pieces[name] for name in BODY_PIECES):
        box = paint.crop((left, top, left + width, top + height)).getbbox()
        if box and min(box) > 0 and box[2] < width and box[3] < height:
            count += 1
    return count
