"""The box view: what the rules see. Each kind has its own pattern as well as its own colour."""

from game.fight.data import Box
from game.fight.fight import Fight
from game.view.kit.canvas import Canvas
from game.view.kit.style import INDIGO, INK, JADE, VERMILION, Rect
from game.view.stage.lens import Lens


def _on_screen(box: Box, lens: Lens) -> Rect:
    size = (box.right - box.left) * lens.zoom, (box.top - box.bottom) * lens.zoom
    return Rect(*lens.place(box.left, box.bottom), *size)


def draw_boxes(canvas: Canvas, fight: Fight, lens: Lens) -> None:
    """Push boxes are thin, hurt boxes washed, hit boxes crossed and grab boxes doubled."""
    hurts = [_on_screen(box, lens) for fighter in fight.fighters for box in fighter.hurt_boxes()]
    canvas.wash(hurts, INDIGO, 0.2)
    for rect in hurts:
        canvas.outline(rect, INDIGO, 3)
    strikes = [projectile.box() for projectile in fight.projectiles]
    for fighter in fight.fighters:
        strikes += fighter.hit_boxes()
        canvas.outline(_on_screen(fighter.push_box(), lens), INK, 1.5)
        canvas.dot(*lens.place(fighter.x, fighter.y), 5, INK)
        if grab := fighter.grab_box():
            canvas.fill(_on_screen(grab, lens), JADE, 0.35)
            for inset in (0, -7):
                canvas.outline(_on_screen(grab, lens).grown(inset), JADE, 3)
    for box in strikes:
        rect = _on_screen(box, lens)
        canvas.fill(rect, VERMILION, 0.35)
        canvas.outline(rect, VERMILION, 4)
        canvas.line([(rect.left, rect.bottom), (rect.right, rect.top)], VERMILION)
        canvas.line([(rect.left, rect.top), (rect.right, rect.bottom)], VERMILION)
