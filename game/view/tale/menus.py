"""The tale's menus: choosing a hero, a defeat, a challenge and the end."""

from math import sin

from game.cpu.opponent import LEVELS
from game.fight.data import FighterData
from game.flow.tale.bout import Defeat
from game.flow.tale.challenge import Challenge
from game.flow.tale.telling import Bookmark, Tale, TaleSelect, TheEnd
from game.storage.tale.results import Result
from game.storage.tale.story import load_story
from game.view.kit import widgets
from game.view.kit.style import FADED, JADE, LAMPLIGHT, MIDDLE, PLAYER_COLOURS, VERMILION, Rect
from game.view.painter import Painter, painter_for
from game.view.screens.menu import MenuPainter, MenuScreenT, chosen_row, draw_rows
from game.view.screens.results import draw_advice
from game.view.screens.select import SoloSelectPainter
from game.view.stage.lens import FLOOR
from game.view.stage.troupe import Role
from game.view.tale.cutscene import PUPPET_SIZE
from game.view.tale.ladder import draw_ladder
from game.view.tale.lighting import draw_glow
from input_core.wording import counted

_PANEL = Rect(410, 96, 460, 440)
_PUPPET_X = 420
_BOW_EVERY = 420


def describe(result: Result) -> str:
    minutes, seconds = divmod(result.seconds, 60)
    continues = counted(result.continues, "continue") if result.continues else "No continues"
    return f"{continues}, {minutes}:{seconds:02}"


@painter_for.register(Tale)
class TalePainter(Painter[Tale]):
    """It draws nothing, because one of the tale's other screens always lies over it."""


@painter_for.register(TaleSelect)
class TaleSelectPainter(SoloSelectPainter):
    """The story's title stands where a rival would, over the hero's best results."""

    screen: TaleSelect

    def is_present(self, side: int) -> bool:
        return side == 0

    def _draw_fighter(self, side: int, role: Role) -> None:
        if side == 0:
            super()._draw_fighter(side, role)

    def _draw_match(self) -> None:
        canvas, x = self.canvas, MIDDLE + 160
        draw_glow(canvas, x, 400, 0.8)
        canvas.put("great_lantern", x, 400, 0.9, 3 * sin(self.app.now / 47))

    def draw_side(self, side: int, x: float) -> None:
        if side == 0:
            super().draw_side(side, x)
            return
        self.canvas.text(load_story().title, x, 590, 52, VERMILION, 0.5, 350, LAMPLIGHT)
        about = "Five fights, one storm and one thief"
        self.canvas.paragraph(about, Rect.around(x, 516, 330, 68), outline=LAMPLIGHT)
        best = {level: self.screen.best.get((self.screen.picks[0].name, level)) for level in LEVELS}
        told = [(level, describe(each) if each else "Not yet told") for level, each in best.items()]
        self.draw_list("Your best", [(level.capitalize(), [words]) for level, words in told], x)


class _BetweenPuppets(MenuPainter[MenuScreenT]):
    """A panel in the middle, with a puppet on each side of it."""

    hides_match = True

    def draw_stage(
        self, title: str, fighters: tuple[FighterData, FighterData], acts: tuple[str, str]
    ) -> None:
        canvas, troupe, age = self.canvas, self.context.troupe, self.screen.age
        for side, role in enumerate(troupe.cast(fighters)):
            facing, tick = 1 - 2 * side, age % _BOW_EVERY if acts[side] == "won" else age
            x = MIDDLE - facing * _PUPPET_X
            role.puppet.perform(acts[side], tick, x, FLOOR, facing, PUPPET_SIZE, age)
            troupe.draw(role.puppet)
        widgets.heading(canvas, title, MIDDLE, 620, self.dye, 54)
        widgets.panel(canvas, _PANEL, dye=self.dye)
        draw_rows(canvas, self.screen.menu, self.dye)
        words = chosen_row(self.screen.menu).help
        canvas.text(words, MIDDLE, _PANEL.bottom + 36, 24, width=_PANEL.width - 40)


@painter_for.register(Defeat)
class DefeatPainter(_BetweenPuppets[Defeat]):
    dye = "indigo"

    def draw(self) -> None:
        journey = self.screen.journey
        self.draw_stage("THE END?", (journey.hero, journey.rival), ("lost", "won"))
        words = "“That is not how it goes!” cried a child in the front row."
        if advice := self.screen.advice:
            draw_advice(self.canvas, advice, 484)
        else:
            self.canvas.paragraph(words, Rect.around(MIDDLE, 482, 380, 70), 26)
        self.canvas.flush()
        draw_ladder(self.context, journey, 396)


@painter_for.register(Challenge)
class ChallengePainter(_BetweenPuppets[Challenge]):
    dye = "jade"

    def draw(self) -> None:
        canvas, journey = self.canvas, self.screen.journey
        self.draw_stage("A CHALLENGER!", (journey.hero, journey.challenger), ("idle", "idle"))
        words = "Somebody has climbed out of the audience."
        canvas.text(words, MIDDLE, 496, 24, width=_PANEL.width - 40)
        canvas.text("Matches won", MIDDLE, 444, 24, FADED)
        canvas.text("\N{EN DASH}", MIDDLE, 390, 44)
        for side, won in enumerate(self.screen.score):
            canvas.text(str(won), MIDDLE + (2 * side - 1) * 60, 390, 64, PLAYER_COLOURS[side])


@painter_for.register(TheEnd)
class TheEndPainter(_BetweenPuppets[TheEnd]):
    def stage_name(self) -> str:
        return self.screen.journey.scene.stage

    def draw(self) -> None:
        canvas, screen, journey = self.canvas, self.screen, self.screen.journey
        self.draw_stage("THE END", (journey.hero, journey.rival), ("won", "bow"))
        told = f"{journey.hero.title}'s tale, on {journey.level.capitalize()}"
        canvas.text(told, MIDDLE, 494, 30, width=_PANEL.width - 40)
        draw_ladder(self.context, journey, 428)
        canvas.text(describe(journey.result), MIDDLE, 356, 36, VERMILION)
        best = "Your best yet!" if screen.is_new_best else f"Your best: {describe(screen.best)}"
        canvas.text(best, MIDDLE, 312, 24, JADE, width=_PANEL.width - 40)


@painter_for.register(Bookmark)
class BookmarkPainter(_BetweenPuppets[Bookmark]):
    def stage_name(self) -> str:
        journey = self.screen.journey
        return journey.scene.stage if journey else super().stage_name()

    def draw(self) -> None:
        if not (journey := self.screen.journey):
            super().draw()
            return
        self.draw_stage("THE TALE SO FAR", (journey.hero, journey.rival), ("idle", "idle"))
        told = f"{journey.hero.title}'s tale, on {journey.level.capitalize()}"
        self.canvas.text(told, MIDDLE, 494, 30, width=_PANEL.width - 40)
        draw_ladder(self.context, journey, 428)
        self.canvas.text(describe(journey.result), MIDDLE, 364, 26, VERMILION)
