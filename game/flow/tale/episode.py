"""What a scene, the interlude and a fight of the tale have in common."""

from collections.abc import Callable

from game.cpu.opponent import Opponent
from game.flow.app_state import AppState
from game.flow.input import virtual_player
from game.flow.match import Match
from game.flow.screens.playing import Playing
from game.flow.tale.challenge import QUIT_HELP, QUIT_LABEL, Challenge
from game.flow.tale.journey import Journey


class Episode(Playing):
    """A part of the tale that is played. A second player may interrupt it with a challenge."""

    journey: Journey
    quit_label, quit_help = QUIT_LABEL, QUIT_HELP
    welcomes_a_challenger = True

    def update(self) -> None:
        super().update()
        if self.app.screen is self and self.app.seating.device(1):
            self.app.open(Challenge(self.app, self.journey, self._resume))

    def lose_device(self, seat: int) -> None:
        if seat == 0:
            super().lose_device(seat)
        else:
            self.app.seating.leave(seat)  # the tale does not wait for a challenger

    def _resume(self) -> None:
        """Go on exactly where it was, as when a lost pad comes back."""
        self.app.seating.leave(1)
        self.wait_for(0)


class BetweenFights(Episode):
    """An episode with no fighting in it.

    It has a match all the same, which waits at the first tick of its intro. So its locks and its
    skip are derived as in any cutscene, and it pauses and waits for a lost pad as any match does.
    """

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.journey, self.then = journey, then
        rival = Opponent(journey.cpu_level, 1, virtual_player.PAD, 0)
        self.match = Match(journey.next_setup(props=False), {1: rival}, app.seating, app.note_step)

    def again(self) -> "BetweenFights":
        return type(self)(self.app, self.journey, self.then)
