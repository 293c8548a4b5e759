"""The cloth, the scenery's shadows on it, and the carved frame round it."""

from game.view.kit.canvas import Canvas
from game.view.kit.style import HEIGHT, MIDDLE, WIDTH
from game.view.stage.lamp import Lamp
from game.view.stage.lens import Lens
from game.view.stage.looks import StageLook

_SKY_SPAN = 1700  # whatever drifts comes round again after this far
_GROUND_LENGTH, _GROUND_PART = 400, (20 / 440, 420 / 440)
_GROUND_DEPTH, _GROUND_MIDDLE = 80, -28
_FRAME = ("frame_post", "frame_bracket", "frame_lintel", "frame_sill")


def draw_cloth(canvas: Canvas, look: StageLook, lens: Lens, lamp: Lamp) -> None:
    # A flame reddens as it sinks.
    flame = zip(lamp.filter, (0.4, 1.1, 2.2), strict=True)
    red, green, blue = (round(255 * part * lamp.brightness**power) for part, power in flame)
    canvas.cloth.draw(look.glow, (red, green, blue), lamp.gloom, lens.place(lens.subject, 0)[0])


def draw_scenery(canvas: Canvas, look: StageLook, lens: Lens, ticks: int) -> None:
    canvas.load(look.sheet)
    for picture, x, y, nearness, size, facing, drift in look.scenery:
        if drift:
            x = (x - drift * ticks + _SKY_SPAN / 2) % _SKY_SPAN - _SKY_SPAN / 2
        x, y, scale = lens.far(x, y, nearness)
        canvas.put(picture, x, y, scale * size, facing=facing)
    left = (lens.centre - MIDDLE / lens.zoom) // _GROUND_LENGTH * _GROUND_LENGTH
    while (start := lens.place(left, _GROUND_MIDDLE))[0] < WIDTH:
        left += _GROUND_LENGTH
        end = lens.place(left, _GROUND_MIDDLE)
        canvas.band(look.ground, start, end, _GROUND_DEPTH * lens.zoom, _GROUND_PART)


def draw_frame(canvas: Canvas) -> None:
    for part in _FRAME:
        canvas.put(part, 0, HEIGHT)
        canvas.put(part, WIDTH, HEIGHT, facing=-1)
