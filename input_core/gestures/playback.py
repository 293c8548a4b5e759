"""Notation played out tick by tick, for tests, demonstrations and computer players."""

from itertools import cycle, islice
from typing import NamedTuple

from input_core.directions import CLOCKWISE, NEUTRAL
from input_core.gestures.notation import Notation, Step
from input_core.gestures.timing import Timing


class InputFrame(NamedTuple):
    """The direction and buttons held on one tick. In `direction`, 6 is forward."""

    direction: int = NEUTRAL
    buttons: tuple[str, ...] = ()


def to_frames(
    notation: Notation, step_ticks: int = 2, timing: Timing | None = None
) -> list[InputFrame]:
    """The input that enters a notation, as one frame for each tick.

    Each step lasts `step_ticks`, and the button goes down with the last. The caller lets go
    after the last frame.
    """
    timing = timing or Timing()
    if notation.sequence:
        return _sequence_frames(notation.sequence, step_ticks)
    steps = notation.steps
    if notation.circles:
        # From forward and downwards, so that up, which jumps, comes as late as it can.
        count = -(-notation.circles * timing.circle_degrees // 45) + 1
        steps = tuple(Step(direction) for direction in islice(cycle(CLOCKWISE), count))

    ticks: list[InputFrame] = []
    for step in steps:
        if ticks and ticks[-1].direction == step.direction:
            ticks += [InputFrame()] * step_ticks
        length = timing.charge_ticks if step.charged else step_ticks
        ticks += [InputFrame(step.direction)] * length
    last = steps[-1] if steps else Step(NEUTRAL)
    lead_in = ticks if last.charged else ticks[:-step_ticks]
    return lead_in + [InputFrame(last.direction, notation.buttons)] * step_ticks


def _sequence_frames(items: tuple[str | int, ...], step_ticks: int) -> list[InputFrame]:
    """The presses with a release after each, which keeps two presses from being read as a chord."""
    ticks: list[InputFrame] = []
    for item in items:
        frame = InputFrame(buttons=(item,)) if isinstance(item, str) else InputFrame(item)
        ticks += [frame] * step_ticks + [InputFrame()] * step_ticks
    return ticks[:-step_ticks]
