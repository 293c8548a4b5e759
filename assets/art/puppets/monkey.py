"""Monkey: the Monkey King, with a peach-shaped face, a gold circlet and a staff that grows."""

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
    SKY,
    VERMILION,
    Colour,
    mix,
)
from assets.art.hide import Hide
from assets.art.outlines import FLAME, PETAL, SEED, box, place, polar, ring, spiral, swell
from assets.art.puppets.costume import WHITE, Costume, riveted

GOLD = (255, 204, 56)
SPARSE = 0.32  # short cuts, or from a distance the lace pales his dye into the cloth
# His `accent` is his fur.
COSTUMES = (
    Costume(mix(JADE, (0, 150, 70), 0.5), CELADON, VERMILION, ROSE, GOLD, mix(BARK, OCHRE, 0.22)),
    Costume(mix(INDIGO, (140, 50, 210), 0.6), SKY, (30, 120, 236), SKY, GOLD, (220, 128, 24)),
)


def pieces(dye: Costume) -> dict[str, Hide]:
    return {
        "head": head(dye),
        "head_hurt": head(dye, hurt=True, gape=5),
        "head_shout": head(dye, gape=11),
        "torso": torso(dye),
        "arm": riveted(arm(dye)),
        "forearm": riveted(forearm(dye)),
        "hand": riveted(hand(dye)),
        "fist": riveted(fist(dye)),
        "thigh": thigh(dye),
        "shin": riveted(shin(dye)),
        "foot": riveted(foot(dye)),
        "pelt": pelt(dye),
        "tail": tail(dye),
        "cape": cape(dye),
        "ribbon": ribbon(dye),
        "staff": staff(dye),
        "staff_cap": staff_cap(dye),
    }


def _fur(hide: Hide, heading: float, size: float = 11) -> None:
    """Lace of short hairs, cut and inked in turn, that all lie one way."""
    hair = [(x, y * 0.62) for x, y in FLAME]
    for x, y, row in hide.grid(size * 0.8, size * 0.7):
        hide.fill(place(hair, x, y, heading, size), INK if row % 2 else CUT)


def _peach(hide: Hide, x: float, y: float, radius: float, leaves: Colour) -> None:
    """His badge: a peach from the garden of heaven."""
    for angle in (25, 155):
        hide.fill(place(SEED, x, y + radius * 0.8, angle, radius * 1.5), leaves, 0.8)
    fruit = "0,.85! -.7,.8 -1,.1 -.6,-.6 .15,-1.25! .7,-.5 1,.15 .65,.8"
    hide.fill(place(fruit, x, y, 0, radius), ROSE, 1)
    hide.fill(place("-.55,-.55! .15,-1.2! .7,-.4! .1,-.3", x, y, 0, radius), VERMILION)
    hide.fill(place("0,.7! -.4,0 0,-.7! -.18,0", x, y, 0, radius), CUT)


def head(dye: Costume, hurt: bool = False, gape: int = 0) -> Hide:
    hide = Hide(-68, -142, 68, 14)
    hide.shape("-11,-24! 12,-16! 11,5! -11,5!", dye.accent, 1.4)
    for x, y, angle, length in ((-16, -90, -146, 48), (14, -92, -106, 38), (0, -90, -124, 58)):
        tuft = [(across, down * 1.5) for across, down in FLAME]
        hide.fill(place(tuft, x, y, angle, length), dye.accent, 1.8)
        hide.fill(place(FLAME, *polar(x, y, length * 0.3, angle), angle, length * 0.42), CUT)
    skull = (
        "36,-76 22,-97 -4,-102 -30,-91 -42,-66 -42,-44 -52,-26! -38,-28! -42,-10! -27,-16! "
        "-26,1! -13,-9! -6,5! 2,-7! 14,0! 22,-14! 30,-40"
    )
    with hide.panel(skull, dye.accent, 2.3):
        _fur(hide, 130)
        ruff = (
            "20,-84! -6,-76! -1,-69! -14,-60! -7,-55! -16,-42! -8,-40! -16,-24! -5,-26! "
            "-6,-11! 4,-17! 9,-5! 15,-13! 30,-10! 40,-70!"
        )
        hide.fill(ruff, mix(dye.accent, WHITE, 0.72), 1.1)
    _face(hide, dye, hurt, gape)
    _ear(hide, dye)
    _circlet(hide, dye)
    return hide


