"""A scene laid out in time for one hero: when each line is spoken and each cue is given."""

from typing import NamedTuple

from game.fight.data import FighterData
from game.flow.tale.journey import Journey, name_in_the_story
from game.storage.fighters import built_in_name, load_fighter
from game.storage.tale.scenes import HERO, RIVAL, Cue

TITLE_TICKS = 130  # the chapter's title comes before the first shot
_TICKS_TO_NOTICE, _TICKS_A_LETTER = 80, 3  # how long a line is left to be read


class Line(NamedTuple):
    start: int
    end: int
    speaker: str  # an actor, or "" for the storyteller
    words: str


class Screenplay:
    """Every time here is in ticks from the start of the scene."""

    def __init__(self, journey: Journey) -> None:
        self.scene = scene = journey.scene
        self.fighters: dict[str, FighterData] = {HERO: journey.hero, RIVAL: journey.rival}
        for name, actor in scene.cast.items():
            if actor.fighter:
                self.fighters[name] = load_fighter(built_in_name(actor.fighter))
        self.lines: list[Line] = []
        self.cues: list[tuple[int, Cue]] = []
        self.darkness = [(0, scene.dark)]  # when each change of light begins, and its goal
        self.length = TITLE_TICKS
        names = {who: name_in_the_story(fighter) for who, fighter in self.fighters.items()}
        for shot in scene.shots:
            start = self.length
            words = shot.line_for(names[shot.speaker or HERO], names[HERO])
            words = words.format(hero=journey.hero.title, rival=journey.rival.title)
            reading = _TICKS_TO_NOTICE + _TICKS_A_LETTER * len(words) if words else 0
            self.length += max(shot.ticks, reading)
            if words:
                self.lines.append(Line(start, self.length, shot.speaker, words))
            if shot.dark is not None:
                self.darkness.append((start, shot.dark))
            self.cues += [(start + cue.at, cue) for cue in shot.cues]
        self.cues.sort(key=lambda timed: timed[0])

    def line_at(self, tick: int) -> Line | None:
        return next((line for line in self.lines if line.start <= tick < line.end), None)

    def next_line_after(self, tick: int) -> int:
        """When the next line begins or, after the last, when the scene ends."""
        return next((line.start for line in self.lines if line.start > tick), self.length)

    def sounds_at(self, tick: int) -> list[str]:
        return [cue.sound for start, cue in self.cues if start == tick and cue.sound]
