"""A fight of the tale, and the offer to continue when it is lost."""

from collections.abc import Callable

from game.cpu.opponent import LEVELS
from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row
from game.flow.screens.advice import Advice, advice_for
from game.flow.screens.fighting import Fighting
from game.flow.tale.challenge import QUIT_HELP, QUIT_LABEL
from game.flow.tale.episode import Episode
from game.flow.tale.journey import Journey


class Bout(Episode, Fighting):
    """One fight against a rival. If it is lost, or left once it has begun, that is a continue."""

    restart_help = "It counts as a continue."
    quit_help = "Your place is saved. This fight counts as a continue."

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app, journey.next_setup(app.settings.props), {1: journey.cpu_level})
        self.journey, self._then = journey, then
        self._has_begun = False

    def again(self) -> "Bout":
        return Bout(self.app, self.journey, self._then)

    def advance(self) -> None:
        fight = self.match.fight
        is_fighting = fight.phase == "fight"
        if is_fighting:
            self._has_begun = True
            self.journey.ticks_fought += 1
        super().advance()
        if is_fighting and fight.is_decided:  # now, so that quitting in the K.O. loses nothing
            self._save()

    def closed(self) -> None:
        super().closed()
        if not self.match.fight.is_decided:
            self._save()

    def show_result(self) -> None:
        if self.match.fight.winner == 0:
            self._then()
        else:
            self.app.open(Defeat(self.app, self.journey, self.restart, advice_for(self.match)))

    def _save(self) -> None:
        journey, is_won = self.journey, self.match.fight.winner == 0
        if self._has_begun and not is_won:
            journey.continues += 1
        self.app.save_tale(journey.saved(journey.place + 1 if is_won else journey.place))


class Defeat(MenuScreen):
    """It has no countdown, and Back only moves the cursor: no slip can end the tale."""

    name = "continue"
    column = layout.TALE
    has_entrance = True

    def __init__(
        self, app: AppState, journey: Journey, restart: Callable[[], None], advice: Advice | None
    ) -> None:
        super().__init__(app)
        self.journey, self._restart, self.advice = journey, restart, advice

    def rows(self) -> list[Row]:
        rows = [Row("Continue", self._restart, help="Fight this rival again.")]
        if place := LEVELS.index(self.journey.level):
            easier = LEVELS[place - 1]
            words = f"The tale then counts as {easier.capitalize()}."
            label = f"Continue on {easier.capitalize()}"
            rows.append(Row(label, self._ease, help=words, is_costly=True))
        elif self.journey.cpu_level != self.journey.level:  # the last rival is a level up
            words = "Continue against an Easy CPU."
            rows.append(Row("Ease this rival", self._ease, help=words, is_costly=True))
        leave = Row(QUIT_LABEL, lambda: self.app.back_to("menu"), help=QUIT_HELP, is_costly=True)
        return [*rows, leave]

    def back(self) -> None:
        self.menu.put_cursor(len(self.rows()) - 1)

    def _ease(self) -> None:
        if place := LEVELS.index(self.journey.level):
            self.journey.level = LEVELS[place - 1]
        else:
            self.journey.is_eased = True
        self._restart()
