"""The cloth, the scenery's shadows on it, and the carved frame round it."""

from typing import NamedTuple

from game.view.kit.canvas import Canvas
from game.view.kit.style import HEIGHT, MIDDLE, WIDTH
from game.view.stage.lamp import Lamp
from game.view.stage.lens import Lens


class _Scenery(NamedTuple):
    picture: str
    x: float
    y: float
    nearness: float
    size: float = 1.0
    facing: int = 1
    drift: float = 0.0  # design units a tick


_SCENERY = (
    _Scenery("sky_cloud", -330, 440, 0.05, drift=0.04),
    _Scenery("sky_cloud", 420, 330, 0.05, 0.8, drift=0.04),
    _Scenery("far_hills", 90, 50, 0.1),
    _Scenery("far_hills", -130, 40, 0.1, 0.92, -1),
    _Scenery("rose_cloud", 230, 430, 0.16, 1.1, drift=0.07),
    _Scenery("rose_cloud", -620, 360, 0.16, 0.9, drift=0.07),
    _Scenery("pagoda", 470, 150, 0.22, 0.95),
    _Scenery("near_hills", 190, -10, 0.3),
    _Scenery("near_hills", -210, -10, 0.3, 1.0, -1),
    _Scenery("pine", -590, 10, 0.5),
    _Scenery("bamboo", 720, -10, 0.55),
)
_SKY_SPAN = 1700  # a cloud comes round again after this far
_WAVES_LENGTH, _WAVES_PART = 400, (20 / 440, 420 / 440)
_WAVES_DEPTH, _WAVES_MIDDLE = 80, -28
_FRAME = ("frame_post", "frame_bracket", "frame_lintel", "frame_sill")


def draw_cloth(canvas: Canvas, lens: Lens, lamp: Lamp) -> None:
    # A flame reddens as it sinks.
    flame = zip(lamp.filter, (0.4, 1.1, 2.2), strict=True)
    red, green, blue = (round(255 * part * lamp.brightness**power) for part, power in flame)
    canvas.cloth.draw((red, green, blue), lamp.gloom, lens.place(lens.subject, 0)[0])


def draw_scenery(canvas: Canvas, lens: Lens, ticks: int) -> None:
    for picture, x, y, nearness, size, facing, drift in _SCENERY:
        if drift:
            x = (x - drift * ticks + _SKY_SPAN / 2) % _SKY_SPAN - _SKY_SPAN / 2
        x, y, scale = lens.far(x, y, nearness)
        canvas.put(picture, x, y, scale * size, facing=facing)
    left = (lens.centre - MIDDLE / lens.zoom) // _WAVES_LENGTH * _WAVES_LENGTH
    while (start := lens.place(left, _WAVES_MIDDLE))[0] < WIDTH:
        left += _WAVES_LENGTH
        end = lens.place(left, _WAVES_MIDDLE)
        canvas.band("waves", start, end, _WAVES_DEPTH * lens.zoom, _WAVES_PART)


def draw_frame(canvas: Canvas) -> None:
    for part in _FRAME:
        canvas.put(part, 0, HEIGHT)
        canvas.put(part, WIDTH, HEIGHT, facing=-1)
