"""The list of trials, one fighter at a time."""

from functools import partial

from game.fight.data import FighterData
from game.flow.app_state import AppState
from game.flow.layout import Column
from game.flow.menu import MenuScreen, Row, cycled
from game.flow.trials.screen import TitleCard
from game.flow.trials.trial import dummy_for, saved_name
from game.storage.guides import Combo, load_guide
from game.storage.roster import load_roster
from input_core.files.reading import BadFile


class Trials(MenuScreen):
    name = "trials"
    title = "Trials"
    column = Column(640, 574, width=720, height=44, pitch=48)

    def __init__(self, app: AppState, fighter: FighterData | None = None) -> None:
        super().__init__(app)
        self._roster = load_roster().fighters
        self._turn_to(fighter if fighter and fighter in self._roster else self._roster[0])
        numbers = range(1, len(self.combos) + 1)  # row 0 chooses the fighter
        to_do = [each for each in numbers if saved_name(self.fighter, each) not in app.progress]
        self.menu.put_cursor(min(to_do or numbers, default=0))

    def rows(self) -> list[Row]:
        about = "Each trial is one combo. Left and right change the fighter."
        if not self.combos:
            about = f"{self.fighter.title} has no trials. A guide.toml in their folder adds some."
        trials = [
            Row(combo.title, partial(self._begin, number), help=combo.tip)
            for number, combo in enumerate(self.combos, 1)
        ]
        return [Row("Fighter", change=self._change, value=self.fighter.title, help=about), *trials]

    def _change(self, step: int) -> None:
        self._turn_to(cycled(self._roster, self.fighter, step))

    def _turn_to(self, fighter: FighterData) -> None:
        self.fighter = fighter
        self.combos: tuple[Combo, ...] = ()
        try:
            self.combos = load_guide(fighter).combos
        except BadFile as error:
            self.app.notify(str(error))

    def _begin(self, number: int) -> None:
        self.app.play_alone(self.menu.asked_by)
        self.app.open(TitleCard(self.app, (self.fighter, dummy_for(self.fighter)), number))
