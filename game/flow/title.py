"""The first screen. Whoever presses first takes the first seat."""

from game.flow.app_state import Screen
from game.flow.input import actions
from game.flow.main_menu import MainMenu
from game.flow.screens.demo import Demo

IDLE_TICKS = 1800  # before the demo


class Title(Screen):
    name = "title"
    contexts = (actions.TITLE,)

    def update(self) -> None:
        app, seating = self.app, self.app.seating
        if seating.device(0) or seating.device(1) or self._joins_by_shared_keyboard():
            self.age = 0
            app.open(MainMenu(app))
        elif self.age >= IDLE_TICKS:
            self.age = 0
            app.open(Demo(app))

    def _joins_by_shared_keyboard(self) -> bool:
        """Enter, Space or a click seats a player at the keyboard's left half."""
        asked = {intent.action for intent in self.app.intents()}
        if asked.isdisjoint({actions.CONFIRM, actions.CLICK}):
            return False
        self.app.seating.sit(0, "keys1")
        self.app.cue("join")
        return True
