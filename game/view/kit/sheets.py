"""The baked pictures, which `python -m assets.art` packs into a few sheets."""

import json
from typing import NamedTuple

from arcade import ArcadeContext

from game.jobs import Job
from game.view.kit.quads import SHADOW, Area, Blend
from game.view.kit.style import WIDTH
from game.view.kit.textures import Texture, fill, reserve
from game.view.unpacking import BAKED, Unpacker, measure_sheet

WHOLE: Area = (0, 1, 1, 0)  # an image's first row is its top
_EXACT_WIDTHS = {"frame": (WIDTH, 2 * WIDTH)}  # it never moves, and has two texels to a unit


class Sheet(NamedTuple):
    texture: Texture
    blend: Blend


class Patch(NamedTuple):
    """Part of a sheet, and where it lies around a picture's pivot, in design units."""

    area: Area
    left: float
    bottom: float
    width: float
    height: float

    def part(self, left: float, bottom: float, right: float, top: float) -> "Patch":
        """The rectangle between these shares of it."""
        u, v, end_u, end_v = self.area
        across, up = end_u - u, end_v - v
        return Patch(
            (u + across * left, v + up * bottom, u + across * right, v + up * top),
            self.left + self.width * left,
            self.bottom + self.height * bottom,
            self.width * (right - left),
            self.height * (top - bottom),
        )


class Picture(NamedTuple):
    sheet: Sheet
    whole: Patch
    patches: tuple[Patch, ...]  # all of it that is not clear


def load_sheet(
    ctx: ArcadeContext, unpacker: Unpacker, name: str, blend: Blend
) -> Job[dict[str, Picture]]:
    blurred = blend == SHADOW or name == "soft"  # all scenery is
    texels = reserve(ctx, *measure_sheet(f"{name}.png"), blurred)
    yield
    texture = yield from fill(texels, unpacker.sheet(f"{name}.png"))
    sheet = Sheet(texture._replace(exact_widths=_EXACT_WIDTHS.get(name, ())), blend)
    across, down = sheet.texture.size
    index = json.loads((BAKED / f"{name}.json").read_bytes())
    pictures = {}
    for piece, ((left, top, right, bottom), bounds, shares) in index.items():
        whole = Patch((left / across, bottom / down, right / across, top / down), *bounds)
        pictures[piece] = Picture(sheet, whole, tuple(whole.part(*each) for each in shares))
    return pictures
