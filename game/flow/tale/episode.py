"""What a scene, the interlude and a fight of the tale have in common."""

from collections.abc import Callable

from game.cpu.opponent import Opponent
from game.flow.app_state import AppState
from game.flow.input import virtual_player
from game.flow.match import Match
from game.flow.screens.playing import Playing
from game.flow.screens.reconnect import Countdown, Reconnect
from game.flow.tale.challenge import QUIT_HELP, QUIT_LABEL, Challenge
from game.flow.tale.journey import Journey


def waiting_match(app: AppState, journey: Journey, cpus: list[int]) -> Match:
    """A match on the chapter's stage that is never stepped. A person has any side not in `cpus`."""
    setup = journey.next_setup(props=False)
    bots = {side: Opponent(journey.cpu_level, side, virtual_player.PAD, 0) for side in cpus}
    return Match(setup, bots, app.seating, app.note_step)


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
        """Go on exactly where it was, after the same count as when a lost pad comes back."""
        app = self.app
        app.seating.leave(1)
        app.back_to(self)
        app.open(Reconnect(app, 0, self.quit_label, self.pause))
        if app.seating.device(0):
            app.open(Countdown(app, [0], self.pause))


class BetweenFights(Episode):
    """An episode with no fighting in it.

    It has a match all the same, which waits at the first tick of its intro. So its locks and its
    skip are derived as in any cutscene, and it pauses and waits for a lost pad as any match does.
    """

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.journey, self.then = journey, then
        self.match = waiting_match(app, journey, cpus=[1])

    def again(self) -> "BetweenFights":
        return type(self)(self.app, self.journey, self.then)
