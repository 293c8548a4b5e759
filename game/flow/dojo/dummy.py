"""The dojo's other fighter. Like a replay, it hands the fight its records ready made."""

from enum import StrEnum
from random import Random

from game.fight.data import FighterData, Move
from game.fight.fight import Fight
from game.fight.fighter import BLOCKING, FREE, IN_HITSTUN, Fighter, FighterState
from game.fight.record import IDLE, SPECIAL, THROW, InputRecord
from game.flow.dojo.blocking import guarding_direction
from game.flow.dojo.readout import startup
from input_core.directions import NEUTRAL, relative

LONGEST_TAKE = 600
REST_TICKS = 30  # on its feet, before each playing of the recording
_WARY_TICKS = 45  # after a hit wears off
_REVERSAL_LEAD = 3  # ticks before it is free; the buffer keeps the command until then
_BREAK_TICK = 2  # of being held
_BEFORE_A_REVERSAL = BLOCKING | {FighterState.HIT_HIGH, FighterState.HIT_LOW, FighterState.WAKE_UP}


class Stance(StrEnum):
    STAND = "Stands"
    CROUCH = "Crouches"
    JUMP = "Jumps"
    BLOCK = "Blocks"
    BLOCK_AFTER_HIT = "Blocks after a hit"
    PLAY_BACK = "Plays back"
    BLOCK_AT_RANDOM = "Blocks at random"
    REVERSE = "Reverses"
    BREAK_THROWS = "Breaks throws"
    CPU = "Is the CPU"  # the dojo puts a CPU in the dummy's place


_HELD = {Stance.CROUCH: 2, Stance.JUMP: 8}


def turned(record: InputRecord, facing: int) -> InputRecord:
    """Convert a record's direction between the screen's and a recording's, where 6 is forward."""
    return record._replace(direction=relative(record.direction, facing))


def reversal_of(fighter: FighterData) -> Move | None:
    """The one-button special that is best on getting up: an invulnerable one, or the fastest."""
    attacks = [
        move
        for move in fighter.moves.values()
        if move.kind == "special" and move.shortcut and move.stance == "stand" and startup(move)
    ]
    return min(attacks, key=lambda move: (not move.invulnerable, startup(move)), default=None)


def _tap(button: int, direction: int = NEUTRAL) -> InputRecord:
    return InputRecord(direction, carried=True, pressed=button, released=button)


class Dummy:
    """Chooses one side's input by a simple rule, its `stance`."""

    def __init__(self, stance: Stance = Stance.STAND, side: int = 1, seed: int = 0) -> None:
        self.stance, self._side = stance, side
        self._chance, self._blocks_the_next = Random(seed), False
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
        if self.stance is Stance.BREAK_THROWS and me.gripped and me.state_ticks == _BREAK_TICK:
            return _tap(THROW)
        if self.stance is Stance.REVERSE and (reversal := self._reversal(me)):
            return reversal
        if self._is_on_guard(fight, me):
            # A carried direction is no tap, so two guards in a row make no backdash.
            return InputRecord(guarding_direction(fight, me) or NEUTRAL, carried=True)
        return InputRecord(_HELD.get(self.stance, NEUTRAL))

    def _is_on_guard(self, fight: Fight, me: Fighter) -> bool:
        if self.stance is Stance.BLOCK_AT_RANDOM:
            if me.state in FREE and guarding_direction(fight, me) is None:
                self._blocks_the_next = self._chance.random() < 0.5
            return self._blocks_the_next
        if self.stance is Stance.BLOCK_AFTER_HIT:
            return self._wary > 0
        return self.stance in (Stance.BLOCK, Stance.REVERSE)

    def _reversal(self, me: Fighter) -> InputRecord | None:
        """The press that makes an attack come out on the first tick that it is free."""
        is_due = me.state_length - me.state_ticks == _REVERSAL_LEAD and not me.hitstop
        if not (is_due and me.state in _BEFORE_A_REVERSAL):
            return None
        if (move := reversal_of(me.data)) and move.shortcut:
            return _tap(SPECIAL, relative(move.shortcut, me.facing))
        return _tap(THROW)

    def _play_back(self, me: Fighter) -> InputRecord:
        if self._place >= len(self.take):
            self._place = -REST_TICKS
        if self._place < 0:
            self._place += me.state in FREE or me.mounted
            return IDLE
        self._place += 1
        return turned(self.take[self._place - 1], me.facing)
