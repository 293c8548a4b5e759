"""The `dummy` line: the dojo's dummy, playing on a seat's own device."""

from game.fight.fight import Fight
from game.fight.record import NAMES_IN, InputRecord
from game.flow.app import App
from game.flow.dojo.dummy import Dummy, Stance
from input_core.directions import NEUTRAL, relative
from input_core.gestures import InputFrame

STANCES = {each.name.lower(): each for each in Stance if each not in (Stance.PLAY_BACK, Stance.CPU)}
_BACK, _DOWN = 4, 2


class SeatedDummy:
    """Says what a seat's hands hold on each tick for which the script gives them nothing."""

    def __init__(self, app: App, seat: int, stance: Stance) -> None:
        self._app, self._seat = app, seat
        self._dummy = Dummy(stance, seat, app.fight.setup.seed if app.fight else 0)
        self._direction = NEUTRAL

    def frame(self) -> InputFrame | None:
        """The next tick's input, or None to leave the device alone."""
        fight, before, self._direction = self._app.fight, self._direction, NEUTRAL
        if fight is None or fight.phase != "fight" or self._app.screen.is_menu:
            return None
        record = self._dummy.record(fight)
        self._direction = relative(record.direction, fight.fighters[self._seat].facing)
        if record.pressed:
            return InputFrame(self._direction, NAMES_IN[record.pressed])
        if (before, self._direction) == (_BACK, NEUTRAL):
            self._direction = _DOWN  # for one tick, or two guards in a row would be a backdash
        return None if self._direction == NEUTRAL else InputFrame(self._direction)


def foreseen(stance: Stance, seat: int, fight: Fight) -> InputRecord:
    """What a dummy with no memory would do next, for working out a combo against it."""
    return Dummy(stance, seat).record(fight)
