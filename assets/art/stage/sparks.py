"""The marks that blows leave. Each kind has its own shape, so colour is never the only clue."""

from PIL import Image

from assets.art.dyes import CUT, INDIGO, JADE, OCHRE, RAW, ROSE, SKY, VERMILION, Colour
from assets.art.hide import Hide
from assets.art.outlines import FLAME, PETAL, SEED, curve, place, polar, ring, spiral
from assets.art.stage.packing import Piece, lit

_SLIT = [(x, y * 0.6) for x, y in SEED]


def blossom() -> Hide:
    """A light blow."""
    hide = Hide(-56, -56, 56, 56)
    for angle in range(-54, 306, 72):
        hide.fill(place(_SLIT, 0, 0, angle, 53), OCHRE, 1)
    hide.flower(0, 0, 38, ROSE, VERMILION, 5, 1.3)
    return hide


def peony() -> Hide:
    """A heavy blow."""
    hide = Hide(-76, -76, 76, 76)
    curl = curve("26,0 44,-3 60,2 66,13 59,20 52,15 56,10", closed=False)
    for angle in range(0, 360, 45):
        hide.stroke(place(curl, 0, 0, angle), 2, 6, 4, 1.5, dye=OCHRE, edge=0.8)
    for angle in range(22, 382, 45):
        hide.fill(place(PETAL, *polar(0, 0, 12, angle), angle, 38), VERMILION, 1.1)
        for turn in (-17, 0, 17):
            hide.fill(place(_SLIT, *polar(0, 0, 25, angle + turn / 2), angle + turn, 19), CUT)
    hide.fill(ring(0, 0, 23, lobes=12, depth=0.2), OCHRE, 1)
    hide.flower(0, 0, 19, CUT, CUT, 8, 0.7)
    return hide


def thunder() -> Hide:
    """A counter hit."""
    hide = Hide(-92, -92, 92, 92)
    for reach, turn, dye in ((88, 0, VERMILION), (62, 22.5, OCHRE)):
        star = [
            polar(0, 0, reach * (0.42 if point % 2 else 1), turn + point * 22.5)
            for point in range(16)
        ]
        hide.fill(star, dye, 1.5)
    for angle in range(0, 360, 45):
        hide.fill(place(_SLIT, *polar(0, 0, 40, angle), angle, 32), CUT)
    hide.wheel(0, 0, 24, INDIGO)
    return hide


def whirl() -> Hide:
    """A throw."""
    hide = Hide(-80, -80, 80, 80)
    for angle in range(0, 360, 40):
        root = polar(0, 0, 26, angle)
        hide.fill(place(FLAME, *root, angle + 50, 60), JADE if angle % 120 else OCHRE, 1.2)
        hide.fill(place(FLAME, *polar(*root, 18, angle + 50), angle + 50, 26), CUT)
    hide.dot(0, 0, 29, JADE, 1.3)
    hide.stroke(spiral(0, 0, 23, 0, 2), 1, 5, 3, dye=CUT)
    return hide


def petal(dye: Colour) -> Hide:
    hide = Hide(-12, -8, 12, 8)
    hide.fill(place(PETAL, -10, 0, 0, 20), dye, 0.9)
    hide.fill(place(SEED, -4, 0, 0, 10), CUT)
    return hide


def halo() -> Piece:
    """The wheel of flame behind a super."""
    hide = Hide(-290, -290, 290, 290)
    for angle in range(0, 360, 15):
        length, dye = (104, VERMILION) if angle % 30 else (76, OCHRE)
        root = polar(0, 0, 186, angle)
        hide.fill(place(FLAME, *root, angle + 16, length), dye, 1.8)
        slit = polar(*root, length * 0.25, angle + 16)
        hide.fill(place(FLAME, *slit, angle + 16, length * 0.45), CUT)
    hide.dot(0, 0, 198, OCHRE, 2)
    for angle in range(0, 360, 6):
        hide.dot(*polar(0, 0, 187, angle), 4.5)
    hide.dot(0, 0, 176, CUT, 2)
    return Piece(hide.bake(), hide.bounds)


def glow() -> Piece:
    """White light that fades to nothing."""
    fade = Image.radial_gradient("L").resize((96, 96))
    light = fade.point(lambda level: round(255 * min(1, max(0, (172 - level) / 70)) ** 1.5))
    return Piece(Image.merge("RGBA", [light] * 4), (-50, -50, 50, 50))


def dust() -> Hide:
    """What a fall raises. It rolls to the right."""
    hide = Hide(-96, -30, 46, 26)
    hide.cloud(0, 0, 24, RAW, -1, 1.3)
    return hide


def pieces() -> dict[str, Piece]:
    hides = {
        "blossom": blossom(),
        "peony": peony(),
        "thunder": thunder(),
        "whirl": whirl(),
        "dust": dust(),
        "petal_vermilion": petal(VERMILION),
        "petal_ochre": petal(OCHRE),
        "petal_rose": petal(ROSE),
        "petal_jade": petal(JADE),
        "petal_sky": petal(SKY),
    }
    return {name: lit(hide) for name, hide in hides.items()} | {
        "halo": halo(),
        "glow": glow(),
    }
