"""What the pytest plugin's options are told of a run that is over."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.scripting.parse.expectations import EVENTS
from game.scripting.play.run import Run, everything_to_reach
from input_core.testing.reports.failures import Report
from input_core.testing.reports.film import FILM_STEP, as_jpeg
from input_core.testing.reports.page import TICKS_AFTER, TICKS_BEFORE
from input_core.testing.timeline import Moment

_ALWAYS_SHOWN = ("screen", "health")
_FILM_SIZE = 640, 360


def report_of(run: Run, expected: Sequence[str], mark: int) -> Report:
    """It plays the run again, to take each tick's actions and to film it."""
    again = Run(run.setup)
    moments, pictures, camera = [], {}, _camera_on(again)
    with suppress(Exception):  # a run that crashed does so again, on its last tick
        for tick in range(min(run.tick, mark + TICKS_AFTER) + 1):
            moment = Moment(tick, again.prepare(run.played.get(tick, ())))
            moments.append(moment)
            again.observe(again.app.tick(moment.inputs))
            moment.note(again.app.input)
            if camera and tick >= mark - TICKS_BEFORE:
                camera.follow(again.app.happened)
                if tick % FILM_STEP == mark % FILM_STEP:
                    pictures[tick] = as_jpeg(camera.picture())
    # A state that never changes would only fill the page, unless the test named it.
    shown = {entry[1:3] for entry in again.trace.between(1, again.tick)} | {*run.setup.asked}
    entries = [e for e in again.trace.entries if e[1:3] in shown or e.kind in _ALWAYS_SHOWN]
    events = [each for each in again.trace.entries if each.kind in EVENTS]
    states = [each for each in entries if each.kind not in EVENTS]
    script = replace(run.recording(), expectations=tuple(expected)).body()
    return Report(".script", script, mark, moments, events, states, pictures)


def coverage_of(reached: Collection[tuple[str, str]]) -> dict[str, dict[str, bool]]:
    found: dict[str, dict[str, bool]] = defaultdict(dict)
    for kind, name in everything_to_reach():
        found[kind][name] = (kind, name) in reached
    return found


def _camera_on(run: Run) -> Any:
    """A `Renderer`, or None where there is no OpenGL."""
    from game.view.graphics import NoGraphics
    from game.view.screenshot import Renderer

    with suppress(NoGraphics):
        return Renderer(run.app, _FILM_SIZE)
    return None
