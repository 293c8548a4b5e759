"""Who won, the running score, each player's figures, and whether to play again."""

from collections.abc import Callable
from functools import partial

from game.fight.fight import Fight
from game.fight.record import IDLE
from game.flow import layout
from game.flow.app_state import AppState
from game.flow.match import Match
from game.flow.menu import MenuScreen, Row
from game.flow.screens.advice import advice_for
from game.storage.assets import win_lines


class Results(MenuScreen):
    name = "results"
    column = layout.RESULTS
    has_entrance = True

    def __init__(
        self,
        app: AppState,
        finished: Match,
        score: list[int],
        restart: Callable[[], None],
        leave: Callable[[], None],
        next_up: Callable[[], list[Row]] = list,
    ) -> None:
        super().__init__(app)
        self.finished, self.score = finished, score
        self._restart, self._leave, self._next_up = restart, leave, next_up
        self.advice = advice_for(finished)
        self.win_line = _win_line(finished.fight)

    @property
    def missing(self) -> list[int]:
        """The seats that must be taken again before a rematch."""
        return [side for side in self.finished.sides if not self.app.seating.device(side)]

    def rows(self) -> list[Row]:
        rematch = Row("Rematch", self._rematch)
        if self.missing:
            rematch = Row("Rematch", help=f"Player {self.missing[0] + 1}: press a button to join.")
        return [
            *self._next_up(),
            rematch,
            Row("Change fighters", self.back),
            *self._practice_rows(),
            Row("Main menu", lambda: self.app.back_to("menu")),
        ]

    def update(self) -> None:
        self.finished.play((IDLE, IDLE))  # the puppets go on breathing
        super().update()

    def back(self) -> None:
        self._leave()

    def _practice_rows(self) -> list[Row]:
        """The answer to what beat the player, or else the move that each most often nearly did."""
        rows, match = [], self.finished
        if advice := self.advice:
            return [Row("Practise the answer", partial(self.app.take_lesson, advice.lesson))]
        for side in match.sides:
            tally = match.tallies[side]
            if tally.most_missed and side not in self.missing:
                move = match.fight.setup.fighters[side].moves[tally.most_missed]
                miss = tally.latest_miss[move.name]
                who = f"P{side + 1}: practise" if len(match.sides) > 1 else "Practise"
                practise = partial(self.app.practise, match.fight.setup, side, miss)
                rows.append(Row(f"{who} {move.title}", practise, help="It nearly came out."))
        return rows

    def _rematch(self) -> None:
        if self.finished.virtual_players:
            self.app.seating.keep_only(0)
        self._restart()


def _win_line(fight: Fight) -> str:
    """What the winner says. The seed chooses it, so that no later match is changed."""
    if fight.winner is None:
        return ""
    lines = win_lines(fight.setup.fighters[fight.winner].name)
    return lines[fight.setup.seed % len(lines)]
