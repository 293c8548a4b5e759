"""The courtyard's scenery: broad pale shapes, so that the fighters' lace leads."""

import random

from PIL import Image

from assets.art.dyes import (
    BARK,
    CELADON,
    CUT,
    INDIGO,
    JADE,
    OCHRE,
    ROSE,
    SKY,
    VERMILION,
    Colour,
    mix,
)
from assets.art.hide import Hide
from assets.art.outlines import SEED, along, box, curve, place, polar, ring, swell
from assets.art.stage.packing import Piece, distant

_PEAK = curve("-1.3,0! -.7,-.3 -.5,-.62 -.28,-.72 0,-1 .3,-.82 .46,-.5 .7,-.36 1.3,0!")


def fade_into_mist(hide: Hide, depth: int, clear: int = 0) -> None:
    """Fade a piece out over `depth` units, down to the `clear` units at its foot."""
    width, height = hide.image.size
    mist = Image.linear_gradient("L").resize((width, depth * hide.fine))
    foot = height - clear * hide.fine
    hide.image.paste((0, 0, 0, 0), (0, foot - mist.height), mist)
    hide.image.paste((0, 0, 0, 0), (0, foot, width, height))


def hills(seed: int, height: int, dye: Colour) -> Hide:
    """A range that rises to the right and stands in mist."""
    hide, chance = Hide(0, -height - 8, 620, 0, 2), random.Random(seed)
    for x in range(120, 520, 66):
        top, width = height * chance.uniform(0.65, 1) * (0.3 + x / 650), chance.uniform(62, 88)
        hide.fill([(x + across * width, down * top) for across, down in _PEAK], dye)
    # Its foot is lost altogether, which leaves less to draw.
    mist = Image.linear_gradient("L").point(lambda depth: 255 * min(1, depth / 204) ** 1.9)
    hide.image.paste((0, 0, 0, 0), mask=mist.resize(hide.image.size))
    return hide


def pine() -> Hide:
    hide, chance = Hide(-110, -500, 360, 8, 2), random.Random(2)
    hide.stroke("30,-350 90,-372 150,-356 220,-384 300,-376", 17, 11, 3, dye=BARK, edge=1.6)
    hide.stroke("40,-400 0,-430 -50,-426", 12, 4, dye=BARK, edge=1.6)
    hide.stroke("150,-358 180,-326 226,-318", 8, 3, dye=BARK, edge=1.6)
    trunk = swell("-40,0 -22,-110 -34,-220 14,-318 26,-370 60,-420 130,-446", 62, 44, 32, 22, 7)
    with hide.panel(trunk, BARK, 2):
        for x, y, _ in hide.grid(15, 15):
            hide.stroke(ring(x, y, 4.5, 20, 200), 0, 2.6, 0, dye=CUT)
    crowns = (-34, -430, 3), (118, -450, 4), (100, -380, 2), (262, -388, 4), (222, -320, 3)
    for middle, base, count in crowns:
        for row in (1, 0):
            for tuft in range(count - row):
                x = middle + (tuft - (count - row - 1) / 2) * 33
                y = base - row * 17 + chance.uniform(-4, 4)
                green = mix(JADE, CELADON, chance.random() * 0.5)
                hide.fill([*ring(x, y, 24, 170, 370, 26, 0.12), (x, y + 6)], green, 1.3)
                for angle in range(186, 360, 21):
                    needle = [polar(x, y + 2, radius, angle) for radius in (5, 15, 21)]
                    hide.stroke(needle, 0.4, 2.4, 0.6, dye=CUT)
    fade_into_mist(hide, 320)
    return hide


def pagoda() -> Hide:
    hide = Hide(-90, -330, 90, 8, 2)
    for storey in range(5):
        half, y = 46 - storey * 6.5, -storey * 52
        with hide.panel(box(-half, y - 40, half, y), mix(VERMILION, ROSE, 0.4)):
            for x in (-half * 0.6, 0, half * 0.6):
                hide.fill(place("-5,0! -5,-12 0,-19! 5,-12 5,0!", x, y - 11), CUT, 1)
            hide.trim([(-half, y - 5), (half, y - 5)], 8, OCHRE)
        eaves = (
            f"{-half - 32},-50! {-half - 8},-43 {-half + 12},-55! {half - 12},-55! "
            f"{half + 8},-43 {half + 32},-50! {half + 14},-34! {-half - 14},-34!"
        )
        with hide.panel(place(eaves, 0, y), INDIGO):
            for x in range(-70, 71, 8):
                hide.line([(x * 0.8, y - 52), (x, y - 37)], 1.5, CUT)
        for side in (-1, 1):
            hide.tassel(side * (half + 28), y - 47, 19, OCHRE)
    hide.stroke("0,-262 0,-322", 5, 1)
    for bead in range(4):
        hide.dot(0, -270 - bead * 11, 8 - bead * 1.5, OCHRE, 1.2)
    fade_into_mist(hide, 90)
    return hide


def bamboo() -> Hide:
    hide, chance = Hide(-150, -480, 110, 8, 2), random.Random(6)
    for stem in ("0,0 -4,-220 -40,-430", "30,0 36,-180 30,-350", "-26,0 -44,-150 -84,-290"):
        hide.stroke(stem, 10, 8, 2, dye=JADE, edge=1)
        for x, y, heading in along(stem, 52):
            hide.line([polar(x, y, 6, heading - 90), polar(x, y, 6, heading + 90)], 2.5, CUT)
            droop = chance.choice((20, 160))
            for fan in (-30, 0, 32) if y < -150 else ():
                leaf = [(along_leaf, across * 0.55) for along_leaf, across in SEED]
                hide.fill(place(leaf, x, y, droop + fan, chance.uniform(40, 58)), JADE, 0.8)
    return hide


def cloud(dye: Colour) -> Hide:
    hide = Hide(-48, -34, 100, 30, 2)
    hide.cloud(0, 0, 24, dye, edge=1.4)
    return hide


def waves() -> Hide:
    """The ground: a length of 400 that repeats."""
    hide = Hide(-20, -10, 420, 70, 2)
    for row in range(7):
        for x in range(row % 2 * 20 - 40, 480, 40):
            hide.dot(x, 16 + row * 10, 21, SKY if row % 2 else CELADON, 1.1)
            for radius in (15.5, 10):
                hide.line(ring(x, 16 + row * 10, radius), 1.8, CUT)
    return hide


def pieces() -> dict[str, Piece]:
    return {
        "far_hills": distant(hills(5, 300, (110, 150, 186)), 2.6, 0.4, detail=1),
        "near_hills": distant(hills(9, 210, (84, 156, 146)), 2.2, 0.42, detail=1),
        "rose_cloud": distant(cloud(ROSE), 1.5, 0.36),
        "sky_cloud": distant(cloud(SKY), 1.8, 0.26),
        "pagoda": distant(pagoda(), 1.6, 0.34),
        "pine": distant(pine(), 1.6, 0.38),
        "bamboo": distant(bamboo(), 1.6, 0.28),
        "waves": distant(waves(), 0.7, 0.74),
    }
