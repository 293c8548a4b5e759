"""What blows, specials and supers are drawn with. All are plain, as no costume is.

Each points along +x. The white ones are dyed as they are drawn.
"""

import random
from math import cos, radians

from PIL import Image

from assets.art.dyes import CUT, INK, OCHRE, Colour
from assets.art.hide import Hide
from assets.art.outlines import FLAME, PETAL, SEED, Point, place, polar, ring
from assets.art.stage import backdrops
from assets.art.stage.packing import Piece

WHITE = (255, 255, 255)
LIGHT = (255, 253, 238)
SIDES = {"vermilion": (236, 52, 30), "indigo": (44, 104, 232)}


def _star(points: int, reach: float, waist: float, lean: float, seed: int) -> list[Point]:
    """A ragged star, whose points are longer by `lean` on the side that the blow goes to."""
    chance, outline = random.Random(seed), []
    for point in range(points):
        angle = 360 * point / points
        length = (
            reach * (1 + lean * cos(radians(angle))) * (1 - point % 2 * chance.uniform(0.2, 0.4))
        )
        outline += [polar(0, 0, length, angle), polar(0, 0, reach * waist, angle + 180 / points)]
    return outline


def _tear(hide: Hide, outline: list[Point], dye: Colour) -> Hide:
    """Bare lamplight, in a band of dye, in a line of ink."""
    hide.fill(outline, dye, 3)
    hide.fill(place(outline, scale=0.68), LIGHT)
    return hide


def hit_light(dye: Colour) -> Hide:
    return _tear(Hide(-54, -56, 72, 56), _star(4, 58, 0.36, 0.16, 1), dye)


def hit_medium(dye: Colour) -> Hide:
    return _tear(Hide(-66, -84, 112, 84), _star(8, 82, 0.36, 0.3, 2), dye)


def hit_heavy(dye: Colour) -> Hide:
    hide = Hide(-100, -136, 186, 136)
    hide.fill(place(_star(14, 124, 0.4, 0.42, 5), turn=11), INK)
    return _tear(hide, _star(12, 108, 0.4, 0.42, 3), dye)


def hit_counter(dye: Colour) -> Hide:
    """A cross of lightning."""
    hide = Hide(-134, -134, 134, 134)
    bolt: list[Point] = [(0, -15), (72, -26), (66, -6), (172, -12), (88, 24), (92, 4), (0, 17)]
    for angle in range(45, 405, 90):
        hide.fill(place(bolt, turn=angle), (255, 214, 40), 3.5)
    return _tear(hide, _star(8, 70, 0.5, 0, 4), dye)


def hit_shot(dye: Colour) -> Hide:
    """A ball of fire."""
    hide = Hide(-104, -104, 104, 104)
    for angle in range(0, 360, 36):
        hide.fill(place(FLAME, *polar(0, 0, 36, angle), angle + 26, 66), dye, 2.5)
    hide.dot(0, 0, 52, OCHRE, 2.5)
    hide.dot(0, 0, 40, LIGHT)
    return hide


def hit_floor(dye: Colour) -> Hide:
    """Half a burst, which is drawn pointing up from the floor."""
    hide = Hide(-12, -196, 176, 196)
    hide.fill(place(_star(22, 176, 0.42, -0.06, 8), turn=8), INK)
    return _tear(hide, _star(18, 156, 0.42, 0, 6), dye)


def guard() -> Hide:
    """A blocked blow, which comes from the left. It alone is smooth and has no points."""
    hide = Hide(-52, -104, 68, 104)
    jade = (40, 186, 150)
    hide.stroke(ring(84, 0, 128, 146, 214), 1, 10, 10, 1, dye=LIGHT, edge=2)
    hide.stroke(ring(84, 0, 94, 104, 256), 2, 40, 50, 40, 2, dye=jade, edge=3)
    hide.stroke(ring(84, 0, 94, 114, 246), 0, 26, 34, 26, 0, dye=LIGHT)
    return hide


def grip() -> Hide:
    """A grab: four arcs that close on the victim."""
    hide = Hide(-78, -78, 78, 78)
    for angle in range(10, 370, 90):
        hide.stroke(ring(0, 0, 62, angle, angle + 70), 2, 14, 22, dye=LIGHT, edge=2.5)
    return hide


def aura_ring() -> Hide:
    hide = Hide(-104, -104, 104, 104)
    for angle in range(0, 360, 120):
        hide.stroke(ring(0, 0, 90, angle, angle + 112), 1, 18, 8, 1, dye=WHITE, edge=2)
    return hide


