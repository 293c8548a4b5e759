"""A scene of the tale, as its file in `assets/tale/scenes` gives it.

Places are in pixels of a 1280x720 screen, from the middle of the floor. Times are ticks.
In a line, `{hero}` and `{rival}` become names.
"""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from game.fight.data import Data, Name, Tick, Title
from game.storage.assets import assets_dir
from game.storage.tables import convert, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 20_000  # bytes
HERO, RIVAL = "hero", "rival"  # the two actors whose fighters the chapter decides
ANYONE = "anyone"  # the line for a speaker who has none of their own

Share = Annotated[float, Meta(ge=0, le=1)]


class Actor(Data, frozen=True, kw_only=True):
    """A puppet or a picture, as it is when the scene opens."""

    fighter: str = ""  # whose puppet; the hero and the rival need none
    picture: str = ""
    shadow_of: str = ""  # it is that puppet's outline, in black
    shines: bool = False  # as a lantern does
    act: str = "idle"  # an animation or a pose of common.toml, which every puppet has
    x: float = 0
    y: float = 0
    size: float = 1
    opacity: Share = 1
    facing: Literal[-1, 1] = 1
    held_by: str = ""  # it hangs from that actor's hand, and x and y count from there


class Cue(Data, frozen=True, kw_only=True):
    """A change to one actor. What it leaves out stays as it was."""

    who: str
    at: Tick = 0  # counted from the start of the shot
    over: Tick = 0  # how long the change of place, size and opacity takes
    arc: float = 0  # the height of a leap on the way
    act: str | None = None
    then: str | None = None  # the act that follows, once the change is over
    x: float | None = None
    y: float | None = None
    size: float | None = None
    opacity: Share | None = None
    facing: Literal[-1, 1] | None = None
    held_by: str | None = None
    sound: str = ""


class Shot(Data, frozen=True, kw_only=True):
    """One line, and what happens while it is read."""

    speaker: str = ""  # an actor; with none, the storyteller speaks
    line: str | dict[str, str] = ""
    ticks: Tick = 0  # the least that it lasts; a long line makes it longer
    dark: Share | None = None  # the light fades to this
    cues: tuple[Cue, ...] = ()

    def line_for(self, speaker: str, hero: str) -> str:
        """Of a table of lines, the one that suits these two fighters best."""
        if isinstance(self.line, str):
            return self.line
        keys = f"{speaker}_to_{hero}", speaker, ANYONE
        return next((self.line[key] for key in keys if key in self.line), "")


class Scene(Data, frozen=True, kw_only=True):
    name: Name  # the loader takes it from the file's name
    title: Title
    stage: Name
    dark: Share = 0
    cast: dict[str, Actor]  # from back to front
    shots: tuple[Shot, ...]

    def __post_init__(self) -> None:
        named = [name for each in self.cast.values() for name in (each.held_by, each.shadow_of)]
        for shot in self.shots:
            named += [shot.speaker, *(cue.who for cue in shot.cues)]
            named += [cue.held_by or "" for cue in shot.cues]
        for name in named:
            if name and name not in self.cast:
                raise ValueError(f"'{name}' is not in the cast")


@cache
def load_scene(name: str) -> Scene:
    path = assets_dir() / "tale" / "scenes" / f"{name}.toml"
    return convert(read_table(path, SIZE_LIMIT, FORMAT_VERSION), Scene, name, str(path))
