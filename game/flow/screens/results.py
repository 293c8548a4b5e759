"""Who won, the running score, and whether to play again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.fight.record import IDLE
from game.flow import layout
from game.flow.menu import Row
from game.flow.screen import MenuScreen

if TYPE_CHECKING:
    from game.flow.app import App
    from game.flow.screens.fighting import Fighting


class Results(MenuScreen):
    name = "results"
    column = layout.RESULTS
    entrance_ticks = 45

    def __init__(self, app: App, fighting: Fighting) -> None:
        super().__init__(app)
        self.fighting = fighting

    @property
    def missing(self) -> list[int]:
        """The seats that must be taken again before a rematch."""
        return [side for side in self.fighting.match.sides if not self.app.seating.device(side)]

    def rows(self) -> list[Row]:
        rematch = Row("Rematch", self._rematch)
        if self.missing:
            rematch = Row("Rematch", help=f"Player {self.missing[0] + 1}: press a button to join.")
        return [
            rematch,
            Row("Change fighters", self.back),
            Row("Main menu", lambda: self.app.back_to("menu")),
        ]

    def update(self) -> None:
        self.fighting.match.play((IDLE, IDLE))  # the puppets go on breathing
        super().update()

    def back(self) -> None:
        self.fighting.leave()

    def _rematch(self) -> None:
        if self.fighting.cpus:
            self.app.seating.keep_only(0)
        self.fighting.restart()