def aura_wing() -> Hide:
    """It sweeps back and down from the shoulder."""
    hide = Hide(-232, -44, 16, 150)
    feather = [(x, y * 0.42) for x, y in PETAL]
    for index in reversed(range(7)):
        angle, length = 182 - 10 * index, 226 - 13 * index
        hide.fill(place(feather, 0, 0, angle, length), WHITE, 2)
        tip = [(x, y * 0.9) for x, y in SEED]
        hide.fill(place(tip, *polar(0, 0, length * 0.72, angle), angle, length * 0.28), INK)
    for index in range(6):
        hide.fill(place(PETAL, 0, 0, 178 - 11 * index, 92), WHITE, 1.6)
    return hide


def aura_gust() -> Hide:
    """A whirlwind's ring, seen nearly edge-on."""
    hide = Hide(-176, -50, 176, 54)
    for radius, start, end, width in ((164, -50, 200, 20), (124, 130, 330, 11)):
        arc = [(x, y * 0.24) for x, y in ring(0, 0, radius, start, end)]
        hide.stroke(arc, 0, width * 0.5, width, width * 0.6, 0, dye=WHITE, edge=1.8)
    return hide


def aura_wave() -> Hide:
    """The bow wave of a charge."""
    hide = Hide(-150, -132, 24, 132)
    hide.stroke("-142,-124 -50,-84 4,0 -50,84 -142,124", 0, 14, 32, 14, 0, dye=WHITE, edge=2)
    return hide


def aura_fists() -> Hide:
    hide = Hide(-112, -34, 36, 36)
    for y, length in ((-17, 84), (0, 108), (17, 72)):
        hide.stroke([(-length, y), (-length / 2, y), (-10, y)], 0, 7, 13, dye=WHITE, edge=1.4)
    hide.fill("-22,-20 4,-28 26,-22 30,0 26,22 2,28 -22,18", WHITE, 2.5)
    for y in (-12, 0, 12):
        hide.line([(10, y), (29, y)], 2)
    hide.line("-10,8 2,12 4,26", 2)
    return hide


def aura_roar() -> Hide:
    """A jagged wave of sound, about the mouth."""
    hide = Hide(-10, -150, 166, 150)
    angles = range(-76, 77, 8)
    thickness = [cos(radians(angle * 1.15)) for angle in angles]
    outer = [
        polar(0, 0, 128 + (34 if index % 2 else 12) * thickness[index], angle)
        for index, angle in enumerate(angles)
    ]
    hide.fill(outer + ring(0, 0, 126, 76, -76), WHITE, 2)
    return hide


def _claw_marks(hide: Hide, length: float, dye: Colour, edge: float) -> Hide:
    for row in (-1, 0, 1):
        path = place("-.5,.03! 0,-.07 .5,.03! 0,-.015", 0, 0, 0, length * (1 - 0.14 * abs(row)))
        hide.fill(place([(x, y + row * length * 0.13) for x, y in path], turn=48), dye, edge)
    return hide


def aura_claws() -> Hide:
    return _claw_marks(Hide(-124, -130, 124, 130), 290, WHITE, 2.2)


def aura_quake() -> Hide:
    """Waves of dust that curl away along the floor."""
    hide = Hide(-270, -110, 270, 10)
    for side in (-1, 1):
        for x, y, radius in ((150, -62, 26), (206, -24, 34)):
            hide.cloud(side * x, y, radius, WHITE, -side, 2.2)
    return hide


def aura_cloud() -> Hide:
    hide = Hide(-176, -50, 78, 40)
    hide.cloud(0, 0, 46, WHITE, -1, 2.2)
    return hide


def paper_crane(beat: float) -> Hide:
    hide = Hide(-78, -80, 82, 66)
    backdrops.fly(hide, 0, 0, 0, 1, beat, WHITE)
    return hide


def burning_eye() -> Hide:
    """The giant shadow's, with a flame that streams back from it."""
    hide = Hide(-112, -62, 36, 24)
    eye = "30,10! 10,-14 -26,-24 -60,-30 -106,-56! -74,-16 -38,-4 -10,16"
    hide.fill(eye, SIDES["vermilion"])
    hide.fill(place(eye, 2, 1, 0, 0.76), OCHRE)
    hide.fill("22,7! 6,-8 -26,-11! -8,9", LIGHT)
    hide.fill("3,-9! 6,0 3,10! 0,0", INK)
    return hide


