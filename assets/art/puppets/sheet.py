"""Packs a puppet's pieces into one picture per costume, with an index of where each is."""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from assets.art.hide import Hide
from assets.art.puppets import crane, monkey, ox, tiger

CUTTERS = {"crane": crane, "ox": ox, "tiger": tiger, "monkey": monkey}
DETAIL = 2  # texels to the unit: enough for 1080p
SHEET_WIDTH = 1024
MARGIN = 4  # units of clear space round a piece, so that reducing the sheet does not mix pieces
SEE_THROUGH = 0.24  # how much of what is behind a piece shows; more, and two layers turn muddy

Cutout = tuple[Image.Image, int, int]  # a picture, and its pivot in texels from the top left


def bake_puppets(fighters: Path) -> None:
    for name, cutter in CUTTERS.items():
        folder = fighters / name
        folder.mkdir(parents=True, exist_ok=True)
        for number, costume in enumerate(cutter.COSTUMES):
            cutouts = {piece: _cut_out(hide) for piece, hide in cutter.pieces(costume).items()}
            sheet, index = _pack(cutouts | {"rod": _rod()})
            sheet.save(folder / f"dye{number}.webp", quality=92, alpha_quality=80)
        (folder / "pieces.toml").write_text(index, encoding="utf-8")


def _cut_out(hide: Hide) -> Cutout:
    """A piece as an ordinary picture, which over lamplight looks as the lit hide would.

    Light through hide multiplies, and that would need a second pass to pale what lies behind the
    piece. Instead, most of the light that gets through is painted in, and the rest is left clear.
    """
    margin = MARGIN * DETAIL
    baked = hide.bake(DETAIL)
    *dyes, alpha = baked.crop(
        (-margin, -margin, baked.width + margin, baked.height + margin)
    ).split()
    light = [ImageChops.add(dye, ImageChops.invert(alpha)) for dye in dyes]
    darkest = ImageChops.darker(ImageChops.darker(light[0], light[1]), light[2])
    allowed = _outside(alpha).point(lambda level: round(max(level, 255 * SEE_THROUGH)))
    clear = ImageChops.darker(darkest, allowed)
    painted = [ImageChops.subtract(band, clear) for band in light]
    picture = Image.merge("RGBa", [*painted, ImageChops.invert(clear)]).convert("RGBA")
    left, top = hide.bounds[:2]
    return picture, margin - left * DETAIL, margin - top * DETAIL


def _outside(alpha: Image.Image) -> Image.Image:
    """White round a piece and on its very edge; black on the piece and in its holes."""
    solid = alpha.point(lambda level: 128 if level > 100 else 0)
    ImageDraw.floodfill(solid, (0, 0), 255)
    return solid.point(lambda level: 255 if level == 255 else 0).filter(ImageFilter.MaxFilter(3))


def _rod() -> Cutout:
    """Sharp where it touches the cloth, wide and faint where it leans away from it."""
    width, length = 32, 256
    shade = Image.new("L", (width, length))
    for y in range(4, length - 4):
        spread = 2.2 + 3.6 * (y / length) ** 1.5
        strength = 235 * (2.2 / spread) ** 0.9 * min(1, (length - 4 - y) / 40)
        for x in range(width):
            shade.putpixel((x, y), int(strength * 2 ** -(((x + 0.5 - width / 2) / spread) ** 2)))
    picture = Image.new("RGBA", shade.size, (62, 34, 24))
    picture.putalpha(shade)
    return picture, width // 2, 4


def _pack(cutouts: dict[str, Cutout]) -> tuple[Image.Image, str]:
    """Shelves of pieces, tallest first."""
    sheet = Image.new("RGBA", (SHEET_WIDTH, 4 * SHEET_WIDTH))
    lines = [
        "# Made by `python -m assets.art.puppets`.",
        "version = 1",
        f"detail = {DETAIL}",
        "",
        "[pieces]  # left, top, width, height, and the pivot from the piece's top left, in texels",
    ]
    left = top = bottom = 0
    for name in sorted(cutouts, key=lambda name: -cutouts[name][0].height):
        picture, pivot_x, pivot_y = cutouts[name]
        if left + picture.width > SHEET_WIDTH:
            left, top = 0, bottom
        sheet.paste(picture, (left, top))
        lines.append(f"{name} = {[left, top, *picture.size, pivot_x, pivot_y]}")
        left, bottom = left + picture.width, max(bottom, top + picture.height)
    return sheet.crop((0, 0, SHEET_WIDTH, bottom)), "\n".join(lines) + "\n"
