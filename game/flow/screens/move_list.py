"""Both fighters' moves. Up and down choose one, to read what it is for; any button closes it."""

from game.fight.commands import move_list
from game.fight.data import FighterData
from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.layout import Column
from game.flow.menu import Menu, Row
from game.storage.guides import Guide, load_guide
from input_core.files.reading import BadFile

_CLOSING = (actions.CONFIRM, actions.BACK, actions.START, actions.CLICK)
_COLUMNS = tuple(Column(x, 566, 534, 38, 38, mark_gap=6) for x in (335, 945))


class MoveList(Screen):
    name = "move_list"

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        assert app.match
        self._sides = app.match.sides
        fighters = app.match.fight.setup.fighters
        self.menus = [self._menu(*each) for each in zip(fighters, _COLUMNS, strict=True)]

    def update(self) -> None:
        if any(intent.action in _CLOSING for intent in self.app.intents()):
            self.app.cue("menu_back")
            self.app.close()
            return
        intents = [each for each in self.app.seating.intents() if each.action not in _CLOSING]
        for side, menu in enumerate(self.menus):
            # A player moves their own cursor, whoever paused. Anyone moves the CPU's.
            is_shared = side not in self._sides
            menu.update(each for each in intents if is_shared or each.seat in (side, None))

    def _menu(self, fighter: FighterData, column: Column) -> Menu:
        try:
            guide = load_guide(fighter)
        except BadFile as error:
            self.app.notify(str(error))
            guide = Guide(name=fighter.name)
        rows = [Row(move.title, help=guide.use_of(move.name)) for move in move_list(fighter)]
        return Menu(self.app, column, lambda: rows or [Row("")])
