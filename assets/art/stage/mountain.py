"""The mountain's scenery: snowy peaks at sunset, a shrine on a crag, and peach trees in flower."""

import random

from assets.art.dyes import BARK, CUT, INDIGO, OCHRE, ROSE, VERMILION, Colour, mix
from assets.art.hide import Hide
from assets.art.outlines import SEED, along, box, place, ring, swell
from assets.art.stage.packing import Piece, distant, glowing
from assets.art.stage.scenery import cloud, fade_into_mist

_VIOLET = (92, 62, 156)
_PLUM = (84, 36, 84)
_BLOSSOM = (244, 84, 132)
_SNOW = (255, 255, 255)


def sun() -> Hide:
    hide = Hide(-104, -104, 104, 104, 2)
    hide.dot(0, 0, 92, mix(VERMILION, OCHRE, 0.15))
    for bar, y in enumerate((30, 50, 68)):
        hide.line([(-100, y), (100, y)], 3 + bar * 2, CUT)
    return hide


def peak(seed: int, dye: Colour) -> Hide:
    """One jagged summit. Its snow is cut away, and the lamp shines through."""
    hide, chance = Hide(-270, -390, 270, 0, 2), random.Random(seed)
    slope = [
        (
            step * 26 + chance.uniform(-8, 8),
            -380 + abs(step) * 38 + step % 2 * chance.uniform(0, 22),
        )
        for step in range(-10, 11)
    ]
    with hide.panel(slope, dye, 0):
        snow_line = [(x * 22, -250 + x % 2 * chance.uniform(24, 64)) for x in range(-7, 8)]
        hide.fill([(-160, -390), *snow_line, (160, -390)], CUT)
        hide.stroke("0,-380! 14,-320! -6,-280! 26,-210", 2, 9, 2, dye=dye)
        for x, y, _ in hide.grid(70, 60):
            hide.stroke([(x, y), (x * 1.1, y + 20), (x * 1.14, y + 44)], 0, 4, 0, dye=CUT)
    hide.line(slope, 5, dye)
    fade_into_mist(hide, 250, clear=50)
    return hide


def shrine() -> Hide:
    """A pavilion with a bell, on a crag with steps."""
    hide = Hide(-170, -410, 170, 8, 2)
    crag = "-160,0! -132,-70! -140,-120! -104,-160! -116,-206! 112,-206! 98,-140! 136,-84! 160,0!"
    with hide.panel(crag, _VIOLET, 2):
        for step in range(13):
            x, y = -6 - step * 6, -194 + step * 14
            hide.line([(x - 22 - step, y), (x + 22 + step, y)], 4, CUT)
        for x, y in ((66, -170), (84, -110), (52, -70)):
            hide.stroke(ring(x, y, 20, 190, 330), 0, 4, 0, dye=CUT)
    for x in (-66, -36, 36, 66):
        hide.fill(box(x - 5, -300, x + 5, -210), VERMILION, 1.2)
    hide.trim([(-92, -213), (92, -213)], 14, OCHRE)
    hide.line([(0, -296), (0, -280)], 3)
    hide.shape("-19,-240! -14,-262 -10,-278 0,-283 10,-278 14,-262 19,-240!", OCHRE)
    hide.fill(box(-38, -346, 38, -316), VERMILION, 1.2)
    eaves = "-122,-22! -84,-14 -44,-38! 44,-38! 84,-14 122,-22! 90,4! -90,4!"
    for y, size in ((-296, 1), (-346, 0.7)):
        with hide.panel(place(eaves, 0, y, 0, size), _PLUM):
            for x in range(-110, 111, 11):
                hide.line([(x * 0.6, y - 30 * size), (x, y)], 1.8, CUT)
        for side in (-1, 1):
            hide.tassel(side * 114 * size, y - 16 * size, 30)
    hide.stroke("0,-372 0,-404", 6, 1)
    hide.dot(0, -382, 7, OCHRE, 1.2)
    fade_into_mist(hide, 170)
    return hide


def peach_tree() -> Hide:
    hide, chance = Hide(-150, -480, 330, 8, 2), random.Random(5)
    boughs = (
        "0,-220 70,-290 170,-310 290,-370",
        "20,-290 50,-380 130,-440",
        "10,-260 -50,-330 -110,-420",
        "130,-304 170,-370 210,-430",
        "100,-300 160,-262 240,-258",
    )
    for bough in boughs:
        hide.stroke(bough, 17, 9, 3, dye=_PLUM, edge=1.4)
    trunk = swell("0,0 -30,-90 -16,-180 14,-260 24,-310", 64, 42, 36, 24, 12)
    with hide.panel(trunk, mix(_PLUM, BARK, 0.4), 2):
        for x, y, _ in hide.grid(20, 16):
            hide.stroke(ring(x, y, 7, 40, 140), 0, 2.6, 0, dye=CUT)
    for bough in boughs:
        for x, y, _ in list(along(bough, 17))[2:]:
            x, y = x + chance.uniform(-16, 16), y + chance.uniform(-22, 22)
            pink = mix(_BLOSSOM, ROSE, chance.random() * 0.5)
            hide.flower(x, y, chance.uniform(12, 19), pink, petals=5, edge=0.6)
    fade_into_mist(hide, 220)
    return hide


def geese() -> Hide:
    hide = Hide(-100, -56, 110, 50, 2)
    for x, y in ((-70, 0), (-20, -22), (-8, 26), (40, -30), (70, 30)):
        hide.stroke(f"{x - 22},{y - 2} {x},{y + 1} {x + 16},{y + 2}", 2, 7, 1, dye=_PLUM)
        for angle, length in ((292, 22), (322, 25)):
            hide.fill(place(SEED, x - 3, y + 1, angle, length), _PLUM)
    return hide


def rocks() -> Hide:
    """The ground: a length of 400 that repeats."""
    hide = Hide(-20, -10, 420, 70, 2)
    for row in range(4):
        for x in range(row % 2 * 40 - 80, 520, 80):
            stone = place("-44,30! -40,6! -24,-3! 22,-4! 41,5! 44,30!", x, row * 19)
            hide.fill(stone, mix(_VIOLET, INDIGO if row % 2 else ROSE, 0.25), 1.4)
            snow = "-36,6! -23,-1! 21,-2! 37,5! 22,10 10,6 -4,11 -18,6"
            hide.fill(place(snow, x, row * 19), _SNOW)
    return hide


def pieces() -> dict[str, Piece]:
    return {
        "setting_sun": distant(sun(), 1.6, 0.56, detail=1),
        "far_peak": distant(peak(1, mix(_VIOLET, INDIGO, 0.5)), 2.0, 0.3, detail=1),
        "near_peak": distant(peak(4, _VIOLET), 1.8, 0.42, detail=1),
        "white_cloud": glowing(cloud(_SNOW), 1.4, 0.4, 0.4),
        "geese": distant(geese(), 1.0, 0.5),
        "shrine": distant(shrine(), 1.4, 0.5, detail=1),
        "peach_tree": distant(peach_tree(), 1.3, 0.54, detail=1),
        "rocks": distant(rocks(), 0.7, 0.76),
    }
