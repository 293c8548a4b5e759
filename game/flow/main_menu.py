"""What to play."""

from collections.abc import Callable
from functools import partial

from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.dojo.screen import DojoSelect
from game.flow.input import actions
from game.flow.lab.screen import Lab
from game.flow.lessons.listing import Lessons
from game.flow.menu import MenuScreen, Row
from game.flow.replays.listing import Replays
from game.flow.screens.options import Options
from game.flow.screens.select import SoloSelect, VersusSelect
from game.flow.screens.tools import Tools
from game.flow.tale.telling import Bookmark, TaleSelect
from game.flow.trials.listing import Trials


class MainMenu(MenuScreen):
    """It opens on a fight: against the CPU, until a second player joins."""

    name = "menu"
    title = "Lantern Duel"
    column = layout.MAIN_MENU

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self._is_for_two = False
        lesson = partial(app.take_lesson, "first_steps")
        offer = Row("New here? First steps", lesson, help="What you need to know, in a minute.")
        self._offer = [offer] if app.is_first_launch else []
        self._follow_the_seats()

    def rows(self) -> list[Row]:
        app = self.app
        tale = Bookmark if app.saved_tale else TaleSelect
        lab = Row("Input lab", lambda: app.open(Lab(app)), help="See the input system at work.")
        return [
            *self._offer,
            Row("Versus CPU", self._alone(SoloSelect), help="One player, at five levels."),
            Row("Versus", lambda: app.open(VersusSelect(app)), help="Two players, face to face."),
            Row("The tale", self._alone(tale), help="One player, five fights and an ending."),
            Row("Lessons", lambda: app.open(Lessons(app)), help="Learn to fight."),
            Row("Trials", lambda: app.open(Trials(app)), help="Learn each fighter's combos."),
            Row("Dojo", self._alone(DojoSelect), help="Practise, and see why a move missed."),
            Row("Replays", lambda: app.open(Replays(app)), help="Watch a recent match again."),
            Row("Options", lambda: app.open(Options(app, self.menu.asked_by))),
            Row("Tools", lambda: app.open(Tools(app, [lab])), help="For students and testers."),
            Row("Quit", app.quit),
        ]

    def closed(self) -> None:
        self.app.end_evening()

    def update(self) -> None:
        if self.app.seating.is_empty:
            self.app.close()
        else:
            if self._offer and self.app.progress:  # it is done, so the cursor falls to a fight
                self._offer = []
                self.menu.put_cursor(0)
            self._follow_the_seats()
            super().update()

    def back(self) -> None:
        """A player leaves their seat. When the last has gone, so has the menu."""
        seating = self.app.seating
        leaving = {each.seat for each in self.app.intents() if each.action is actions.BACK}
        for seat in (0, 1):
            if seat in leaving or None in leaving or not seating.device(seat):
                seating.leave(seat)
        if seating.is_empty:
            self.app.close()

    def _follow_the_seats(self) -> None:
        is_for_two = all(map(self.app.seating.device, (0, 1)))
        if is_for_two and not self._is_for_two and self.menu.chosen == 0:
            self.menu.put_cursor(len(self._offer) + 1)  # Versus
        self._is_for_two = is_for_two

    def _alone(self, screen: Callable[[AppState], Screen]) -> Callable[[], None]:
        """What a row for one player does: it keeps whoever chose it, and opens the screen."""

        def choose() -> None:
            self.app.play_alone(self.menu.asked_by)
            self.app.open(screen(self.app))

        return choose
