"""Ox: a horned general with a painted face, scale armour and flags on his back."""

from math import sin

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
from assets.art.outlines import FLAME, SEED, along, curve, place, polar, ring, spiral, swell
from assets.art.puppets.costume import WHITE, Costume, riveted

COSTUMES = (
    Costume(INDIGO, SKY, JADE, CELADON, mix(SKY, WHITE, 0.55), mix(INDIGO, (0, 150, 230), 0.6)),
    Costume(VERMILION, mix(ROSE, VERMILION, 0.6), BARK, OCHRE, OCHRE, mix(VERMILION, INK, 0.15)),
)


def pieces(dye: Costume) -> dict[str, Hide]:
    return {
        "head": head(dye),
        "head_hurt": head(dye, hurt=True, gape=5),
        "head_shout": head(dye, gape=9),
        "torso": torso(dye),
        "arm": riveted(arm(dye)),
        "forearm": riveted(forearm(dye)),
        "hand": riveted(hand(dye)),
        "fist": riveted(fist(dye)),
        "thigh": thigh(dye),
        "shin": riveted(shin(dye)),
        "foot": riveted(foot(dye)),
        "apron": apron(dye),
        "high_flag": flag(dye.second, dye),
        "middle_flag": flag(dye.accent, dye),
        "low_flag": flag(dye.lead, dye),
    }


def head(dye: Costume, hurt: bool = False, gape: int = 0) -> Hide:
    hide = Hide(-80, -148, 82, 48)
    for horn in ("16,-84 48,-90 70,-110 66,-145", "-12,-80 -48,-86 -70,-108 -60,-145"):
        with hide.panel(swell(horn, 23, 19, 12, 0.5), RAW, 2.2):
            for index, (x, y, heading) in enumerate(along(horn, 8)):
                ridge = place(curve("-2,-14 1,0 -2,14", False), x, y, heading)
                hide.stroke(ridge, 2 if index < 4 else 1, dye=BARK)
            hide.dot(*curve(horn, False)[-1], 22, dye.accent, 1)
    hide.fringe("-50,-12 -34,-6 -12,-8", 12, 9, dye.accent, dye.trim)
    with hide.panel("-28,-70! -36,-42 -52,-12! -34,-5 -10,-8! -4,-66!", dye.second):
        hide.scales(9, dye.second, dye.pale_second)
        hide.trim("-52,-14 -34,-8 -10,-10", 6, dye.trim)
    _face(hide, dye, hurt)
    _beard(hide, gape)
    hide.fill(place(FLAME, 2, -102, -100, 38), dye.accent, 1.2)
    hide.fill(place(FLAME, 2, -108, -100, 18), CUT)
    with hide.panel("35,-72! 26,-93 2,-104 -24,-93 -33,-62! 0,-72", dye.lead, 1.8):
        hide.snow(11)
    hide.trim("39,-73 18,-75 -8,-72 -35,-61", 9, dye.trim)
    hide.flower(27, -88, 11, dye.accent, petals=8)
    hide.wheel(-16, -46, 11, dye.trim)
    return hide


def _face(hide: Hide, dye: Costume, hurt: bool) -> None:
    profile = (
        "-10,-70! 28,-74 39,-62 38,-51! 43,-44 50,-35 47,-28 39,-27! 42,-20 38,-4 18,4 -6,-6 "
        "-13,-34"
    )
    with hide.panel(profile, dye.accent, 1.9):
        hide.fill("37,-48! 33,-63 20,-68 -2,-68! 0,-50 12,-37 28,-37", RAW, 0.8)
        hide.fill("37,-51! 32,-60 22,-62! 22,-67! 14,-63! 9,-68! 5,-63! -5,-67! 4,-56 20,-55", INK)
        hide.fill("35,-46! 26,-53 12,-52 0,-53! 9,-43 22,-37 31,-40", INK)
        if hurt:
            hide.line("14,-50! 29,-45! 16,-42!", 2.2, CUT)
        else:
            hide.dot(23, -46, 6, CUT)
            hide.dot(25.5, -46, 3.3, INK)
        hide.stroke(spiral(40, -33, 5, 60, 1.1), 1, 2.2, 1.4)
        hide.stroke(spiral(9, -28, 8, -40, 1.4), 0.5, 2.6, 1.4, dye=RAW)


