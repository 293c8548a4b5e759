"""The dojo's other fighter. Like a replay, it hands the fight its records ready made."""

from enum import StrEnum

from game.fight.fight import Fight
from game.fight.fighter import FREE, IN_HITSTUN, Fighter
from game.fight.record import IDLE, InputRecord
from game.flow.dojo.blocking import guarding_direction
from input_core.directions import NEUTRAL, relative

LONGEST_TAKE = 600
REST_TICKS = 30  # on its feet, before each playing of the recording
_WARY_TICKS = 45  # after a hit wears off


class Stance(StrEnum):
    STAND = "Stands"
    CROUCH = "Crouches"
    JUMP = "Jumps"
    BLOCK = "Blocks"
    BLOCK_AFTER_HIT = "Blocks after a hit"
    PLAY_BACK = "Plays back"


_HELD = {Stance.CROUCH: 2, Stance.JUMP: 8}


def turned(record: InputRecord, facing: int) -> InputRecord:
    """Convert a record's direction between the screen's and a recording's, where 6 is forward."""
    return record._replace(direction=relative(record.direction, facing))


class Dummy:
    def __init__(self, stance: Stance = Stance.STAND, side: int = 1) -> None:
        self.stance, self._side = stance, side
        self.take: list[InputRecord] = []  # the recording
        self.start_over()

    def start_over(self) -> None:
        self._place = -REST_TICKS  # in the take
        self._wary = 0

    def record(self, fight: Fight) -> InputRecord:
        """The dummy's input for the next step."""
        me = fight.fighters[self._side]
        if self.stance is Stance.PLAY_BACK:
            return self._play_back(me)
        self._wary = _WARY_TICKS if me.state in IN_HITSTUN else max(0, self._wary - 1)
        if self.stance is Stance.BLOCK or (self.stance is Stance.BLOCK_AFTER_HIT and self._wary):
            # A carried direction is no tap, so two guards in a row make no backdash.
            return InputRecord(guarding_direction(fight, me) or NEUTRAL, carried=True)
        return InputRecord(_HELD.get(self.stance, NEUTRAL))

    def _play_back(self, me: Fighter) -> InputRecord:
        if self._place >= len(self.take):
            self._place = -REST_TICKS
        if self._place < 0:
            self._place += me.state in FREE or me.mounted
            return IDLE
        self._place += 1
        return turned(self.take[self._place - 1], me.facing)
