"""The river's scenery: a bridge, boats and willows under the moon, and lanterns afloat."""

import random

from assets.art.dyes import BARK, CELADON, CUT, INDIGO, JADE, OCHRE, RAW, ROSE, SKY, mix
from assets.art.hide import Hide
from assets.art.outlines import PETAL, SEED, along, box, place, ring, swell
from assets.art.stage.packing import Piece, distant, glowing
from assets.art.stage.scenery import cloud, fade_into_mist, hills

_NIGHT = (36, 70, 130)
_WILLOW = (20, 116, 112)


def moon() -> Hide:
    hide = Hide(-84, -84, 84, 84, 2)
    hide.dot(0, 0, 66, (255, 226, 130))
    for x, y, radius in ((-22, -20, 15), (20, 8, 20), (-14, 30, 9), (22, -34, 7)):
        hide.dot(x, y, radius, (150, 128, 84))
    return hide


def bridge() -> Hide:
    """A humped stone bridge of three arches."""
    hide = Hide(-400, -232, 400, 8, 2)
    deck = "-390,-14 -260,-70 -130,-150 0,-176 130,-150 260,-70 390,-14"
    rail = [(x, y - 28) for x, y, _ in along(deck, 4)]
    hide.stroke(rail, 6, dye=_NIGHT)
    for x, y, _ in along(deck, 36):
        hide.stroke([(x, y + 4), (x, y - 36)], 6, dye=_NIGHT)
        hide.dot(x, y - 39, 5, _NIGHT)
    wall = [(-390, 0), *((x, y) for x, y, _ in along(deck, 4)), (390, 0)]
    with hide.panel(wall, mix(INDIGO, SKY, 0.3)):
        for x, y, _ in hide.grid(34, 17):
            hide.line([(x - 17, y), (x + 17, y), (x + 17, y - 17)], 1.8, CUT)
    for x, radius in ((0, 122), (-212, 56), (212, 56)):
        hide.stroke(ring(x, 4, radius + 7, 180, 360), 15, dye=_NIGHT, edge=1)
        hide.fill(ring(x, 4, radius), CUT)
    hide.trim(deck, 12, _NIGHT)
    fade_into_mist(hide, 40)
    return hide


def willow() -> Hide:
    hide, chance = Hide(-130, -520, 370, 8, 2), random.Random(3)
    boughs = "20,-330 90,-440 190,-474 310,-430", "10,-340 -10,-440 -100,-470"
    for bough in (*boughs, "10,-280 90,-360 200,-366"):
        hide.stroke(bough, 20, 10, 3, dye=_NIGHT, edge=1.4)
    trunk = swell("-20,0 10,-100 -14,-210 16,-330 40,-400", 70, 46, 38, 26, 8)
    with hide.panel(trunk, mix(_NIGHT, BARK, 0.3), 2):
        for x, y, _ in hide.grid(13, 34):
            hide.stroke([(x, y), (x + 2, y + 12), (x, y + 24)], 0, 2.6, 0, dye=CUT)
    for bough in boughs:
        for x, y, _ in list(along(bough, 25))[2:]:
            length, lean = chance.uniform(150, 290) - max(0, x - 150) / 2, x / 10
            strand = f"{x},{y} {x + lean},{y + length * 0.3} {x + lean * 0.7},{y + length}"
            hide.line(strand, 1.6, _WILLOW)
            green = mix(_WILLOW, JADE, chance.random())
            for count, (leaf_x, leaf_y, _) in enumerate(along(strand, 10)):
                hide.fill(place(SEED, leaf_x, leaf_y, 62 + count % 2 * 56, 19), green)
    fade_into_mist(hide, 200)
    return hide


