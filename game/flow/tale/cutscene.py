"""A scene of the tale, which the puppets act while the player's controls are locked."""

from collections.abc import Callable

from game.flow.app_state import AppState
from game.flow.tale.episode import BetweenFights
from game.flow.tale.journey import Journey
from game.flow.tale.screenplay import Screenplay


class Cutscene(BetweenFights):
    """Its clock is its `age`, which stands still under any other screen."""

    name = "scene"

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app, journey, then)
        self.screenplay = Screenplay(journey)

    def advance(self) -> None:
        for sound in self.screenplay.sounds_at(self.age):
            self.app.cue(sound)
        if self.age >= self.screenplay.length or self.match.anyone_skips():
            self.then()