def _beard(hide: Hide, gape: int) -> None:
    beard = (
        "42,-25! 30,-27 18,-18 4,-16 -8,-26! -13,-6 -8,12 -12,26! 2,22! 4,38! 15,30! 24,45! "
        "32,28! 45,32! 43,18! 55,12! 46,0 44,-10"
    )
    with hide.panel(beard, mix(INK, INDIGO, 0.12), 1):
        for strand in range(7):
            x, end = -5 + strand * 7, 20 + 14 * sin(strand * 0.55)
            lock = f"{x},{strand - 10} {x + 1.5 * strand - 3},8 {x + strand - 1},{end}"
            hide.stroke(lock, 0, 1.7, 0, dye=CUT)
    hide.fill(f"44,-20! 33,-20 23,-13! 32,{gape - 8} 45,{gape - 9}!", VERMILION, 1)
    hide.fill(f"44,-17.5! 33,-17.5 28,-13.5! 34,{gape - 11.5} 45,{gape - 12}!", CUT, 0.7)
    hide.fill(f"33,{gape - 11}! 35,{gape - 21}! 38,{gape - 11}!", RAW, 0.7)


def torso(dye: Costume) -> Hide:
    hide = Hide(-66, -128, 70, 27)
    body = "-42,12 -44,-24 -58,-62 -61,-96 -36,-120 10,-124 48,-112 66,-82 62,-44 52,-14 46,12 0,22"
    with hide.panel(body, dye.lead, 2.6):
        hide.scales(14, dye.lead, dye.pale_lead, dye.lead)
        hide.fringe("-56,-112 -24,-101 14,-99 56,-108", 15, 13, dye.accent)
        hide.shape("-60,-130! -56,-112! -24,-101 14,-99 56,-108! 60,-130!", dye.second, 1)
        hide.trim("-56,-112 -24,-103 14,-101 56,-109", 8, dye.trim)
        hide.fill(ring(12, -56, 29, lobes=12), dye.trim, 1.4)
        for angle in range(15, 375, 30):
            hide.dot(*polar(12, -56, 23.5, angle), 2.1)
        hide.dot(12, -56, 19, CUT, 1.4)
        hide.flower(12, -56, 19, dye.accent, petals=8, edge=1)
    with hide.panel("-48,-20! 0,-14 56,-20! 58,-4 53,13! 0,20 -47,13! -51,-4", dye.accent, 1.8):
        for x in (-34, -14, 44):
            hide.stroke(spiral(x, 1, 7.5, 180, 1.6), 1, 2.6, 1.6, dye=CUT)
        hide.trim("-50,-17 0,-11 58,-17", 6, dye.trim)
        hide.trim("-50,11 0,18 58,11", 6, dye.trim)
    hide.fill(ring(14, 3, 21, lobes=10, depth=0.2), dye.trim, 1.5)  # the beast on his belt
    for side in (-1, 1):
        hide.fill(place(SEED, 14 + side * 2, 0, -90 + side * 62, 15), dye.second, 0.9)
        hide.dot(14 + side * 7.5, -2, 3.4, CUT, 1)
        hide.dot(14 + side * 7, -2, 1.3, INK)
    hide.fill("4,8! 14,10 24,8! 20,16 8,16", CUT, 1.2)
    hide.line("6,9 9,14! 12,10! 16,10! 19,14! 22,9", 1)
    hide.dot(14, 5, 2.8, dye.accent, 0.8)
    return hide


def arm(dye: Costume) -> Hide:
    hide = Hide(-39, -28, 39, 90)
    with hide.panel("-22,10! 22,10! 23,46 16,76 0,87 -16,76 -24,46", dye.accent, 2.4):
        hide.snow(12)
        hide.wheel(0, 71, 14, RAW)
    hide.fringe("-31,22 0,32 31,22", 15, 10.5, dye.second)
    with hide.panel("0,-25 23,-15 32,6 32,22! 0,33 -32,22! -32,6 -23,-15", dye.trim, 2.2):
        for angle in range(0, 360, 30):
            hide.fill(place(FLAME, *polar(0, 0, 13, angle), angle + 25, 15), CUT, 0.6)
        hide.trim("-33,20 0,30 33,20", 7, dye.lead)
        hide.wheel(0, 0, 12, dye.accent)
    return hide


def forearm(dye: Costume) -> Hide:
    hide = Hide(-27, -18, 27, 73)
    with hide.panel("0,-15 16,-7 23,18 19,48 17,68! -17,68! -19,48 -23,18 -16,-7", dye.lead, 2.4):
        hide.scales(11, dye.lead, dye.pale_lead, dye.lead)
        hide.wheel(0, 0, 14, dye.trim)
        hide.trim("-22,54 0,56 22,54", 7, dye.accent)
    hide.trim("-21,64 0,66 21,64", 9, dye.trim)
    return hide


