"""Both fighters' moves, in each player's own glyphs. Any button closes it."""

from game.flow.app_state import Screen
from game.flow.input import actions

_CLOSING = (actions.CONFIRM, actions.BACK, actions.START, actions.CLICK)


class MoveList(Screen):
    name = "move_list"

    def update(self) -> None:
        if any(intent.action in _CLOSING for intent in self.app.seating.intents()):
            self.app.cue("menu_back")
            self.app.close()
