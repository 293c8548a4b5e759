"""Turns a combo's notation into the event lines that play it, from where a run has got to."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.combos.notation import BadCombo, read_combo
from game.combos.timing import Dropped, TimedCombo, find_timing
from game.jobs import finish
from game.scripting.dummy import foreseen
from game.scripting.play.run import Run
from input_core.recording.words import RecordingError


class ComboResult(NamedTuple):
    """What a combo did."""

    hits: int
    damage: int


def plan(run: Run, seat: int, notation: str, place: str) -> TimedCombo:
    """The combo's timing. Raises RecordingError if it is mistyped, AssertionError if it drops."""
    __tracebackhide__ = True
    fight, screen = run.app.fight, run.app.screen
    if fight is None or fight.phase != "fight" or screen.is_menu:
        raise RecordingError(
            f"{place}: a combo needs a round under way, not the screen '{screen.name}'"
        )
    stance = run.setup.dummies.get(1 - seat)
    opponent = partial(foreseen, stance, 1 - seat) if stance else None
    try:
        return finish(
            find_timing(fight, seat, read_combo(notation, fight.fighters[seat].data), opponent)
        )
    except BadCombo as error:
        raise RecordingError(f"{place}: {error}") from None
    except Dropped as error:
        raise AssertionError(f"{place} is no true combo: {error}") from None


def lines_of(combo: TimedCombo) -> Iterator[str]:
    """A `hold` line, less its player, for each run of equal frames."""
    for frame, ticks in groupby(combo.frames):
        yield f"hold {frame.direction}{'+'.join(frame.buttons)} {len(list(ticks))}"
