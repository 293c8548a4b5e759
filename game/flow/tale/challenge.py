"""A second player has pressed a button. The tale waits while the two of them fight."""

from collections.abc import Callable

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row, cycled
from game.flow.screens.fighting import Fighting
from game.flow.screens.reconnect import Reconnect
from game.flow.tale.journey import Journey
from game.storage.roster import load_roster

QUIT_LABEL, QUIT_HELP = "Quit the tale", "Your place in it is not saved."
_BACK = "Back to the tale"


class Challenge(MenuScreen):
    """The challenger chooses a fighter here, and each match comes back here when it ends."""

    name = "challenge"
    column = layout.TALE
    entrance_ticks = 45

    def __init__(self, app: AppState, journey: Journey, resume: Callable[[], None]) -> None:
        super().__init__(app)
        self.journey, self._resume = journey, resume
        self.score = [0, 0]  # matches won
        self._roster = {fighter.name: fighter for fighter in load_roster().fighters}
        self._roster.setdefault(journey.challenger.name, journey.challenger)
        app.cue("round_call")

    def rows(self) -> list[Row]:
        fighter = self.journey.challenger.title
        return [
            Row("Player 2", self._fight, self._change, fighter, help="Choose your fighter."),
            Row("Fight", self._fight, help="Win or lose, the tale keeps its place."),
            Row(_BACK, self.back, help="It goes on exactly where it was."),
        ]

    def update(self) -> None:
        if self.app.seating.device(1):
            super().update()
        else:
            self.back()

    def back(self) -> None:
        self._resume()

    def _change(self, step: int) -> None:
        name = cycled([*self._roster], self.journey.challenger.name, step)
        self.journey.challenger = self._roster[name]

    def _fight(self) -> None:
        self.app.open(ChallengeMatch(self.app, self.journey, self._note_winner, self.back))

    def _note_winner(self, winner: int | None) -> None:
        if winner is not None:
            self.score[winner] += 1
        self.app.back_to(self)
        self.app.seating.guard.raise_over_play(self.entrance_ticks)


class ChallengeMatch(Fighting):
    quit_label, quit_help = QUIT_LABEL, QUIT_HELP

    def __init__(
        self,
        app: AppState,
        journey: Journey,
        then: Callable[[int | None], None],
        resume: Callable[[], None],
    ) -> None:
        super().__init__(app, journey.next_setup(app.settings.props, challenged=True))
        self._journey, self._then, self._resume = journey, then, resume

    def again(self) -> "ChallengeMatch":
        return ChallengeMatch(self.app, self._journey, self._then, self._resume)

    def pause_rows(self) -> list[Row]:
        return [Row(_BACK, self._resume)]

    def lose_device(self, seat: int) -> None:
        """Giving up on a lost pad ends this match, and not the tale."""
        self._interrupt()
        self.app.back_to(self)
        self.app.open(_Reconnect(self.app, seat, self.pause, self._resume))

    def show_result(self) -> None:
        self._then(self.match.fight.winner)


class _Reconnect(Reconnect):
    def __init__(
        self,
        app: AppState,
        lost: int,
        pause: Callable[[int | None], None],
        resume: Callable[[], None],
    ) -> None:
        super().__init__(app, lost, _BACK, pause)
        self._resume = resume

    def _quit(self) -> None:
        self._resume()
