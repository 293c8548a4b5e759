"""Who won, the running score, and whether to play again."""

from collections.abc import Callable

from game.fight.record import IDLE
from game.flow import layout
from game.flow.app_state import AppState
from game.flow.match import Match
from game.flow.menu import MenuScreen, Row


class Results(MenuScreen):
    name = "results"
    column = layout.RESULTS
    entrance_ticks = 45

    def __init__(
        self,
        app: AppState,
        finished: Match,
        score: tuple[int, int],
        restart: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.finished, self.score = finished, score
        self._restart, self._leave = restart, leave

    @property
    def missing(self) -> list[int]:
        """The seats that must be taken again before a rematch."""
        return [side for side in self.finished.sides if not self.app.seating.device(side)]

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
        self.finished.play((IDLE, IDLE))  # the puppets go on breathing
        super().update()

    def back(self) -> None:
        self._leave()

    def _rematch(self) -> None:
        if self.finished.virtual_players:
            self.app.seating.keep_only(0)
        self._restart()
