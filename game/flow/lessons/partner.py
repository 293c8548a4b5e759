"""The other fighter in a lesson."""

from collections.abc import Callable

from game.fight.fight import Fight
from game.fight.fighter import FREE, FighterState
from game.fight.record import IDLE, KICK, InputRecord
from input_core.directions import relative

Partner = Callable[[Fight], InputRecord]  # gives the record for the next step

_ARMS_LENGTH = 20  # between the two bodies
_WIND_UP_TICKS = 50  # standing still before each attack, so that the player sees it coming
READING_TICKS = 150  # before the first attack
_KICKING_HEIGHT = 340  # on the way down, so that the kick is out before it lands


def stands(fight: Fight) -> InputRecord:
    return IDLE


def stays_close(fight: Fight) -> InputRecord:
    """Walk back into reach, since a failed try pushes the partner away."""
    player, me = fight.fighters
    gap = abs(player.x - me.x) - player.data.body.half_width - me.data.body.half_width
    return InputRecord(relative(6, me.facing)) if gap > _ARMS_LENGTH else IDLE


def kicks(direction: int) -> Partner:
    """A partner that kicks again and again: standing (5), crouching (2) or from a jump (8)."""

    def partner(fight: Fight) -> InputRecord:
        me = fight.fighters[1]
        if me.state is FighterState.AIR:
            falling_in = me.speed_y < 0 and me.y <= _KICKING_HEIGHT
            return InputRecord(pressed=KICK, released=KICK) if falling_in else IDLE
        if me.state not in FREE or fight.phase_ticks < READING_TICKS:
            return IDLE
        if me.state is not FighterState.IDLE or me.state_ticks < _WIND_UP_TICKS:
            return stays_close(fight)
        button = 0 if direction == 8 else KICK
        return InputRecord(direction, pressed=button, released=button)

    return partner
