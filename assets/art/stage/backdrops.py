"""What stands behind Ox's super and Crane's. Like the K.O., each is ink against bare light."""

from assets.art.dyes import CUT, INK, JADE, OCHRE, VERMILION, Colour, mix
from assets.art.hide import Hide
from assets.art.outlines import SEED, Outline, Point, along, curve, place, polar, ring

_LIGHT = (255, 253, 238)
_NIGHT_CLOUD = (150, 178, 236)
_CRAG = curve(
    "-1,0! -.9,-.22 -.74,-.34! -.72,-.52 -.5,-.64! -.44,-.86 -.14,-1 .16,-.93 .3,-.72! "
    ".5,-.64 .6,-.42! .84,-.28 1,0!"
)


def _pine(hide: Hide, x: float, y: float, way: int) -> None:
    """It leans out from a crag, towards +x or -x."""
    hide.stroke(place(curve("0,0 16,-6 26,-20 44,-24", False), x, y, 90 - 90 * way, 1, way), 7, 2)
    for across, up, radius in ((16, 20, 13), (32, 32, 17), (52, 23, 13)):
        needles = [(a, b * 0.6) for a, b in ring(0, 0, radius, 170, 370)]
        hide.fill(place(needles, x + across * way, y - up), INK)


def _crag(hide: Hide, x: float, width: float, height: float, dye: Colour) -> None:
    """Dark stone whose folds are drawn in gold, as in a blue-and-green landscape."""

    def fold(share: float) -> list[Point]:
        return [(x + across * width * share, down * height * share**0.8) for across, down in _CRAG]

    hide.fill(fold(1), dye, 3)
    for index, share in enumerate((0.86, 0.66, 0.46, 0.26)):
        hide.fill(fold(share), mix(dye, INK, 0.3 + 0.2 * index))
        hide.stroke(fold(share)[:-12], 0, 1.5, 3.4, 1.5, 0, dye=OCHRE)
    for across, down, _ in along(fold(0.93)[:-12], 9):
        hide.dot(across, down, 1.4, _LIGHT)


def crags() -> Hide:
    """One side of a mountain pass. Its pivot is its outer foot, on which it topples."""
    hide = Hide(-10, -350, 330, 4)
    for x, y, way in ((140, -262, 1), (70, -222, -1), (246, -104, 1)):
        _pine(hide, x, y, way)
    _crag(hide, 118, 92, 340, mix(JADE, INK, 0.45))
    _crag(hide, 56, 62, 196, mix(VERMILION, INK, 0.5))
    _crag(hide, 204, 72, 176, mix(JADE, INK, 0.6))
    _crag(hide, 262, 52, 70, mix(VERMILION, INK, 0.6))
    for x, y, radius, flip in ((86, -150, 17, 1), (150, -48, 21, -1)):
        hide.cloud(x, y, radius, _LIGHT, flip, 1.4)
    return hide


def gong() -> Hide:
    """A sun that is cut like a gong, with a ring of flames."""
    hide = Hide(-200, -200, 200, 200)
    flame = curve("0,-.16! .3,-.2 .62,-.02 1,-.1! .7,.2 .34,.12 0,.16!")
    for angle in range(0, 360, 15):
        length, dye = (68, _LIGHT) if angle % 30 else (48, VERMILION)
        hide.fill(place(flame, *polar(0, 0, 128, angle), angle, length), dye)
    hide.dot(0, 0, 138, INK)
    for angle in range(0, 360, 6):
        hide.fill(place(SEED, *polar(0, 0, 131, angle), angle + 60, 11), OCHRE)
    hide.dot(0, 0, 126, _LIGHT)
    return hide


def moon() -> Hide:
    hide = Hide(-190, -160, 190, 160)
    hide.dot(0, 0, 156, _NIGHT_CLOUD)
    hide.dot(0, 0, 152, CUT)
    hide.dot(0, 0, 146, _LIGHT)
    for x, y, radius, flip in ((-116, 104, 20, 1), (138, -68, 15, -1)):
        hide.cloud(x, y, radius, _NIGHT_CLOUD, flip, 1)
    return hide


def fly(hide: Hide, x: float, y: float, turn: float, size: float, beat: float, dye: Colour) -> None:
    """A crane in flight, 150 long at size 1. Its wings are up when `beat` is 1, and down at -1."""

    def at(outline: Outline) -> list[Point]:
        return place(outline, x, y, turn, size)

    def wing(sweep: float, span: float) -> None:
        def spread(outline: Outline) -> list[Point]:
            return at([(a - sweep * up, -up * span) for a, up in curve(outline)])

        for quill in range(5):  # the long feathers of its tip
            across, up = -8 - 5.5 * quill, 1.04 - 0.085 * quill
            root = 0.6 - 0.05 * quill
            hide.fill(spread(f"9,{root}! {across},{up}! -5,{root - 0.08}!"), dye, 0.7 * size)
        hide.fill(spread("11,0! 13,.3! 11,.6! -10,.42! -13,0!"), dye)
        hide.fill(spread("-5,.05! -3,.4! -15,.38! -13,.3! -19,.24! -15,.17! -20,.08!"), INK)

    wing(-22, 54 * beat)
    for leg in ("-20,2 -46,4 -74,3", "-20,3 -44,8 -70,11"):
        hide.line(at(curve(leg, False)), 1.8 * size, dye)
    hide.stroke(at(curve("14,0 32,0 46,-4 58,-5", False)), 8 * size, 4 * size, 3 * size, dye=dye)
    hide.fill(at("-36,0! -8,-6 12,-5 24,0! 10,6 -10,7"), dye)
    hide.fill(at([(60, -7.5), (78, -3), (60, -3)]), OCHRE)
    hide.fill(at(ring(58, -5.5, 3.8)), dye)
    hide.fill(at(ring(58, -8, 2.6)), VERMILION)
    wing(14, 72 * beat)


def wheel_of_cranes() -> Hide:
    """Six skeins that wind out from the moon: ink against it, and bare light against the sky."""
    hide = Hide(-300, -300, 300, 300)
    for skein in range(0, 360, 60):
        for bird, radius in enumerate((52, 76, 94, 138, 168, 204, 242)):
            angle, beat = skein + 25 * bird, (1, -0.8, 0.8)[bird % 3]
            dye = INK if bird < 3 else _LIGHT
            fly(hide, *polar(0, 0, radius, angle), angle + 78, 0.1 + radius / 440, beat, dye)
    return hide
