"""A question, over the screen that asked it."""

from game.flow.screens.confirmation import Confirmation
from game.view.kit import widgets
from game.view.kit.style import LARGE, MIDDLE, Rect
from game.view.painter import painter_for
from game.view.screens.menu import MenuPainter, draw_rows


@painter_for.register(Confirmation)
class ConfirmationPainter(MenuPainter[Confirmation]):
    is_dialog = True

    def draw(self) -> None:
        widgets.veil(self.canvas)
        widgets.panel(self.canvas, Rect.around(MIDDLE, 342, 640, 320))
        self.canvas.paragraph(self.screen.title, Rect.around(MIDDLE, 412, 560, 132), LARGE)
        draw_rows(self.canvas, self.screen.menu)
