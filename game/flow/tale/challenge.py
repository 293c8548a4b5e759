"""A second player has pressed a button. The tale waits while the two of them fight."""

from collections.abc import Callable

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row, cycled
from game.flow.screens.fighting import Fighting
from game.flow.tale.journey import Journey
from game.storage.roster import load_roster

QUIT_LABEL, QUIT_HELP = "Quit the tale", "Your place is saved."
_BACK = "Back to the tale"


class Challenge(MenuScreen):
    """The challenger chooses a fighter here, and each match comes back here when it ends."""

    name = "challenge"
    column = layout.TALE
    has_entrance = True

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

    def back(self) -> None:
        self._resume()

    def _change(self, step: int) -> None:
        name = cycled([*self._roster], self.journey.challenger.name, step)
        self.journey.challenger = self._roster[name]

    def _fight(self) -> None:
        self.app.open(ChallengeMatch(self.app, self))

    def end_match(self) -> None:
        self.app.back_to(self)
        self.age = 0  # it makes its entrance again
        self.menu.put_cursor(0)


class ChallengeMatch(Fighting):
    quit_label, quit_help = QUIT_LABEL, QUIT_HELP

    def __init__(self, app: AppState, challenge: Challenge) -> None:
        setup = challenge.journey.next_setup(app.settings.props, challenged=True)
        super().__init__(app, setup, score=challenge.score)
        self._challenge = challenge

    def again(self) -> "ChallengeMatch":
        return ChallengeMatch(self.app, self._challenge)

    def pause_rows(self) -> list[Row]:
        return [Row(_BACK, self._challenge.back, is_costly=True)]

    def show_result(self) -> None:
        self._challenge.end_match()
