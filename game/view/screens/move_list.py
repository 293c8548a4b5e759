"""The pause menu's move list: both fighters, side by side."""

from game.flow.screens.move_list import MoveList
from game.view import prompts
from game.view.kit import widgets
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import SMALL, Rect
from game.view.move_cards import draw_move_card
from game.view.painter import Painter, painter_for

_BLOCKING = Rect(46, 70, 1188, 46)
_HOW_TO_BLOCK = (
    "To block, hold away from the other fighter. Add down for a low kick; stand for a jump."
    " No block stops a throw."
)


@painter_for.register(MoveList)
class MoveListPainter(Painter[MoveList]):
    def draw(self) -> None:
        widgets.veil(self.canvas)
        if match := self.app.match:
            for side in (0, 1):
                draw_move_card(self.canvas, self.app, match, side, self.screen.menus[side])
        widgets.plate(self.canvas, _BLOCKING, "raw")
        self.canvas.text(_HOW_TO_BLOCK, _BLOCKING.x, _BLOCKING.y, SMALL + 2, width=1100)

    def hints(self) -> list[Phrase]:
        return [
            [direction_symbol(8), direction_symbol(2), "What each move is for"],
            prompts.hint(self.app, "back", "Back"),
        ]
