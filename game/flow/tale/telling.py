"""The tale from beginning to end: choosing a hero, each chapter in turn, and the result."""

from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.menu import MenuScreen, Row
from game.flow.screens.select import SoloSelect
from game.flow.tale.bout import Bout
from game.flow.tale.cutscene import Cutscene
from game.flow.tale.interlude import Interlude
from game.flow.tale.journey import Journey
from game.storage.roster import load_roster
from game.storage.tale.results import RESULTS_FILE, BestResults, best_of
from game.storage.tale.story import load_story


class Tale(Screen):
    """It lies under the screens of one tale, and opens each when the one before has ended."""

    def __init__(self, app: AppState, journey: Journey, best: BestResults) -> None:
        super().__init__(app)
        self.journey, self._best = journey, best
        self._is_new_best = False

    def begin_chapter(self) -> None:
        if self.journey.chapter is self.journey.road[-1]:
            self._keep_result()  # now, so that quitting in the last scene loses nothing
        self._show(Cutscene(self.app, self.journey, self._after_the_scene))

    def _after_the_scene(self) -> None:
        app, journey = self.app, self.journey
        if journey.chapter.rival:
            self._show(Bout(app, journey, self._next_chapter))
        elif journey.chapter.interlude:
            self._show(Interlude(app, journey, self._next_chapter))
        else:
            self._show(TheEnd(app, journey, self._best, self._is_new_best))
            app.save_tale(None)

    def _next_chapter(self) -> None:
        self.journey.place += 1
        self.app.save_tale(self.journey.saved(self.journey.place))
        self.begin_chapter()

    def _show(self, screen: Screen) -> None:
        self.app.back_to(self)
        self.app.open(screen)

    def _keep_result(self) -> None:
        result = self.journey.result
        self._is_new_best = result.beats(self._best.get((result.fighter, result.level)))
        self._best.update(best_of(*self._best.values(), result))
        self.app.home.save(RESULTS_FILE, self._best)


class TheEnd(MenuScreen):
    name = "the_end"
    column = layout.THE_END
    has_entrance = True

    def __init__(self, app: AppState, journey: Journey, best: BestResults, is_new: bool) -> None:
        super().__init__(app)
        self.journey, self.is_new_best = journey, is_new
        self.best = best[journey.hero.name, journey.level]
        app.cue("win")

    def rows(self) -> list[Row]:
        return [
            Row("Another tale", self.back),
            Row("Main menu", lambda: self.app.back_to("menu")),
        ]

    def back(self) -> None:
        self.app.back_to(TaleSelect.name)


class TaleSelect(SoloSelect):
    """The player chooses a hero and a level, and sees their best results."""

    main_rows = 2

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.best = app.home.load(RESULTS_FILE)

    def tell(self, journey: Journey) -> None:
        self.app.open(tale := Tale(self.app, journey, self.best))
        tale.begin_chapter()

    def match_rows(self) -> list[Row]:
        """None, because the tale chooses its own stages, rounds and clock."""
        return []

    def _rows(self) -> list[Row]:
        return [row for row in super()._rows() if row.label != "Opponent"]

    def _begin(self) -> None:
        (hero, challenger), level = self._fighters(), self.app.settings.cpu_level
        self.tell(Journey(hero, level, self.app.random.getrandbits(31), challenger))


class Bookmark(MenuScreen):
    """It offers to go on with the saved tale. `journey` is None if that cannot be done."""

    name = "saved_tale"
    title = "The tale so far"
    column = layout.TALE

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        saved, fighters = app.saved_tale, load_roster().fighters
        assert saved
        self.journey: Journey | None = None
        self._help = f"Its fighter, '{saved.fighter}', is missing or has a mistake."
        if hero := next((each for each in fighters if each.name == saved.fighter), None):
            journey = Journey.resumed(saved, hero, app.random.getrandbits(31), fighters[1])
            self._help = "This release does not have its level or its chapter."
            if saved.level in load_story().levels and saved.chapter <= len(journey.road):
                self.journey = journey
                self._help = f"Chapter {saved.chapter}: {journey.scene.title}"

    def rows(self) -> list[Row]:
        return [
            Row("Continue", self._go_on if self.journey else None, help=self._help),
            Row("New tale", self._open_select, help="It replaces this one.", is_costly=True),
            Row("Back", self.back),
        ]

    def _go_on(self) -> None:
        assert self.journey
        self._open_select().tell(self.journey)

    def _open_select(self) -> TaleSelect:
        self.app.close()
        self.app.open(select := TaleSelect(self.app))
        return select
