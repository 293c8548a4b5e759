"""The pause menu's move list: both fighters, side by side."""

from game.flow.screens.move_list import MoveList
from game.view import prompts
from game.view.kit import widgets
from game.view.kit.glyphs import Phrase
from game.view.move_cards import draw_move_card
from game.view.painter import Painter, painter_for


@painter_for.register(MoveList)
class MoveListPainter(Painter[MoveList]):
    def draw(self) -> None:
        widgets.veil(self.canvas)
        if match := self.app.match:
            for side in (0, 1):
                draw_move_card(self.canvas, self.app, match, side)

    def hints(self) -> list[Phrase]:
        return [prompts.hint(self.app, "back", "Back")]
