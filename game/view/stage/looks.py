"""How each stage looks: the light on its cloth, its scenery and its ground.

None of it is part of a fight, so it can change without changing any replay.
"""

from typing import NamedTuple

from game.storage.assets import DEFAULT_STAGE
from game.view.kit.cloth import Glow


class Scenery(NamedTuple):
    """One picture behind the fighters. x is from the middle of the screen, and y from the floor."""

    picture: str
    x: float
    y: float
    nearness: float
    size: float = 1.0
    facing: int = 1
    drift: float = 0.0  # design units a tick, to the left


class StageLook(NamedTuple):
    """One stage's light and pictures."""

    sheet: str  # which holds its pictures
    glow: Glow
    ground: str  # a picture that repeats along the floor
    scenery: tuple[Scenery, ...]  # the furthest first


_COURTYARD = StageLook(
    "scenery",
    Glow(middle=(255, 252, 232), halfway=(255, 236, 182), edge=(249, 203, 128)),
    "waves",
    (
        Scenery("sky_cloud", -330, 440, 0.05, drift=0.04),
        Scenery("sky_cloud", 420, 330, 0.05, 0.8, drift=0.04),
        Scenery("far_hills", 90, 50, 0.1),
        Scenery("far_hills", -130, 40, 0.1, 0.92, -1),
        Scenery("rose_cloud", 230, 430, 0.16, 1.1, drift=0.07),
        Scenery("rose_cloud", -620, 360, 0.16, 0.9, drift=0.07),
        Scenery("pagoda", 470, 150, 0.22, 0.95),
        Scenery("near_hills", 190, -10, 0.3),
        Scenery("near_hills", -210, -10, 0.3, 1.0, -1),
        Scenery("pine", -590, 10, 0.5),
        Scenery("bamboo", 720, -10, 0.55),
    ),
)
_RIVER = StageLook(
    "river",
    Glow(middle=(226, 246, 238), halfway=(172, 218, 218), edge=(102, 156, 190)),
    "jetty",
    (
        Scenery("full_moon", 290, 410, 0.03),
        Scenery("night_cloud", 380, 372, 0.06, 1.2, drift=0.04),
        Scenery("night_cloud", -260, 440, 0.06, 0.9, drift=0.04),
        Scenery("far_bank", 110, 90, 0.1),
        Scenery("far_bank", -110, 90, 0.1, 0.9, -1),
        Scenery("bridge", -60, 84, 0.2),
        Scenery("ripples", -330, 24, 0.3),
        Scenery("ripples", 330, 24, 0.3, facing=-1),
        Scenery("boat", 440, 72, 0.28, 0.9, -1, drift=0.05),
        Scenery("boat", -560, 92, 0.24, 0.55, -1, drift=0.03),
        Scenery("floating_lantern", -700, 60, 0.32, 0.7, drift=0.1),
        Scenery("floating_lantern", -290, 66, 0.32, 0.7, drift=0.1),
        Scenery("floating_lantern", 60, 58, 0.32, 0.7, drift=0.1),
        Scenery("floating_lantern", 600, 62, 0.32, 0.7, drift=0.1),
        Scenery("floating_lantern", -430, 34, 0.4, drift=0.15),
        Scenery("floating_lantern", -70, 30, 0.4, drift=0.15),
        Scenery("floating_lantern", 340, 36, 0.4, drift=0.15),
        Scenery("floating_lantern", 780, 32, 0.4, drift=0.15),
        Scenery("willow", -580, 0, 0.5),
        Scenery("willow", 790, -20, 0.5, facing=-1),
        Scenery("reeds", 590, -8, 0.6),
        Scenery("reeds", -860, -8, 0.6, facing=-1),
    ),
)
_MOUNTAIN = StageLook(
    "mountain",
    Glow(middle=(255, 246, 238), halfway=(251, 204, 186), edge=(204, 122, 132)),
    "rocks",
    (
        Scenery("setting_sun", -215, 372, 0.03),
        Scenery("geese", 150, 440, 0.06, 0.8, drift=0.12),
        Scenery("far_peak", 190, 20, 0.08, 1.1),
        Scenery("far_peak", -70, 10, 0.1, 0.8, -1),
        Scenery("near_peak", -400, -10, 0.16),
        Scenery("white_cloud", -380, 130, 0.22, 1.6, drift=0.08),
        Scenery("white_cloud", 760, 190, 0.22, 1.3, drift=0.08),
        Scenery("shrine", 470, 30, 0.3),
        Scenery("white_cloud", 380, 70, 0.36, 1.9, drift=0.12),
        Scenery("peach_tree", -570, 0, 0.5),
        Scenery("peach_tree", 790, -20, 0.55, 0.85, -1),
    ),
)
LOOKS = {DEFAULT_STAGE: _COURTYARD, "river": _RIVER, "mountain": _MOUNTAIN}
