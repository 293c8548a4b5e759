"""A scene of the tale, which the puppets act while the player's controls are locked."""

from collections.abc import Callable

from game.flow.app_state import AppState
from game.flow.tale.episode import BetweenFights
from game.flow.tale.journey import Journey
from game.flow.tale.screenplay import Screenplay

_HURRY = 16  # ticks of the scene in each real one, on the way to the next line


class Cutscene(BetweenFights):
    """A tap of confirm hurries to the next line, and a hold skips the rest.

    Its clock is its `age`, which stands still under any other screen.
    """

    name = "scene"
    needs_countdown = False

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app, journey, then)
        self.screenplay = Screenplay(journey)
        self._hurries_to = 0  # a tick of the scene

    def advance(self) -> None:
        if self.match.anyone_confirms():
            self._hurries_to = self.screenplay.next_line_after(max(self.age, self._hurries_to))
        if self.age < self._hurries_to:
            self.age = min(self.age + _HURRY, self._hurries_to)
        for sound in self.screenplay.sounds_at(self.age):
            self.app.cue(sound)
        if self.age >= self.screenplay.length or self.match.anyone_skips():
            self.then()