def _face(hide: Hide, dye: Costume, hurt: bool, gape: int) -> None:
    hide.fill(f"18,-31! 55,-29! 50,{gape - 24}! 30,{gape - 18}", mix(VERMILION, INK, 0.45), 1.2)
    jaw = (
        f"8,-36! 19,-31! 32,{gape * 0.8 - 23} 53,{gape - 25}! 49,{gape - 15} "
        f"34,{gape - 9} 16,{gape / 2 - 15}"
    )
    hide.shape(jaw, WHITE, 1.9)
    for x, length in ((47, 4), (41, 4.5), (34, 9)) if gape else ((36, 9),):
        hide.fill(f"{x - 3},-29! {x},{length - 26}! {x + 3},-29!", WHITE, 1)
    profile = (
        "16,-82 35,-81 43,-69! 39,-58 47,-51 57,-43 60,-33 55,-26! 36,-26 19,-33! 8,-33! "
        "2,-48 3,-70"
    )
    with hide.panel(profile, WHITE, 2):
        # The red of an opera monkey's face is a peach, upside down.
        hide.fill("50,-72! 30,-78 13,-74 7,-60 14,-47 32,-41 52,-41! 56,-50!", VERMILION, 1)
        hide.fill("39,-58! 33,-69 21,-71 12,-66! 17,-54 28,-51", GOLD, 1.2)
        if hurt:
            hide.line("19,-66! 33,-59! 20,-56!", 2.4)
        else:
            hide.fill("36,-58! 29,-66 16,-65! 20,-57 28,-54.5", CUT, 1.5)
            hide.dot(29, -60, 4.2, INK)
            hide.dot(30.4, -61.4, 1.2)
        brow = "43,-74 30,-73 12,-68" if hurt else "43,-65 32,-73 12,-75"
        hide.stroke(brow, 2, 4.6, 0.5)
        hide.stroke(spiral(48, -45, 3.6, -40, 1), 0.8, 2.2, 1.4)
        for x in (43, 49):
            hide.stroke(f"{x},-37 {x + 1.5},-33 {x + 1},-29", 0, 1, 0)
    hide.stroke(
        "56,-26.5 37,-26 22,-31 16,-39" if not hurt else "56,-26.5 34,-29 17,-26", 1, 3, 1.5
    )


def _ear(hide: Hide, dye: Costume) -> None:
    hide.shape("-17,-58 -30,-73 -52,-76 -63,-60 -56,-41 -38,-32 -21,-38", dye.accent, 2.2)
    hide.shape("-23,-55 -33,-67 -49,-69 -56,-59 -51,-46 -37,-39 -26,-43", ROSE, 1.1)
    hide.stroke(spiral(-39, -54, 11.5, 20, 1.4), 0.8, 3.4, 2, dye=CUT)
    hide.line(ring(-40, -26, 8) * 2, 5)
    hide.line(ring(-40, -26, 8) * 2, 2.8, dye.trim)


def _circlet(hide: Hide, dye: Costume) -> None:
    """The band that he cannot take off. Its two ends curl apart over his brow."""
    curls = "26,-86 40,-89 52,-97 53,-108 45,-111 42,-104", "36,-87 33,-98 27,-109 18,-109 19,-102"
    for curl in curls:
        hide.stroke(curl, 8, 7, 6, 4.5, dye=dye.trim, edge=1.5)
    hide.trim("41,-83 16,-87 -14,-86 -39,-77", 10, dye.trim)
    hide.dot(37, -87, 6.5, dye.second, 1.4)
    hide.dot(37, -87, 2)


def torso(dye: Costume) -> Hide:
    hide = Hide(-40, -98, 48, 22)
    body = "-19,9 -19,-16 -29,-44 -30,-70 -12,-87 12,-87 28,-74 32,-48 24,-18 21,9 0,16"
    with hide.panel(body, dye.lead, 2.4):
        hide.snow(12, SPARSE)
        hide.fill(ring(4, -43, 19, lobes=12, depth=0.16), dye.trim, 1.2)
        hide.dot(4, -43, 14, CUT, 0.9)
        _peach(hide, 4, -44, 9.5, JADE)
    with hide.panel("-22,-18! 0,-15 26,-19! 24,4! 0,8 -22,4!", dye.second):
        hide.trim("-24,-16 0,-13 28,-17", 5, dye.trim)
        for x in (-12, 1, 14):
            hide.stroke(spiral(x, -2, 5.5, 180, 1.5), 0.8, 2.2, 1.2, dye=CUT)
    hide.fringe("-29,-77 -2,-73 28,-78", 12, 10, dye.trim)
    # The neckerchief that holds his cape, knotted in front.
    for angle, length in ((62, 30), (14, 24)):
        hide.fill(place(PETAL, 22, -79, angle, length), dye.second, 1.3)
        hide.fill(place(SEED, *polar(22, -79, 9, angle), angle, length * 0.45), CUT)
    hide.shape("-18,-92! 0,-88 18,-92! 27,-79! 0,-73 -30,-77!", dye.second, 1.5)
    hide.stroke("-20,-82 0,-80 16,-83", 0, 2.4, 0, dye=CUT)
    hide.dot(23, -79, 5.5, dye.second, 1.4)
    return hide


