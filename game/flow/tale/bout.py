"""A fight of the tale, and the offer to continue when it is lost."""

from collections.abc import Callable

from game.cpu.opponent import LEVELS
from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row
from game.flow.screens.fighting import Fighting
from game.flow.tale.challenge import QUIT_HELP, QUIT_LABEL
from game.flow.tale.episode import Episode
from game.flow.tale.journey import Journey


class Bout(Episode, Fighting):
    restart_help = "It counts as a continue."

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app, journey.next_setup(app.settings.props), {1: journey.cpu_level})
        self.journey, self._then = journey, then

    def again(self) -> "Bout":
        """Starting again counts as a continue, even from the pause menu."""
        self.journey.continues += 1
        return Bout(self.app, self.journey, self._then)

    def advance(self) -> None:
        self.journey.ticks_fought += self.match.fight.phase == "fight"
        super().advance()

    def show_result(self) -> None:
        if self.match.fight.winner == 0:
            self._then()
        else:
            self.app.open(Defeat(self.app, self.journey, self.restart))


class Defeat(MenuScreen):
    """It has no countdown, and Back only moves the cursor: no slip can end the tale."""

    name = "continue"
    column = layout.TALE
    entrance_ticks = 45

    def __init__(self, app: AppState, journey: Journey, restart: Callable[[], None]) -> None:
        super().__init__(app)
        self.journey, self._restart = journey, restart

    def rows(self) -> list[Row]:
        rows = [Row("Continue", self._restart, help="Fight this rival again.")]
        if place := LEVELS.index(self.journey.level):
            easier = LEVELS[place - 1]
            words = f"The tale then counts as {easier.capitalize()}."
            rows.append(Row(f"Continue on {easier.capitalize()}", self._ease, help=words))
        elif self.journey.cpu_level != self.journey.level:  # the last rival is a level up
            rows.append(Row("Ease this rival", self._ease, help="Continue against an Easy CPU."))
        if not self.app.seating.device(0):
            rows = [Row(row.label, help="Press a button to take your seat.") for row in rows]
        return [*rows, Row(QUIT_LABEL, lambda: self.app.back_to("menu"), help=QUIT_HELP)]

    def back(self) -> None:
        self.menu.chosen = len(self.rows()) - 1

    def _ease(self) -> None:
        if place := LEVELS.index(self.journey.level):
            self.journey.level = LEVELS[place - 1]
        else:
            self.journey.is_eased = True
        self._restart()
