"""Where each actor of a scene is on any tick. It follows from the cues alone."""

from typing import NamedTuple

from game.flow.tale.screenplay import Screenplay
from game.storage.tale.scenes import Cue
from game.view.kit.style import ramp
from game.view.puppets.timeline import smooth

_FADE_TICKS = 50  # for a change of light; slow enough that it is never a flash


class Mark(NamedTuple):
    """A place on the stage, and how an actor looks there."""

    x: float
    y: float
    size: float
    opacity: float
    held_by: str


class Stance(NamedTuple):
    """One actor on one tick: `share` of the way from one mark to the next."""

    start: Mark
    end: Mark
    share: float
    lift: float  # the height of a leap, on top of that
    facing: int
    act: str
    act_ticks: int


def stance_of(screenplay: Screenplay, who: str, tick: int) -> Stance:
    actor = screenplay.scene.cast[who]
    start = end = Mark(actor.x, actor.y, actor.size, actor.opacity, actor.held_by)
    facing, act, act_began = actor.facing, actor.act, 0
    share, lift = 1.0, 0.0
    for began, cue in screenplay.cues:
        if cue.who != who or began > tick:
            continue
        facing = cue.facing or facing
        if cue.act:
            act, act_began = cue.act, began
        if cue.then and tick >= began + cue.over:
            act, act_began = cue.then, began + cue.over
        if (goal := _changed(end, cue)) != end or cue.arc:
            start, end = end, goal
            share = ramp(tick, began, began + cue.over) if cue.over else 1.0
            lift = 4 * cue.arc * share * (1 - share)
            if not (cue.arc or cue.act == "walk"):  # steps and leaps keep an even pace
                share = smooth(share)
    return Stance(start, end, share, lift, facing, act, tick - act_began)


def darkness(screenplay: Screenplay, tick: int) -> float:
    dark = screenplay.scene.dark
    for began, goal in screenplay.darkness:
        dark += (goal - dark) * ramp(tick, began, began + _FADE_TICKS)
    return dark


def _changed(mark: Mark, cue: Cue) -> Mark:
    given = {field: getattr(cue, field) for field in Mark._fields}
    return mark._replace(**{field: value for field, value in given.items() if value is not None})
