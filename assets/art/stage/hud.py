"""The parts of the HUD. The left-hand ones are cut; the right-hand ones are their mirror images."""

from assets.art.dyes import BARK, CUT, INDIGO, INK, JADE, OCHRE, RAW, VERMILION, Colour, mix
from assets.art.hide import Hide
from assets.art.outlines import PETAL, box, place, polar, ring
from assets.art.stage.packing import Piece, lit

HEALTH = 410, 28
METER = 170, 14


def bar_case(length: int, height: int) -> Hide:
    """It is dark, so that what is in it is the brightest part, even against the cloth."""
    half = height // 2 + 5
    hide = Hide(-12, -half - 3, length + 20, half + 3)
    rim = f"-8,{-half}! {length + 4},{-half}! {length + 16},0! {length + 4},{half}! -8,{half}!"
    hide.fill(rim, INK, 1.6)
    for x in range(-2, length + 4, 6):
        for y in (2.2 - half, half - 2.2):
            hide.dot(x, y, 0.9, BARK)
    hide.fill(box(0, -height / 2, length, height / 2), mix(INK, INDIGO, 0.16))
    hide.dot(length + 8, 0, 2.4, OCHRE)
    return hide


def bar_fill(length: int, height: int, dye: Colour) -> Piece:
    """Plain light, as no frame or costume is, with a notch at each quarter."""
    half = height // 2
    hide = Hide(0, -half, length, half)
    hide.fill(box(0, -half, length, half), dye)
    hide.fill(box(0, -half, length, -half * 0.1), mix(dye, (255, 255, 255), 0.55))
    for quarter in (1, 2, 3):
        x = length * quarter / 4
        hide.fill([(x - 3.5, half), (x, half * 0.35), (x + 3.5, half)], INK)
    return Piece(hide.bake(), hide.bounds)


def medallion(dye: Colour) -> Hide:
    hide = Hide(-52, -52, 52, 52)
    hide.fill(ring(0, 0, 50, lobes=16, depth=0.1), dye, 1.6)
    for lobe in range(16):
        hide.dot(*polar(0, 0, 44.5, (lobe + 0.5) * 22.5), 1.9)
    hide.dot(0, 0, 40, CUT, 1.4)
    return hide


def timer() -> Hide:
    hide = Hide(-52, -52, 52, 52)
    for angle in range(0, 360, 30):
        hide.fill(
            place(PETAL, *polar(0, 0, 14, angle), angle, 35), JADE if angle % 60 else OCHRE, 1.2
        )
        hide.dot(*polar(0, 0, 43, angle), 2)
    hide.dot(0, 0, 38, OCHRE, 1.4)
    for angle in range(0, 360, 12):
        hide.dot(*polar(0, 0, 35, angle), 1.1)
    hide.shape(ring(0, 0, 32), mix(VERMILION, INK, 0.3), 1.2)
    return hide


def round_lantern(won: bool) -> Hide:
    hide = Hide(-16, -24, 16, 40)
    hide.line("0,-22 0,-10", 1)
    if won:
        hide.tassel(0, 11, 24)
    paper = [(x, y * 0.85) for x, y in ring(0, 0, 13.5)]
    with hide.panel(paper, VERMILION if won else CUT, 1.4):
        for x in (-9, -3.2, 3.2, 9):
            rib = f"{x * 0.4},-11 {x},0 {x * 0.4},11"
            hide.stroke(rib, 0.4, 2.2 if won else 0.9, 0.4, dye=(255, 226, 120) if won else BARK)
    for y in (-11.5, 11.5):
        hide.fill(box(-5.5, y - 2, 5.5, y + 2), OCHRE, 1)
    return hide


def battery() -> Hide:
    hide = Hide(-18, -11, 20, 11)
    hide.fill(box(14, -3.5, 18, 3.5), RAW, 1)
    hide.fill(box(-15, -8, 14, 8), RAW, 1.6)
    hide.fill(box(-12, -5, -6, 5), VERMILION)
    return hide


def pieces() -> dict[str, Piece]:
    hides = {
        "health_case": bar_case(*HEALTH),
        "meter_case": bar_case(*METER),
        "medallion_vermilion": medallion(VERMILION),
        "medallion_indigo": medallion(INDIGO),
        "medallion_ochre": medallion(OCHRE),
        "timer": timer(),
        "round_won": round_lantern(True),
        "round_open": round_lantern(False),
        "battery": battery(),
    }
    return {name: lit(hide) for name, hide in hides.items()} | {
        "health": bar_fill(*HEALTH, (255, 232, 96)),
        "meter": bar_fill(*METER, (70, 214, 190)),
    }
