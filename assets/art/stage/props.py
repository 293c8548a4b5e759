"""What the fighters use, and what flies between them. Props stand on 0,0 and face right."""

from assets.art.dyes import (
    BARK,
    CELADON,
    CUT,
    INDIGO,
    INK,
    JADE,
    OCHRE,
    RAW,
    ROSE,
    VERMILION,
    Colour,
    mix,
)
from assets.art.hide import Hide
from assets.art.outlines import FLAME, PETAL, SEED, along, box, place, polar, ring, spiral
from assets.art.stage.packing import Piece, backed, lit


def staff() -> Hide:
    """It lies along x, with its pivot in the middle."""
    hide = Hide(-156, -14, 156, 14)
    with hide.panel(box(-148, -5, 148, 5), VERMILION, 1.4):
        for x in range(-104, 104, 11):
            hide.line([(x, -6), (x + 7, 6)], 2, CUT)
    for start in (-150, 110):
        hide.trim([(start, 0), (start + 40, 0)], 13, OCHRE)
        for end in (start, start + 40):
            hide.fill(box(end - 2.5, -9, end + 2.5, 9), JADE, 1.1)
    return hide


def stool() -> Hide:
    hide = Hide(-34, -40, 34, 4)
    stand = (
        "-27,-35! 27,-35! 22,-26! 27,-14 22,-5 29,0! 17,0! 17,-14 9,-21 0,-17! -9,-21 -17,-14 "
        "-17,0! -29,0! -22,-5 -27,-14 -22,-26!"
    )
    with hide.panel(stand, mix(BARK, VERMILION, 0.4), 1.3):
        hide.trim("-30,-31 30,-31", 7, OCHRE)
    return hide


def peach() -> Hide:
    """It is cut where it rests on its stool."""
    hide = Hide(-42, -96, 42, -32)
    with hide.panel("5,-91! -10,-80 -23,-65 -20,-45 0,-38 20,-45 24,-64 14,-79", RAW):
        for blush in range(14):
            hide.dot(5, -88, 46 - blush * 2.6, mix((255, 214, 150), (240, 70, 70), blush / 13))
        hide.stroke("4,-86 -7,-68 -3,-44", 0, 3, 0, dye=CUT, edge=0.6)
        hide.flower(10, -60, 7, CUT, petals=5, edge=0.5)
    for angle in (-168, -14):
        hide.fill(place(SEED, 0, -40, angle, 38), JADE, 1.2)
        hide.stroke([polar(0, -40, reach, angle) for reach in (6, 19, 32)], 0, 2.4, 0, dye=CUT)
    return hide


def carriage() -> Hide:
    """The barrel's pivot is 120 above 0,0."""
    hide = Hide(-150, -146, 84, 4)
    with hide.panel("-20,-132 22,-132 48,-50! -40,-40 -100,-6 -140,-4! -142,-26! -96,-40", BARK):
        hide.cloud(-62, -54, 11, OCHRE, -1)
        hide.trim("-142,-10 -100,-12 -40,-46", 9, OCHRE)
    hide.wheel(0, -120, 19, VERMILION)
    hide.dot(16, -54, 54, INDIGO, 2.2)
    for angle in range(0, 360, 15):
        hide.dot(*polar(16, -54, 47, angle), 2.6)
    hide.wheel(16, -54, 40)
    hide.flower(16, -54, 13, VERMILION)
    return hide


def barrel() -> Hide:
    """A dragon, whose mouth is the muzzle."""
    hide = Hide(-140, -84, 176, 50)
    hide.line("-96,0 -116,-12 -110,-34 -122,-50", 2.4)
    hide.flower(-122, -52, 13, OCHRE, VERMILION)
    for x in range(-62, 60, 20):
        hide.fill(place(FLAME, x, -26, -132, 40), OCHRE, 1.2)
    with hide.panel("-100,0 -78,-34 76,-28! 76,28! -78,34", VERMILION, 2.2):
        hide.scales(14, VERMILION, ROSE, VERMILION)
        for x in (-66, 46):
            hide.trim([(x, -38), (x, 38)], 13, OCHRE)
    hide.stroke("92,-36 72,-62 36,-74", 13, 9, 1, dye=OCHRE, edge=1.5)
    for angle in (120, 150, 180, 210):
        hide.fill(place(FLAME, *polar(84, 0, 18, angle), angle, 36), CELADON, 1.2)
    hide.fill("112,-2! 124,14! 130,-6! 142,8! 146,-12! 156,0! 158,-20!", RAW, 1.2)
    head = (
        "62,-33 97,-46 123,-35 150,-42 167,-57! 171,-29 145,-15 108,0! 140,18 163,20! 145,40 "
        "101,40 62,33 56,0"
    )
    with hide.panel(head, JADE, 2.2):
        hide.stroke(spiral(84, 12, 15, 0, 1.4), 1.2, 4.4, 2.4, dye=CUT)
        hide.stroke(spiral(155, -33, 6, 0, 1.2), 1, 2.4, dye=CUT)
        hide.trim("104,34 130,34 156,26", 8, OCHRE)
    hide.stroke("86,-32 102,-37 120,-28", 1, 5, 1, dye=VERMILION, edge=1)
    hide.dot(103, -23, 9, CUT, 1.6)
    hide.dot(106, -23, 4, INK)
    return hide


