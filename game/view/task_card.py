"""What the lessons and the trials both draw: lanterns for what is done, and the task's card."""

from game.flow.practice.screen import Complaint
from game.view.kit import widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.style import BODY, INK, LAMPLIGHT, MIDDLE, SMALL, Rect


def draw_lanterns(canvas: Canvas, lit: list[bool], x: float, y: float, scale: float) -> None:
    for place, is_lit in enumerate(lit):
        offset = (place - (len(lit) - 1) / 2) * 32 * scale
        canvas.put("round_won" if is_lit else "round_open", x + offset, y, scale)


def draw_done_mark(canvas: Canvas, row: Rect, is_done: bool, is_chosen: bool) -> None:
    """At the left of a menu's row."""
    draw_lanterns(canvas, [is_done], row.left + 50, row.y + 3, 0.72)
    if is_done:
        canvas.text("Done", row.left + 72, row.y, SMALL, LAMPLIGHT if is_chosen else INK, LEFT)


def draw_card(canvas: Canvas, card: Rect, title: str, is_demonstration: bool) -> None:
    widgets.panel(canvas, card, dye="jade")
    widgets.heading(canvas, title, MIDDLE, card.top, "jade", BODY - 2)
    if is_demonstration:
        widgets.tag(canvas, "Watch", card.left + 120, card.top, "indigo", BODY - 2)


def explain_ticks(canvas: Canvas, complaint: Complaint, y: float) -> None:
    """Says what a tick is, under a complaint that counts them."""
    if complaint.limit or " tick" in complaint.text:
        widgets.tag(canvas, "60 ticks make a second", MIDDLE, y, "raw", SMALL)
