"""How far one player has come in the tale, and what they meet next."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from game.fight.data import FighterData
from game.fight.fight import TICKS_PER_SECOND
from game.fight.setup import Setup
from game.storage.assets import load_stage
from game.storage.fighters import GIANT, built_in_name, load_fighter
from game.storage.tale.results import Result
from game.storage.tale.saved import SavedTale
from game.storage.tale.scenes import HERO, Scene, load_scene
from game.storage.tale.story import GUEST, Chapter, load_story


def name_in_the_story(fighter: FighterData) -> str:
    """A built-in fighter's usual name. A player's own is the guest, whatever it is called."""
    names = load_story().roads
    return next((name for name in names if built_in_name(name) == fighter.name), GUEST)


@dataclass
class Journey:
    """The same hero, level, seed and input give the same tale."""

    hero: FighterData
    level: str
    seed: int
    challenger: FighterData  # the fighter that a second player is offered
    place: int = 0  # the index of the chapter
    continues: int = 0
    is_eased: bool = False  # the rivals no longer rise above the tale's own level
    ticks_fought: int = 0
    meter: int = 0  # won in the interlude; the hero begins each later fight with it
    _seeds: Random = field(init=False)

    def __post_init__(self) -> None:
        self._seeds = Random(self.seed)

    @classmethod
    def resumed(
        cls, saved: SavedTale, hero: FighterData, seed: int, challenger: FighterData
    ) -> "Journey":
        return cls(
            hero,
            saved.level,
            seed,
            challenger,
            place=saved.chapter - 1,
            continues=saved.continues,
            is_eased=saved.eased,
            ticks_fought=saved.ticks_fought,
            meter=saved.meter,
        )

    def saved(self, place: int) -> SavedTale:
        """What is kept of it, to go on from the chapter with this index."""
        return SavedTale(
            fighter=self.hero.name,
            level=self.level,
            chapter=place + 1,
            continues=self.continues,
            eased=self.is_eased,
            ticks_fought=self.ticks_fought,
            meter=self.meter,
        )

    @cached_property
    def road(self) -> tuple[Chapter, ...]:
        return load_story().roads[name_in_the_story(self.hero)]

    @property
    def chapter(self) -> Chapter:
        return self.road[self.place]

    @property
    def scene(self) -> Scene:
        return load_scene(self.chapter.scene)

    @cached_property
    def rivals(self) -> list[FighterData]:
        """One for each fight, in order."""
        return [self._fighter(chapter.rival) for chapter in self.road if chapter.rival]

    @property
    def fights_won(self) -> int:
        return sum(bool(chapter.rival) for chapter in self.road[: self.place])

    @property
    def rival(self) -> FighterData:
        """That of the next fight, or in the ending that of the last."""
        rivals = self.rivals
        return rivals[min(self.fights_won, len(rivals) - 1)]

    @property
    def cpu_level(self) -> str:
        levels = load_story().levels[self.level]
        return self.level if self.is_eased else levels[min(self.fights_won, len(levels) - 1)]

    @property
    def result(self) -> Result:
        seconds = self.ticks_fought // TICKS_PER_SECOND
        return Result(self.hero.name, self.level, self.continues, seconds)

    def next_setup(self, props: bool, challenged: bool = False) -> Setup:
        """A new match on this chapter's stage, against the rival or the challenger."""
        rival = load_fighter(GIANT) if self.chapter.giant else self.rival
        return Setup(
            fighters=(self.hero, self.challenger if challenged else rival),
            stage=load_stage(self.scene.stage),
            seed=self._seeds.getrandbits(31),
            props=props and (challenged or not self.chapter.giant),  # they are too small for it
            meter=(0 if challenged else self.meter, 0),
        )

    def _fighter(self, name: str) -> FighterData:
        return self.hero if name == HERO else load_fighter(built_in_name(name))
