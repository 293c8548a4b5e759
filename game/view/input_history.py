"""Draws an input history as a hanging strip: ticks, direction and buttons, the newest on top."""

from collections.abc import Mapping
from itertools import islice

from game.fight import record as bits
from game.flow.app import App
from game.flow.input.history import InputHistory
from game.view import prompts
from game.view.kit import glyphs
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.glyphs import Symbol, direction_symbol
from game.view.kit.style import FADED, INK, SMALL, Rect

WIDTH, ROW = 140, 28  # room for two buttons; more are drawn smaller
_PAPER = (252, 240, 206)
_MOST_TICKS = 99
_SLOTS = {
    bits.PUNCH: "punch",
    bits.KICK: "kick",
    bits.HEAVY: "heavy",
    bits.USE: "use",
    bits.THROW: "throw",
    bits.SPECIAL: "special",
    bits.TAUNT: "taunt",
}

Buttons = Mapping[int, Symbol | str]

# For a player whose device is not known, as in a replay.
LETTERS: Buttons = {
    bit: Symbol("button", label=letter)
    for bit, letter in zip(_SLOTS, ("P", "K", "H", "U", "T", "S", "!"), strict=True)
}


def own_buttons(app: App, seat: int) -> Buttons:
    return {bit: prompts.glyph(app, seat, slot) for bit, slot in _SLOTS.items()}


def draw_strip(canvas: Canvas, room: Rect, height: float) -> Rect:
    """A slip of paper that hangs from the top of `room`."""
    strip = Rect(room.left, room.top - height, room.width, height)
    canvas.wash([strip], _PAPER, 0.9)
    canvas.outline(strip, FADED, 1.5)
    return strip


def draw_rule(canvas: Canvas, strip: Rect, y: float) -> None:
    canvas.line([(strip.left + 8, y), (strip.right - 8, y)], FADED, 1, 0.5)


def draw_history(
    canvas: Canvas, history: InputHistory, area: Rect, title: str, buttons: Buttons = LETTERS
) -> None:
    """A heading, and as many lines as `area` has room for."""
    lines = list(islice(history.lines, int(area.height // ROW) - 1))
    strip = draw_strip(canvas, area, ROW * (len(lines) + 1) + 6)
    canvas.text("Ticks", strip.left + 8, strip.top - ROW / 2, SMALL, FADED, LEFT)
    canvas.text(title, strip.right - 8, strip.top - ROW / 2, SMALL, FADED, RIGHT, 70)
    draw_rule(canvas, strip, strip.top - ROW)
    for row, (direction, held, ticks) in enumerate(lines, 1):
        y = area.top - 3 - ROW * (row + 0.5)
        count = str(ticks) if ticks <= _MOST_TICKS else f"{_MOST_TICKS}+"
        canvas.text(count, area.left + 40, y, SMALL, INK, RIGHT)
        glyphs.symbol(canvas, direction_symbol(direction), area.left + 60, y, 18)
        if held:
            down = [symbol for bit, symbol in buttons.items() if held & bit]
            glyphs.phrase(canvas, down, area.left + 78, y, 18, INK, LEFT, area.width - 82)
