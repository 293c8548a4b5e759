"""Covers a picture with a few rectangles that leave out most of its clear space.

A clear pixel costs as much to draw as any other, and a ring or a tree is mostly clear.
"""

from functools import cache
from math import hypot

from PIL import Image, ImageFilter

Box = tuple[int, int, int, int]  # left, top, right, bottom
Shares = tuple[float, float, float, float]  # of a picture: left, bottom, right, top

_CELL = 2  # units; patches begin and end on a grid this fine
_BLOCK = 4  # software GL shades blocks this many pixels wide, also those that an edge only crosses
_OVERHEAD = 900  # one more patch takes about as long as this many pixels


def patches(image: Image.Image, size: tuple[int, int], spread: int) -> list[Shares]:
    """The patches for a picture that is drawn at `size`, in units, and blurred by `spread`."""
    columns, rows = (max(1, side // _CELL) for side in size)
    cover = image.getchannel("A").filter(ImageFilter.MaxFilter(spread))
    cells = cover.convert("F").resize((columns, rows), Image.Resampling.BOX)

    @cache
    def cheapest(box: Box) -> list[Box]:
        """One patch round all that is in the box, or those of its halves if they cost less."""
        filled = cells.crop(box).getbbox()
        if not filled:
            return []
        left, top, right, bottom = (edge + box[index % 2] for index, edge in enumerate(filled))
        x, y = (left + right) // 2, (top + bottom) // 2
        choices = [[(left, top, right, bottom)]]
        if _cost(choices[0]) > 3 * _OVERHEAD:
            if x > left:
                choices.append(cheapest((left, top, x, bottom)) + cheapest((x, top, right, bottom)))
            if y > top:
                choices.append(cheapest((left, top, right, y)) + cheapest((left, y, right, bottom)))
        return min(choices, key=_cost)

    return [
        (left / columns, 1 - bottom / rows, right / columns, 1 - top / rows)
        for left, top, right, bottom in cheapest((0, 0, columns, rows))
    ]


def _cost(boxes: list[Box]) -> float:
    """In pixels. A patch is two triangles, so the blocks on its diagonal are shaded twice."""
    sizes = [((right - left) * _CELL, (bottom - top) * _CELL) for left, top, right, bottom in boxes]
    return sum((x + _BLOCK) * (y + _BLOCK) + _BLOCK * hypot(x, y) + _OVERHEAD for x, y in sizes)
