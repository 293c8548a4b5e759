"""Writes settings and a match's set-up as script lines."""

import re
from collections.abc import Iterator

from game.fight.data import FULL_HEALTH
from game.flow.lessons.course import course
from game.flow.lessons.screen import LessonScreen
from game.flow.screens.fighting import Fighting
from game.flow.screens.playing import Playing
from game.flow.tale.telling import Tale
from game.flow.trials.screen import TrialScreen
from game.storage.assets import DEFAULT_STAGE
from game.storage.progress import Progress
from game.storage.settings import PLAYERS, Settings

_TRIAL = re.compile(r"trial:[\w:-]+")


def format_settings(settings: Settings) -> list[str]:
    """A `set` line for every setting. Defaults too, since a later release may change them."""
    return [f"set {name} {str(value).lower()}" for name, value in settings.items()]


def format_progress(progress: Progress) -> list[str]:
    """A `finished` line for each lesson and trial. Their lists open on the first that is not."""
    lessons = [lesson.name for lesson in course() if lesson.name in progress]
    trials = sorted(name for name in progress if _TRIAL.fullmatch(name))
    return [f"finished {name}" for name in lessons + trials]


def format_tale(tale: Tale) -> Iterator[str]:
    """The set-up lines of a tale that has not had its first tick."""
    journey = tale.journey
    yield f"start tale {journey.place + 1}{' eased' if journey.is_eased else ''}"
    yield f"meter {journey.meter} 0"
    yield f"fighters {journey.hero.name} {journey.challenger.name}"
    yield f"seed {journey.seed}"
    yield f"seat p1 {tale.app.seating.device(0)}"
    yield f"cpu p2 {journey.level}"


def format_match(screen: Playing) -> Iterator[str]:
    """The set-up lines of a match that has not had its first tick."""
    setup = screen.match.fight.setup
    if isinstance(screen, LessonScreen):
        yield f"start lesson {screen.lesson.name}"
    elif isinstance(screen, TrialScreen):
        yield f"start trial {screen.trial.number}"
        yield f"fighters {setup.fighters[0].name} {setup.fighters[1].name}"
    else:
        yield f"start {screen.name}"
        yield f"fighters {setup.fighters[0].name} {setup.fighters[1].name}"
        if setup.stage.name != DEFAULT_STAGE:
            yield f"stage {setup.stage.name}"
        yield f"seed {setup.seed}"
        yield f"distance {setup.distance}"
        yield f"meter {setup.meter[0]} {setup.meter[1]}"
        if min(setup.handicap) < FULL_HEALTH:
            yield "handicap {} {}".format(*setup.handicap)
        if setup.sides_swapped:
            yield "sides swapped"
    for side in screen.match.sides:
        yield f"seat {PLAYERS[side]} {screen.app.seating.device(side)}"
    if isinstance(screen, Fighting):
        yield from (f"cpu {PLAYERS[side]} {level}" for side, level in screen.cpus.items())
