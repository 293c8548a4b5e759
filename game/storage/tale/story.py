"""`assets/tale/story.toml`: each hero's chapters, the rivals' levels and the interlude."""

from functools import cache
from typing import Literal, NamedTuple

from game.fight.data import Data, Duration, Name, Title
from game.storage.assets import assets_dir
from game.storage.tables import convert, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 20_000  # bytes
GUEST = "guest"  # the road of a player's own fighter

Weather = Literal["rain", "wind", "storm"]


class Chapter(Data, frozen=True, kw_only=True):
    """A scene, and the fight or the interlude that it leads to, if any."""

    scene: Name
    rival: str = ""  # a built-in fighter, or "hero" for the hero's double
    giant: bool = False  # the rival speaks in the scene, and the giant shadow fights
    interlude: bool = False


class Spell(NamedTuple):
    """A stretch of one weather, in the interlude."""

    weather: Weather
    ticks: Duration


class Story(Data, frozen=True, kw_only=True):
    name: Name
    title: Title
    levels: dict[str, tuple[str, ...]]  # for each level of the tale, the CPU's in each fight
    weather: tuple[Spell, ...]
    roads: dict[str, tuple[Chapter, ...]]  # by the hero's name


@cache
def load_story() -> Story:
    path = assets_dir() / "tale" / "story.toml"
    return convert(read_table(path, SIZE_LIMIT, FORMAT_VERSION), Story, path.stem, str(path))