def boat() -> Hide:
    """A sampan with a ribbed sail and a woven roof."""
    hide = Hide(-124, -204, 124, 16, 2)
    with hide.panel("-12,-186! 36,-168 66,-110 74,-44! -34,-44! -30,-120", mix(BARK, ROSE, 0.4)):
        for rib in range(6):
            hide.line([(-40, -58 - rib * 19), (80, -60 - rib * 24)], 2.4, CUT)
    hide.stroke("-8,-10 -8,-198", 5, 3, dye=_NIGHT)
    with hide.panel("-86,-14! -80,-42 -56,-48 -32,-42 -26,-14!", _WILLOW):
        hide.coins(12)
    with hide.panel("-116,-36! -60,-18 50,-18 116,-42! 76,2 0,8 -80,2", _NIGHT):
        hide.trim("-100,-22 -56,-8 50,-8 100,-26", 8, OCHRE)
    return hide


def lantern() -> Hide:
    """A candle in a paper lotus, with its light on the water."""
    hide = Hide(-40, -48, 40, 36, 2)
    for row, half in enumerate((26, 18, 9)):
        y = 9 + row * 8
        hide.stroke([(-half, y), (0, y), (half, y)], 0, 4, 0, dye=(255, 130, 50))
    hide.fill("0,-40! 12,-20 0,-4 -12,-20", (255, 170, 50))
    for angle in (186, 354, 212, 328, 242, 298):
        hide.fill(place(PETAL, 0, 2, angle, 30), (255, 104, 56), 0.6)
    return hide


def reeds() -> Hide:
    hide, chance = Hide(-110, -230, 110, 8, 2), random.Random(8)
    for x in range(-50, 51, 14):
        top, tip = -chance.uniform(110, 190), x * 1.5 + chance.uniform(-12, 12)
        hide.stroke(f"{x},0 {x * 1.1},{top / 2} {tip},{top}", 5, 3, 1, dye=_WILLOW)
        hide.fill(place(SEED, tip, top + 4, 270 + x / 3, 34), _NIGHT)
        hide.stroke(f"{x},-10 {x * 1.3},{top / 3} {x * 1.9},{top / 2}", 1, 7, 0, dye=JADE)
    fade_into_mist(hide, 50)
    return hide


def ripples() -> Hide:
    hide, chance = Hide(-330, -64, 330, 8, 2), random.Random(1)
    for row in range(5):
        for x in range(-290 + row % 2 * 70, 200, 140):
            left, y = x + chance.uniform(-24, 24), -54 + row * 13
            wave = [(0, 0), (24, -4), (48, 0), (72, -4), (96, 0)]
            line = " ".join(f"{left + across},{y + down}" for across, down in wave)
            hide.stroke(line, 0, 3 + row * 0.6, 0, dye=INDIGO)
    return hide


def jetty() -> Hide:
    """The ground: a length of 400 that repeats."""
    hide = Hide(-20, -10, 420, 70, 2)
    hide.fill(box(-20, 14, 420, 70), mix(INDIGO, JADE, 0.45))
    for x, y, _ in hide.grid(40, 10):
        if y > 20:
            hide.stroke(ring(x, y - 10, 14, 40, 140), 0, 2.6, 0, dye=CUT)
    for x in range(0, 401, 100):
        hide.fill(box(x - 7, 10, x + 7, 70), BARK, 1.2)
    for x in range(-50, 450, 50):
        hide.fill(box(x + 1, -3, x + 49, 15), mix(BARK, RAW, 0.25), 1.3)
        hide.stroke([(x + 12, 6), (x + 25, 5), (x + 38, 7)], 0, 2.4, 0, dye=CUT)
    return hide


def pieces() -> dict[str, Piece]:
    return {
        "full_moon": glowing(moon(), 1.8, 0.55, 0.2),
        "night_cloud": distant(cloud(mix(INDIGO, SKY, 0.3)), 1.6, 0.34),
        "far_bank": distant(hills(3, 170, mix(INDIGO, CELADON, 0.25)), 2.6, 0.4, detail=1),
        "bridge": distant(bridge(), 1.6, 0.3, detail=1),
        "boat": distant(boat(), 1.3, 0.48),
        "ripples": distant(ripples(), 1.2, 0.3, detail=1),
        "floating_lantern": glowing(lantern(), 1.0, 1.0, 0.4),
        "willow": distant(willow(), 1.4, 0.5, detail=1),
        "reeds": distant(reeds(), 1.4, 0.44, detail=1),
        "jetty": distant(jetty(), 0.7, 0.78),
    }