def arm(dye: Costume) -> Hide:
    hide = Hide(-21, -16, 21, 72)
    with hide.panel("-9,24! 9,24! 9,60 0,69 -9,60", dye.accent, 2.1):
        _fur(hide, 96, 9)
        hide.wheel(0, 60, 7.5, RAW)
    with hide.panel("0,-13 13,-5 15,18 18,42! 0,45 -18,42! -15,18 -13,-5", dye.lead, 2.2):
        hide.snow(12, SPARSE)
        hide.wheel(0, 0, 9.5, dye.trim)
    hide.trim("-19,40 0,43 19,40", 7.5, dye.trim)
    return hide


def forearm(dye: Costume) -> Hide:
    hide = Hide(-28, -14, 16, 65)
    for y in (14, 24, 34):
        hide.fill(place(FLAME, -5, y, -142, 25, -1), dye.accent, 1.3)
    with hide.panel("0,-10 9,-4 11,16 8,42 8,59! -8,59! -9,42 -11,16 -9,-4", dye.accent, 2.1):
        _fur(hide, 96, 9)
        hide.wheel(0, 0, 7.5, RAW)
    with hide.panel("-12,36! 12,36! 10,57! -10,57!", dye.second, 1.4):
        hide.flower(0, 46, 6.5, CUT, dye.trim, 6, 0.5)
    for y in (36, 57):
        hide.trim(f"-12,{y} 0,{y + 1} 12,{y}", 5, dye.trim)
    return hide


def _skin(dye: Costume) -> Colour:
    return mix(dye.accent, mix(WHITE, ROSE, 0.3), 0.8)


def hand(dye: Costume) -> Hide:
    """Long fingers, hooked as an actor hooks them to play a monkey."""
    hide = Hide(-20, -7, 26, 48)
    for finger in (
        "-7,16 -13,28 -11,38",
        "-3,18 -6,32 -1,43",
        "2,18 2,32 9,42",
        "6,17 10,28 17,34",
    ):
        hide.stroke(finger, 6.5, 5.8, 4, dye=_skin(dye), edge=1.4)
    hide.stroke("5,6 15,10 21,18", 7, 6, 4, dye=_skin(dye), edge=1.4)
    hide.shape("-7,-3! 7,-3! 10,10 9,22! 4,18! 0,24! -4,18! -10,22! -10,10", dye.accent, 1.6)
    return hide


def fist(dye: Costume) -> Hide:
    hide = Hide(-18, -7, 20, 46)
    with hide.panel("-8,4! 9,4! 15,18 14,36 4,42 -9,40 -14,26", _skin(dye), 1.8):
        for x in (-6, 0.5, 7):
            hide.stroke(f"{x},27 {x + 0.5},35 {x},43", 0.6, 1.5, 1.5)
    hide.stroke("9,9 15,19 8,27", 7, 6.5, 5, dye=_skin(dye), edge=1.3)
    hide.shape("-7,-3! 7,-3! 10,8 7,19! 3,15! -1,23! -5,16! -12,21! -11,8", dye.accent, 1.6)
    return hide


def thigh(dye: Costume) -> Hide:
    hide = Hide(-28, -17, 28, 86)
    trouser = "0,-14 15,-5 22,22 24,48 16,72 0,83 -16,72 -24,48 -22,22 -15,-5"
    with hide.panel(trouser, dye.lead, 2.3):
        hide.snow(13, SPARSE)
        hide.cloud(-4, 42, 9, dye.trim)
        hide.wheel(0, 0, 11, dye.trim)
        hide.wheel(0, 70, 10, dye.trim)
    return hide


