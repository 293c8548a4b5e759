"""The dojo's frame meter: a bar for each fighter, in which every tick is one cell."""

from game.flow.dojo.frame_meter import METER_TICKS, FrameMeter, Phase
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.lettering import measure
from game.view.kit.style import INK, LAMPLIGHT, MIDDLE, NIGHT, SMALL, Colour, Rect

_CELL, _BAR_HEIGHT, _NAME_WIDTH = 8, 22, 96
_AREA = Rect.around(MIDDLE, 548, _NAME_WIDTH + METER_TICKS * _CELL + 16, 78)
# They differ in lightness as well as in hue, so that the colour-blind can tell them apart.
_COLOURS: dict[Phase, Colour] = {
    Phase.STARTUP: (110, 214, 226),  # pale blue
    Phase.ACTIVE: (198, 40, 26),  # red
    Phase.RECOVERY: (42, 72, 156),  # indigo
    Phase.HIT: (255, 212, 40),  # yellow
    Phase.BLOCKING: (250, 250, 255),  # white
    Phase.MOVING: (134, 130, 134),  # grey
}
_LIGHT = (Phase.STARTUP, Phase.HIT, Phase.BLOCKING)  # these take dark figures
_LEFT = _AREA.left + _NAME_WIDTH


def draw_frame_meter(canvas: Canvas, meter: FrameMeter, names: list[str]) -> None:
    """Draws nothing until there has been an attack."""
    if not meter.runs(0):
        return
    blocks = [*_bar(meter, 0), *_bar(meter, 1), *_legend()]
    # All the blocks come before all the words, so that each kind takes one GL call.
    canvas.wash([_AREA], NIGHT, 0.82)
    for phase, area, _ in blocks:
        canvas.fill(area, _COLOURS[phase])
    for phase, area, words in blocks:
        colour = INK if phase in _LIGHT else LAMPLIGHT
        if area.width > _CELL:  # one cell has no room for its figure
            canvas.text(words, area.x, area.y, SMALL - 2, colour, width=area.width)
    for side, name in enumerate(names):
        canvas.text(name, _LEFT - 8, _bar_y(side), SMALL, LAMPLIGHT, RIGHT)
    canvas.text("In ticks", _AREA.left + 8, _bar_y(2), SMALL - 2, LAMPLIGHT, LEFT)


def _bar_y(row: int) -> float:
    return _AREA.top - 14 - row * (_BAR_HEIGHT + 3)


def _bar(meter: FrameMeter, side: int) -> list[tuple[Phase, Rect, str]]:
    blocks: list[tuple[Phase, Rect, str]] = []
    left, bottom = _LEFT, _bar_y(side) - _BAR_HEIGHT / 2
    for phase, ticks in meter.runs(side):
        if phase is not Phase.FREE:
            blocks.append((phase, Rect(left, bottom, ticks * _CELL - 1, _BAR_HEIGHT), str(ticks)))
        left += ticks * _CELL
    return blocks


def _legend() -> list[tuple[Phase, Rect, str]]:
    blocks: list[tuple[Phase, Rect, str]] = []
    left, bottom = _LEFT, _bar_y(2) - _BAR_HEIGHT / 2
    for phase in _COLOURS:
        width = measure(phase, SMALL - 2) + 14
        blocks.append((phase, Rect(left, bottom, width, _BAR_HEIGHT - 2), str(phase)))
        left += width + 8
    return blocks
