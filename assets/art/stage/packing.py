"""Finishes pieces and packs them into sheets, each with an index."""

import json
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from assets.art.hide import Hide
from assets.art.stage.patches import Box, patches

LAMPLIGHT = (255, 243, 208)
FONT = Path(__file__).parents[2] / "fonts" / "Alegreya-ExtraBold.ttf"
_CLOTH = (250, 216, 152)
_FAINTEST = 3  # of 255; a fainter shadow cannot be seen, but would still take time to draw
_SHEET_WIDTH = 2048


class Piece(NamedTuple):
    image: Image.Image  # premultiplied
    bounds: Box
    bleed: int = 0  # spare texels all round, for a piece whose edges must not fade


def lit(hide: Hide) -> Piece:
    """A piece held against the cloth: its holes show lamplight, not whatever lies behind it."""
    image = hide.bake()
    solid = image.getchannel("A").point(lambda level: 255 * (level > 128))
    ImageDraw.floodfill(solid, (0, 0), 1)
    inside = solid.point(lambda level: 255 * (level != 1)).filter(ImageFilter.MinFilter(3))
    holes = ImageChops.multiply(inside, ImageChops.invert(image.getchannel("A")))
    light = [holes.point([level * tone // 255 for level in range(256)]) for tone in LAMPLIGHT]
    return Piece(ImageChops.add(image, Image.merge("RGBA", [*light, holes])), hide.bounds)


def distant(hide: Hide, blur: float, strength: float, detail: int = 2) -> Piece:
    """A piece held back from the cloth: the further, the softer and paler its shadow."""
    bands = [
        band.filter(ImageFilter.GaussianBlur(blur * detail)).point(
            lambda level: round(level * strength)
        )
        for band in hide.bake(detail).split()
    ]
    image = Image.merge("RGBA", bands)
    image.paste((0, 0, 0, 0), mask=bands[3].point(lambda level: 255 * (level < _FAINTEST)))
    return Piece(image, hide.bounds)


def glowing(hide: Hide, blur: float, strength: float, shade: float) -> Piece:
    """A distant piece that adds light. It stops only the share `shade` of what a shadow would."""
    *colours, alpha = distant(hide, blur, strength).image.split()
    thinner = alpha.point(lambda level: ceil(level * shade))
    return Piece(Image.merge("RGBA", [*colours, thinner]), hide.bounds)


def backed(hide: Hide, blur: float, strength: float) -> Piece:
    """A distant piece with the cloth's own colour behind it, which hides the scenery."""
    *colours, alpha = distant(hide, blur, strength).image.split()
    cover = alpha.point(lambda level: min(255, round(level / strength)))
    clear = ImageChops.subtract(cover, alpha)
    bands = [
        ImageChops.add(band, clear).point([level * tone // 255 for level in range(256)])
        for band, tone in zip(colours, _CLOTH, strict=True)
    ]
    return Piece(Image.merge("RGBA", [*bands, cover]), hide.bounds)


def shelve(images: dict[str, Image.Image], gap: int) -> tuple[Image.Image, dict[str, Box]]:
    """Packs images tallest first, each in the first free space that holds it."""
    spaces, boxes = [(0, 0, _SHEET_WIDTH, 4 * _SHEET_WIDTH)], {}
    for name in sorted(images, key=lambda name: -images[name].height):
        image = images[name]
        width, height = (-(-side // gap) * gap + gap for side in image.size)
        space = min(
            (s for s in spaces if s[2] - s[0] >= width and s[3] - s[1] >= height),
            key=lambda s: s[1],
        )
        left, top, right, bottom = space
        spaces.remove(space)
        spaces += [(left + width, top, right, top + height), (left, top + height, right, bottom)]
        boxes[name] = left, top, left + image.width, top + image.height
    mode = next(iter(images.values())).mode
    sheet = Image.new(mode, (_SHEET_WIDTH, max(box[3] for box in boxes.values()) + gap))
    for name, box in boxes.items():
        sheet.paste(images[name], box)
    return sheet, boxes


def save_sheet(pieces: dict[str, Piece], path: Path, spread: int = 9) -> None:
    """The index gives each piece's box on the sheet, its place about its pivot, and its patches.

    `spread` is the width, in texels, to which the sheet's smallest mipmap blurs one texel.
    """
    sheet, boxes = shelve({name: piece.image for name, piece in pieces.items()}, gap=8)
    sheet.save(path.with_suffix(".png"), optimize=True)
    index = {}
    for name, (image, (left, top, right, bottom), bleed) in pieces.items():
        box = [
            edge + bleed * inwards
            for edge, inwards in zip(boxes[name], (1, 1, -1, -1), strict=True)
        ]
        size = right - left, bottom - top
        shares = [(0, 0, 1, 1)] if bleed else patches(image, size, spread)
        rounded = [[round(edge, 6) for edge in patch] for patch in shares]
        index[name] = box, (left, -bottom, *size), rounded
    path.with_suffix(".json").write_text(json.dumps(index, separators=(",", ":")) + "\n")