def fist(dye: Costume) -> Hide:
    hide, skin = Hide(-24, -6, 28, 46), mix(RAW, dye.accent, 0.35)
    hide.shape("-13,-2! 13,-2! 19,12 19,32 -19,32 -20,14", skin, 2.2)
    for x in (-15, -5.5, 4, 13.5):
        knuckle = place("-4.8,-8 0,-11 4.8,-8 4.8,6 0,10 -4.8,6", x, 32 - abs(x) * 0.14)
        hide.fill(knuckle, skin, 1.7)
        hide.stroke(f"{x},27 {x},32 {x},37", 0, 2.2, 0, dye=CUT)
    hide.fill("13,3 24,10 24,22 14,27 2,25 3,19 13,17!", skin, 1.7)
    hide.stroke(spiral(-6, 11, 6, 0, 1.3), 0.5, 2, 1, dye=CUT)
    return hide


def hand(dye: Costume) -> Hide:
    hide, skin = Hide(-31, -6, 39, 64), mix(RAW, dye.accent, 0.35)
    fingers = ("-10,20 -22,34 -24,48", "-4,24 -11,42 -8,57", "4,24 3,43 9,58", "10,20 16,38 24,49")
    for finger in (*fingers, "8,8 24,13 32,26"):
        tip = curve(finger, False)[-1]
        hide.dot(*tip, 3.7, skin, 1.8)
        hide.stroke(finger, 12, 10, 7.4, dye=skin, edge=1.8)
        hide.dot(*tip, 2.8, skin)
    hide.fill("-13,-2! 13,-2! 16,14 14,27 0,30 -15,26 -17,12", skin)
    hide.line("-16,22 -17,12 -13,-2! 13,-2! 14,4", 1.9)
    hide.stroke(spiral(0, 15, 8, 0, 1.5), 0.5, 2.4, 1.2, dye=CUT)
    return hide


def thigh(dye: Costume) -> Hide:
    hide = Hide(-44, -20, 44, 100)
    with hide.panel("-24,40! 24,40! 23,76 0,97 -23,76", dye.trim, 2.2):
        hide.wheel(0, 78, 16, RAW)
    hide.fringe("-37,58 0,68 37,58", 15, 10.5, dye.accent)
    with hide.panel("0,-17 20,-8 31,24 38,58! 0,69 -38,58! -31,24 -20,-8", dye.lead, 2.4):
        hide.scales(12, dye.lead, dye.pale_lead, dye.lead)
        hide.trim("-38,54 0,64 38,54", 9, dye.trim)
        hide.wheel(0, 0, 17, RAW)
    return hide


def shin(dye: Costume) -> Hide:
    hide = Hide(-30, -21, 27, 88)
    greave = "0,-18 19,-8 23,22 17,56 15,76 0,85 -15,76 -19,56 -27,24 -19,-7"
    with hide.panel(greave, dye.second, 2.4):
        hide.coins(12)
        hide.shape("-30,50! 0,44! 30,50! 30,90! -30,90!", dye.lead, 1)
        hide.trim("-26,50 0,44! 26,50", 8, dye.trim)
        hide.stroke(spiral(0, 62, 8, 90, 1.5), 1, 2.6, 1.5, dye=CUT)
        hide.wheel(0, 0, 17, dye.trim)
    return hide


def foot(dye: Costume) -> Hide:
    hide = Hide(-23, -12, 58, 25)
    with hide.panel("-14,-7 12,-8 24,0 40,0 52,-8! 54,6 44,22! -18,22! -19,6", dye.lead, 2.2):
        hide.cloud(28, 6, 6.5, dye.trim, -1, 0.7)
        hide.trim("-20,18 20,18 54,17", 8, RAW, dye.accent)
    return hide


def apron(dye: Costume) -> Hide:
    hide = Hide(-34, -3, 34, 103)
    hide.fringe("-22,70 0,86 22,70", 15, 8, dye.trim, dye.second)
    with hide.panel("-17,0! -22,40 -24,68! 0,88! 24,68! 22,40 17,0!", dye.accent):
        hide.snow(12)
        hide.trim("-25,65 0,84! 25,65", 7, dye.trim)
        hide.spray(0, 48, 11, dye.trim)
    return hide


def flag(field: Colour, dye: Costume) -> Hide:
    """Cut hanging down, like everything that trails; he wears it the other way up."""
    hide = Hide(-6, -2, 82, 157)
    hide.line("0,0 0,142", 2.4)
    hide.fill(place(SEED, 0, 138, 90, 17), dye.trim, 1)
    for hem, lick in (("66,92 32,122 2,136", 40), ("2,66 34,82 66,92", -30)):
        for x, y, _ in along(hem, 9):
            hide.fill(place(FLAME, x, y, lick, 16), dye.trim, 0.8)
    with hide.panel("0,137! 32,122 68,91! 34,82 0,64!", field, 1.6):
        hide.snow(12)
        hide.dot(20, 102, 13, CUT, 1)
        hide.flower(20, 102, 13, dye.trim, dye.accent, 8)
    return hide
