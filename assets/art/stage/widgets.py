"""What menus are made of, and the title's lantern and lettering."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from assets.art.dyes import BARK, CUT, INDIGO, INK, JADE, OCHRE, RAW, ROSE, VERMILION, Colour, mix
from assets.art.hide import Hide, noise, rgba
from assets.art.outlines import PETAL, box, place, polar, ring, spiral
from assets.art.stage.packing import FONT, Piece, lit

_WHITE = (255, 255, 255)
_TAG_DYES = {
    "vermilion": mix(VERMILION, INK, 0.2),
    "indigo": mix(INDIGO, INK, 0.18),
    "jade": mix(JADE, INK, 0.42),
    "ochre": OCHRE,
    "raw": RAW,
    "wood": mix(BARK, INK, 0.78),
}


def tag(dye: Colour) -> Hide:
    """A label, 40 high. Its two ends are kept and its middle is stretched."""
    hide = Hide(-60, -20, 60, 20)
    hide.shape("-44,-18! 44,-18! 58,0! 44,18! -44,18! -58,0!", dye, 1.7)
    piping = BARK if dye in (RAW, OCHRE) else OCHRE
    hide.line(
        "-42.5,-14.5! 42.5,-14.5! 53.5,0! 42.5,14.5! -42.5,14.5! -53.5,0! -42.5,-14.5!", 0.8, piping
    )
    for x in (-46, 46):
        hide.dot(x, 0, 2.2, CUT, 0.6)
    return hide


def border(dye: Colour) -> Piece:
    """A panel's edge, whose pattern repeats every 24."""
    hide = Hide(0, -10, 264, 10)
    hide.fill(box(-4, -8, 268, 8), mix(dye, INK, 0.1), 1.6)
    for x in range(0, 265, 24):
        hide.flower(x, 0, 5.5, RAW, OCHRE, 4, 0)
        hide.stroke(spiral(x + 12, 0, 5, 200, 1.3), 0.6, 1.8, 1, dye=RAW)
    return Piece(hide.bake(), hide.bounds)


def rosette() -> Hide:
    hide = Hide(-24, -24, 24, 24)
    for angle in range(0, 360, 45):
        hide.fill(place(PETAL, 0, 0, angle, 22), JADE, 1.1)
    hide.dot(0, 0, 15, OCHRE, 1.2)
    hide.flower(0, 0, 13, VERMILION, petals=8)
    return hide


def flourish() -> Hide:
    """A cloud that trails to the right of a heading."""
    hide = Hide(-44, -34, 100, 26)
    hide.cloud(0, 0, 25, OCHRE, edge=1.5)
    return hide


def parchment() -> Piece:
    """Undyed hide, scraped thin: a panel's face."""
    size = 192, 128
    middle = Image.radial_gradient("L").resize(size)
    pale, dark = Image.new("RGB", size, (255, 248, 222)), Image.new("RGB", size, (246, 214, 156))
    skin = Image.composite(dark, pale, middle.point(lambda level: level * level // 255))
    skin = ImageChops.multiply(skin, noise(size, (3, 3), 250, 255).convert("RGB"))
    # Enlarged here, smoothly, because the game stretches it with no filtering.
    large = skin.resize((size[0] * 4, size[1] * 4), Image.Resampling.BICUBIC)
    return Piece(large.convert("RGBA"), (0, 0, *size), bleed=16)


def great_lantern() -> Hide:
    hide = Hide(-92, -150, 92, 170)
    hide.line("0,-148 0,-70", 2)
    hide.flower(0, -104, 12, JADE, petals=4)
    for x, length in ((-30, 62), (30, 62), (0, 92)):
        hide.tassel(x, 72, length, OCHRE if x else VERMILION)
    with hide.panel([(x, y * 0.8) for x, y in ring(0, 0, 86)], VERMILION, 2.2):
        hide.snow(13)
        for x in (-72, -46, 46, 72):
            hide.trim(f"{x * 0.45},-68 {x},0 {x * 0.45},68", 6, OCHRE)
        hide.fill(ring(0, 0, 38, lobes=12), OCHRE, 1.4)
        hide.dot(0, 0, 29, CUT, 1.2)
        hide.spray(0, 0, 17, ROSE)
    hide.fringe("-44,-64 44,-64", 15, 11, JADE)
    for y in (-68, 68):
        hide.trim([(-42, y), (42, y)], 13, OCHRE)
    return hide


def title() -> Hide:
    """The game's name, cut from one hide: pierced vermilion letters in an ochre rim."""
    hide = Hide(-400, -60, 400, 56)
    font = ImageFont.truetype(FONT, 104 * hide.fine)
    (place_of_text,) = hide.pixels([(0, 33)])

    def letters(swell: float) -> Image.Image:
        mask = Image.new("L", hide.image.size)
        width = round(swell * hide.fine)
        ImageDraw.Draw(mask).text(
            place_of_text, "LANTERN DUEL", 255, font, "ms", stroke_width=width
        )
        return mask

    for swell, dye in ((10, INK), (8.6, OCHRE), (6.4, INK), (2, OCHRE), (0.6, VERMILION)):
        hide.image.paste(rgba(dye), mask=letters(swell))
    lace = Hide(*hide.bounds)
    lace.fill(box(*hide.bounds), VERMILION)
    for x, y, _ in lace.grid(7, 6):
        lace.dot(x, y, 1.1, CUT)
    heart = letters(0).filter(ImageFilter.BoxBlur(8)).point(lambda level: 255 * (level > 250))
    hide.image.paste(lace.image, mask=heart)
    return hide


def _plain(hide: Hide) -> Piece:
    """White and unmottled, to be tinted."""
    cover = hide.image.getchannel("A").reduce(hide.fine // 2)
    return Piece(Image.merge("RGBA", [cover] * 4), hide.bounds)


def pointer() -> Piece:
    hide = Hide(-12, -12, 12, 12)
    hide.fill([polar(0, 0, 10, 0), polar(0, 0, 10, 125), (-2, 0), polar(0, 0, 10, 235)], _WHITE)
    return _plain(hide)


def pieces() -> dict[str, Piece]:
    hides = {f"tag_{name}": tag(dye) for name, dye in _TAG_DYES.items()} | {
        "rosette": rosette(),
        "flourish": flourish(),
        "great_lantern": great_lantern(),
        "title": title(),
    }
    dyes = {"vermilion": VERMILION, "indigo": INDIGO, "jade": mix(JADE, INK, 0.2)}
    borders = {f"border_{name}": border(dye) for name, dye in dyes.items()}
    lit_hides = {name: lit(hide) for name, hide in hides.items()}
    return lit_hides | borders | {"pointer": pointer()}