def peach_stone() -> Hide:
    hide = Hide(-36, -28, 38, 28)
    hide.fill("-32,0 -18,-21 10,-21 35,0! 10,21 -18,21", (176, 84, 40), 3)
    for groove in ("-22,-6 -10,-13 0,-8 14,-10", "-24,4 -8,-1 6,3 22,0", "-16,13 -2,10 12,12"):
        hide.stroke(groove, 1, 4.5, 1, dye=LIGHT)
    return hide


def charge_flame() -> Hide:
    """One is lit for each level of a charge."""
    hide = Hide(-26, -48, 26, 26)
    flame = "0,22 -20,10 -18,-12 -10,-24! -6,-16! 0,-32 8,-45! 12,-24 21,-6 18,13"
    hide.fill(flame, WHITE, 3)
    return hide


def specks() -> dict[str, Hide]:
    shapes = {
        "drop": ("-26,0! 6,-5 14,0 6,5", WHITE, 0),
        "ember": ("-15,0! -3,-3! 0,-12! 3,-3! 15,0! 3,3! 0,12! -3,3!", WHITE, 1.2),
        "feather": ("-24,2! -4,-8 24,-2! 0,7", WHITE, 1.3),
        "leaf": ("-22,3! -4,-6 22,-3! -2,4", WHITE, 1.3),
        "stone": ("-13,-5! -2,-13! 12,-7! 14,6! 0,12! -11,7!", (150, 104, 70), 1.8),
        "petal": ("-12,0! 2,-7 12,0! 2,7", WHITE, 1.1),
    }
    hides = {f"speck_{name}": Hide(-28, -15, 28, 15) for name in shapes}
    for name, (outline, dye, edge) in shapes.items():
        hides[f"speck_{name}"].fill(outline, dye, edge)
    hides["speck_feather"].line([(-26, 2), (16, -1)], 1)
    return hides


def swash() -> Hide:
    """One stroke of a wide brush, which runs dry at its end."""
    hide, chance = Hide(-200, -36, 200, 36), random.Random(7)
    for y in range(-29, 30, 2):
        start = -196 + (y / 30) ** 2 * 22 + chance.uniform(0, 7)
        end = 198 - abs(y) * 1.2 - chance.uniform(0, 44)
        path = [
            (start + (end - start) * step / 12, y + 2 - abs(step - 6) / 2) for step in range(13)
        ]
        hide.stroke(path, 3, 6, 6, 6, 5, 4, 0, dye=WHITE)
    return hide


def slashes() -> Hide:
    return _claw_marks(Hide(-170, -180, 170, 180), 420, LIGHT, 1.5)


def clouds() -> Hide:
    hide = Hide(-200, -130, 200, 130)
    for x, y, radius, flip in ((-120, -80, 36, 1), (130, -10, 40, -1), (-100, 84, 42, 1)):
        hide.cloud(x, y, radius, LIGHT, flip, 1.2)
    return hide


def sun() -> Hide:
    """The lamp's last blaze, behind a knock-out."""
    hide, chance = Hide(-290, -290, 290, 290), random.Random(9)
    for index, angle in enumerate(range(0, 360, 12)):
        reach, half = (chance.uniform(170, 220), 2.5) if index % 2 else (288, 4)
        ray = [polar(0, 0, 124, angle - half), polar(0, 0, reach, angle)]
        hide.fill([*ray, polar(0, 0, 124, angle + half)], OCHRE if index % 2 else LIGHT)
    hide.dot(0, 0, 134, CUT)
    hide.dot(0, 0, 127, LIGHT)
    return hide


def _flat(hide: Hide) -> Piece:
    """With none of the mottle of skin: these are light, ink and paper."""
    bands = [band.reduce(hide.fine // 2) for band in hide.image.split()]
    return Piece(Image.merge("RGBA", bands), hide.bounds)


def pieces() -> dict[str, Piece]:
    marks = hit_light, hit_medium, hit_heavy, hit_counter, hit_shot, hit_floor
    plain = (
        *(guard, grip, swash, slashes, clouds, sun),
        *(backdrops.crags, backdrops.gong, backdrops.moon, backdrops.wheel_of_cranes),
        *(peach_stone, charge_flame, burning_eye),
        *(aura_ring, aura_wing, aura_gust, aura_wave, aura_fists),
        *(aura_roar, aura_claws, aura_quake, aura_cloud),
    )
    hides = {f"{cut.__name__}_{side}": cut(dye) for cut in marks for side, dye in SIDES.items()}
    hides |= {cut.__name__: cut() for cut in plain} | specks()
    hides |= {"paper_crane_up": paper_crane(1), "paper_crane_down": paper_crane(-0.8)}
    return {name: _flat(hide) for name, hide in hides.items()}
