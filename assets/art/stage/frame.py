"""The carved wooden frame: drawn as a height map in greys, then lit from above."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from assets.art.hide import Hide, noise
from assets.art.outlines import PETAL, SEED, box, place, polar, ring, spiral
from assets.art.stage.packing import Piece

_WIDTH, _HEIGHT = 1280, 720
_DEEP, _FLAT, _RAISED = (30, 30, 30), (120, 120, 120), (235, 235, 235)
# The left half only, since the right is its mirror image; cut so that no empty cloth is drawn.
_PARTS = {
    "frame_lintel": (0, 0, 640, 42),
    "frame_bracket": (0, 42, 112, 118),
    "frame_post": (0, 118, 40, 652),
    "frame_sill": (0, 652, 640, 720),
}
_BLEED = 4


def _vine(wood: Hide, x: float, y: float, heading: float, length: int) -> None:
    tendril = [(-24.0, 0.0), (-14.0, -6.0), *spiral(0, 0, 8, -120, 1.4)]
    for curl in range(length // 26):
        side = 1 if curl % 2 else -1
        placed = place(tendril, *polar(x, y, curl * 26 + 20, heading), heading, 1, side)
        wood.stroke(placed, 1.5, 3.6, 2.4, dye=_RAISED)
        leaf = place(SEED, *polar(x, y, curl * 26 + 28, heading), heading - side * 50, 11)
        wood.fill(leaf, _RAISED)


def _carve() -> Hide:
    wood = Hide(-20, -20, _WIDTH // 2 + 20, _HEIGHT + 20)
    for x, y, radius in ((40, 44, 17), (68, 39, 12), (36, 73, 12), (89, 35, 8), (32, 94, 8)):
        wood.line(ring(x, y, radius), 4, _FLAT)
        wood.stroke(spiral(x, y, radius, 90, 1.5), 4, 3, dye=_RAISED)
    wood.fill(box(-20, 0, 28, _HEIGHT), _FLAT)
    wood.fill(box(4, 0, 24, _HEIGHT), _DEEP)
    _vine(wood, 14, 24, 90, 640)
    wood.fill(box(-20, -20, _WIDTH, 30), _FLAT)
    wood.fill(box(0, 4, _WIDTH, 24), _DEEP)
    _vine(wood, 6, 14, 0, 624)
    wood.fill(box(-20, 664, _WIDTH, _HEIGHT + 20), _FLAT)
    for y in (28, 667):
        wood.line([(-20, y), (_WIDTH, y)], 3, _RAISED)
    for left in (14, 264):
        recess = box(left, 677, left + 238, 713)
        wood.fill(recess, _DEEP)
        wood.line([*recess, recess[0]], 2, _RAISED)
        _vine(wood, left + 110, 695, 180, 104)
        _vine(wood, left + 128, 695, 0, 104)
    for x, y, size in ((133, 695, 13), (383, 695, 13), (640, 14, 9)):
        for angle in range(0, 360, 45):
            wood.fill(place(PETAL, *polar(x, y, 3, angle), angle, size), _RAISED)
    plaque = "700,677! 526,677! 514,695! 526,713! 700,713!"
    wood.fill(plaque, _DEEP)
    wood.line(plaque, 2, _RAISED)
    return wood


def _light(wood: Hide) -> Image.Image:
    relief, _, _, solid = wood.image.split()
    soft = relief.filter(ImageFilter.GaussianBlur(2.6))
    slope = ImageChops.subtract(soft, ImageChops.offset(soft, 1, 5), 1.5, 100)
    grain = noise(relief.size, (180, 5), 205, 255)
    shaded = ImageChops.multiply(Image.blend(slope, soft, 0.3), grain)
    colour = ImageOps.colorize(shaded, (14, 6, 6), (232, 164, 76), (62, 24, 16), 30, 200, 95)
    colour = Image.composite(colour, Image.new("RGB", colour.size, (90, 30, 8)), solid)
    shadow = solid.filter(ImageFilter.GaussianBlur(16)).point(lambda level: level * 0.7)
    cover = ImageChops.lighter(solid, shadow)
    bands = [*(ImageChops.multiply(band, cover) for band in colour.split()), cover]
    smoothed = [band.filter(ImageFilter.GaussianBlur(1)) for band in bands]  # or its rims speckle
    return Image.merge("RGBA", [band.reduce(2) for band in smoothed])


def pieces() -> dict[str, Piece]:
    """Each part's pivot is the top left corner of the screen."""
    wood = _carve()
    image, parts = _light(wood), {}
    for name, bounds in _PARTS.items():
        left, top, right, bottom = ((edge - wood.bounds[0]) * 2 for edge in bounds)
        part = image.crop((left - _BLEED, top - _BLEED, right + _BLEED, bottom + _BLEED))
        parts[name] = Piece(part, bounds, _BLEED)
    return parts
