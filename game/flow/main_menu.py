"""What to play."""

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.dojo.screen import DojoSelect
from game.flow.input import actions
from game.flow.lab.screen import Lab
from game.flow.lessons.listing import Lessons
from game.flow.menu import MenuScreen, Row
from game.flow.replays.listing import Replays
from game.flow.screens.options import Options
from game.flow.screens.select import SoloSelect, VersusSelect
from game.flow.tale.telling import TaleSelect


class MainMenu(MenuScreen):
    name = "menu"
    title = "Lantern Duel"
    column = layout.MAIN_MENU

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.menu.chosen = 1  # scripts count their presses from Versus

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Row("The tale", self._tell_the_tale, help="One player, five fights and an ending."),
            Row("Versus", lambda: app.open(VersusSelect(app)), help="Two players, face to face."),
            Row("Versus CPU", self._play_the_cpu, help="One player, at three levels."),
            Row("Lessons", lambda: app.open(Lessons(app)), help="Learn to fight; try combos."),
            Row("Dojo", self._practise, help="Practise, and see why a move missed."),
            Row("Replays", lambda: app.open(Replays(app)), help="Watch a recent match again."),
            Row("Input lab", lambda: app.open(Lab(app)), help="See the input system at work."),
            Row("Options", lambda: app.open(Options(app, self.menu.asked_by))),
            Row("Quit", app.quit),
        ]

    def update(self) -> None:
        if self.app.seating.device(0) or self.app.seating.device(1):
            super().update()
        else:
            self.app.close()

    def back(self) -> None:
        """A player leaves their seat. When the last has gone, so has the menu."""
        seating = self.app.seating
        for intent in seating.intents():
            if intent.action is actions.BACK:
                for index in (0, 1) if intent.seat is None else (intent.seat,):
                    seating.leave(index)
        if not (seating.device(0) or seating.device(1)):
            self.app.close()

    def _tell_the_tale(self) -> None:
        self.app.seating.keep_only(self.menu.asked_by)
        self.app.open(TaleSelect(self.app))

    def _practise(self) -> None:
        self.app.seating.keep_only(self.menu.asked_by)
        self.app.open(DojoSelect(self.app))

    def _play_the_cpu(self) -> None:
        self.app.seating.keep_only(self.menu.asked_by)
        self.app.open(SoloSelect(self.app))