def gate() -> Hide:
    """A moon gate that a fighter can walk through."""
    hide = Hide(-236, -526, 236, 6, 2)
    with hide.panel(box(-196, -440, 196, 0), mix(ROSE, RAW, 0.55), 2.5):
        for x in (-160, 160):
            for y in (-384, -52):
                hide.cloud(x, y, 15, OCHRE, -1 if x > 0 else 1)
        hide.trim("-196,-10 196,-10", 20, JADE)
        hide.trim("-196,-429 196,-429", 20, OCHRE)
        hide.dot(0, -204, 188, VERMILION, 2.5)
        for angle in range(0, 360, 10):
            curl = spiral(*polar(0, -204, 175, angle), 9, angle, 1.2)
            hide.stroke(curl, 1.5, 3.4, 2, dye=CUT)
        hide.dot(0, -204, 162, CUT, 2.5)
    hide.fringe("-200,-446 200,-446", 18, 20, OCHRE)
    roof = (
        "-230,-488! -198,-472 -164,-480 -142,-502! 142,-502! 164,-480 198,-472 230,-488! "
        "202,-444! -202,-444!"
    )
    with hide.panel(roof, JADE, 2.5):
        for x in range(-192, 193, 16):
            hide.stroke(f"{x * 0.8},-496 {x * 0.88},-472 {x},-450", 1.5, 4.5, dye=CUT)
    ridge = "-164,-520 -142,-505 0,-503 142,-505 164,-520"
    hide.stroke(ridge, 1, 12, 11, 12, 1, dye=VERMILION, edge=1.6)
    return hide


def fireball(heart: Colour, flame: Colour) -> Hide:
    """A flaming pearl."""
    hide = Hide(-140, -66, 54, 66)
    tongues = (-30, 205, 76), (30, 158, 76), (-18, 190, 106), (18, 172, 106), (0, 181, 128)
    for index, (y, angle, length) in enumerate(tongues):
        flip = 1 if y > 0 else -1
        hide.fill(place(FLAME, 0, y, angle, length, flip), flame if index < 4 else OCHRE, 1.4)
        slit = place(FLAME, *polar(0, y, length * 0.38, angle), angle, length * 0.4, flip)
        hide.fill(slit, CUT)
    hide.fill(ring(0, 0, 46, lobes=14), OCHRE, 1.7)
    for angle in range(0, 360, 20):
        hide.dot(*polar(0, 0, 36, angle), 2.3)
    hide.dot(0, 0, 30, heart, 1.5)
    hide.stroke(spiral(0, 0, 24, 0, 2.2), 1, 5.5, 3, dye=CUT)
    return hide


def phoenix() -> Hide:
    """The projectile of a super."""
    hide = Hide(-250, -128, 112, 116)
    tails = (
        "-20,0 -90,-30 -150,-22 -214,-56",
        "-20,8 -90,44 -150,38 -208,70",
        "-20,4 -100,10 -160,-2 -226,8",
    )
    for tail, dye in zip(tails, (JADE, JADE, VERMILION), strict=True):
        barbs = list(along(tail, 15))
        for x, y, heading in barbs:
            for side in (-1, 1):
                hide.fill(place(FLAME, x, y, heading + side * 34, 30, side), OCHRE, 1)
        hide.trim(tail, 9, dye)
        hide.flower(*barbs[-1][:2], 17, dye, petals=8)
    for side, reach in ((1, 104), (-1, 124)):
        for feather in range(6):
            angle, length = side * (152 - feather * 13), reach * (0.7 + feather * 0.06)
            quill = [(x, y * 0.6) for x, y in SEED]
            hide.fill(place(quill, 14, 0, angle, length), (VERMILION, ROSE)[feather % 2], 1.3)
            slit = place(quill, *polar(14, 0, length * 0.5, angle), angle, length * 0.36)
            hide.fill(slit, CUT)
        hide.fill([*ring(14, 0, 48, side * 70, side * 170, 22), (14, 0)], JADE, 1.3)
    with hide.panel("-44,4! -6,-20 36,-14 56,-34 74,-38 84,-24 70,-12 52,14 10,26", OCHRE, 1.8):
        hide.scales(10, OCHRE)
        hide.dot(72, -26, 17, VERMILION, 1)
    hide.fill("82,-31! 106,-20! 80,-19!", OCHRE, 1.3)
    for angle in (-100, -130, -160):
        hide.fill(place(PETAL, 66, -37, angle, 26), JADE, 1)
    hide.dot(74, -28, 3.6, CUT, 1.2)
    return hide


def firework() -> Hide:
    hide = Hide(-104, -34, 54, 34)
    for angle, length in ((200, 56), (160, 56), (180, 74)):
        hide.fill(place(FLAME, -24, 0, angle, length), OCHRE, 1.2)
    with hide.panel(box(-32, -15, 20, 15), VERMILION):
        hide.flower(-4, 0, 11, CUT, OCHRE, edge=0)
        hide.trim("-27,-16 -27,16", 8, OCHRE)
    hide.shape("18,-21! 50,0! 18,21!", JADE)
    hide.fill(place(SEED, 23, 0, 0, 17), CUT)
    return hide


def distant_gate() -> Piece:
    return backed(gate(), 1.0, 0.66)


def pieces() -> dict[str, Piece]:
    hides = {
        "staff": staff(),
        "stool": stool(),
        "peach": peach(),
        "carriage": carriage(),
        "barrel": barrel(),
        "fireball_vermilion": fireball(VERMILION, VERMILION),
        "fireball_indigo": fireball(INDIGO, JADE),
        "phoenix": phoenix(),
        "firework": firework(),
    }
    return {name: lit(hide) for name, hide in hides.items()}
