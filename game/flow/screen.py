"""What every screen has. They lie in a stack, and only the top one is updated."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.flow import actions
from game.flow.controls import Contexts
from game.flow.layout import Column
from game.flow.match import Match
from game.flow.menu import Menu, Row

if TYPE_CHECKING:
    from game.flow.app import App


class Screen:
    name = ""  # as in the trace
    match: Match | None = None  # the one that this screen plays or shows
    is_menu = True  # the menu controls are on, and a match beneath is paused
    contexts: Contexts = ()  # more of its own, for the seats and the desk
    takes_raw_presses = False  # so no press may take a seat or be read as anything else
    entrance_ticks = 0  # for a screen that ends play: see `Guard.raise_over_play`

    def __init__(self, app: App) -> None:
        self.app = app
        self.age = 0  # ticks spent on top

    def update(self) -> None:
        """Called once a tick, after the input has been read."""

    def closed(self) -> None:
        """Called as it leaves the stack, for whatever reason."""


class MenuScreen(Screen):
    title = ""
    column: Column

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app, self.column, self.rows)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.close()

    def update(self) -> None:
        intents = self.app.seating.intents()
        if any(intent.action is actions.BACK for intent in intents):
            self.app.cue("menu_back")
            self.back()
        else:
            self.menu.update(intents)