def shin(dye: Costume) -> Hide:
    hide = Hide(-24, -16, 22, 78)
    with hide.panel("-10,26! 10,26! 7,54 7,68 0,75 -7,68 -8,54", dye.second, 2):
        for y in range(42, 68, 7):
            hide.stroke(f"-7,{y} 0,{y + 2} 7,{y + 5}", 0.8, 2.6, 0.8, dye=CUT)
    with hide.panel("0,-13 14,-5 18,14 12,33! -12,33! -20,15 -15,-4", dye.lead, 2.3):
        hide.snow(13, SPARSE)
        hide.wheel(0, 0, 10, dye.trim)
    hide.trim("-14,32 0,34 14,32", 7, dye.trim)
    return hide


def foot(dye: Costume) -> Hide:
    """A boot for walking on clouds, with a toe that curls like one."""
    hide = Hide(-14, -14, 50, 18)
    boot = "-8,-5! 7,-6! 14,1 28,3 36,-3! 43,3 36,12 24,14 -9,14! -11,5"
    with hide.panel(boot, mix(dye.lead, INK, 0.7), 1.8):
        hide.stroke(spiral(14, 6, 4, 0, 1.2), 1.4, 1, dye=CUT)
        hide.line("-12,12.5 24,12.5 42,7", 3.4, WHITE)
    hide.dot(38, -3, 7, dye.trim, 1.4)
    hide.stroke(spiral(38, -3, 5, 90, 1.3), 0.6, 1.8, 1, dye=CUT)
    return hide


def pelt(dye: Costume) -> Hide:
    hide = Hide(-34, -6, 34, 62)
    hem = "30,42! 18,38! 13,50! 6,46! 0,59! -7,46! -14,50! -18,38! -30,42!"
    skin = f"-25,18 -18,-3! 18,-3! 25,18 {hem}"
    with hide.panel(skin, dye.second, 1.9):
        for x, y, _ in hide.grid(15, 12):
            hide.flower(x, y, 5.4, CUT, dye.trim, 5, 0.6)
    return hide


def tail(dye: Costume) -> Hide:
    hide = Hide(-11, 0, 11, 272)
    with hide.panel(swell("0,0 0,90 0,180 0,270", 13, 12, 11, 11, 11, 11, 12, 4), dye.accent, 2):
        for y in range(10, 230, 13):
            hide.fill(place(SEED, 0, y, 90, 9), CUT)
        hide.fill(box(-11, 236, 11, 272), mix(dye.accent, WHITE, 0.72), 1)
    hide.trim("-8,96 0,97 8,96", 8, dye.trim)
    return hide


def cape(dye: Costume) -> Hide:
    hide = Hide(-32, -2, 32, 112)
    silk = "-7,0! -16,34 -25,70 -28,102! -14,96! 0,109! 14,96! 28,102! 25,70 16,34 7,0!"
    with hide.panel(silk, dye.second, 1.8):
        for fold in (-1, 0, 1):
            hide.stroke(f"{fold * 3},12 {fold * 7},36 {fold * 12},60", 0, 2.6, 0, dye=CUT)
        hide.cloud(-6, 75, 8, dye.trim)
        hide.trim("-29,98 -14,92! 0,104! 14,92! 29,98", 6.5, dye.trim)
    return hide


def ribbon(dye: Costume) -> Hide:
    hide = Hide(-9, -1, 9, 84)
    with hide.panel("-3,0! -5,40 -7,82! 0,73! 7,82! 5,40 3,0!", dye.second, 1.3):
        for y in range(16, 66, 13):
            hide.fill(place(SEED, 0, y, 90, 9), CUT)
    return hide


def staff(dye: Costume) -> Hide:
    """It is stretched to any length, so its only pattern is a spiral, which stretches well."""
    hide = Hide(-9, 0, 9, 260)
    with hide.panel(box(-6, 0, 6, 260), mix(dye.second, INK, 0.12), 2.4):
        for y in range(0, 260, 26):
            hide.stroke([(-7, y), (0, y + 6), (7, y + 12)], 3.2, dye=dye.trim)
    return hide


def staff_cap(dye: Costume) -> Hide:
    """The gold band at each end of the staff. Its pivot is the very end."""
    hide = Hide(-13, -46, 13, 2)
    with hide.panel(box(-8.5, -42, 8.5, -2), dye.trim, 1.8):
        for y in (-29, -16):
            hide.stroke(spiral(0, y, 5, 90, 1.3), 0.6, 1.8, 1, dye=mix(dye.second, INK, 0.3))
    for y in (-40, -4):
        hide.trim([(-10.5, y), (0, y), (10.5, y)], 7, dye.trim)
    return hide
