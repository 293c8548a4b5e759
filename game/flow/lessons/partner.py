"""The other fighter in a lesson."""

from collections.abc import Callable

from game.fight.fight import Fight
from game.fight.fighter import FREE, FighterState
from game.fight.record import IDLE, KICK, SPECIAL, THROW, InputRecord
from input_core.directions import relative

Partner = Callable[[Fight], InputRecord]  # gives the record for the next step

_ARMS_LENGTH = 20  # between the two bodies
_WIND_UP_TICKS = 50  # standing still before each attack, so that the player sees it coming
READING_TICKS = 150  # before the first attack
_KICKING_HEIGHT = 340  # on the way down, so that the kick is out before it lands
_RUN_UP = 190  # between the two bodies, before a jump or a throw
_SHOOTING_RANGE = 620
_ROUND_TRIP_TICKS = 240  # from one jump or throw to the next
_WALK_IN_TICK = 130  # of those


def stands(fight: Fight) -> InputRecord:
    return IDLE


def stays_close(fight: Fight) -> InputRecord:
    """Walk back into reach, since a failed try pushes the partner away."""
    forward = relative(6, fight.fighters[1].facing)
    return InputRecord(forward) if _gap(fight) > _ARMS_LENGTH else IDLE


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


def jumps_in(fight: Fight) -> InputRecord:
    """Take up a distance, and then jump at the player with a kick."""
    me = fight.fighters[1]
    if me.state is FighterState.AIR:
        return kicks(8)(fight)
    if fight.phase_ticks % _ROUND_TRIP_TICKS == READING_TICKS:
        return InputRecord(relative(9, me.facing))
    return _keeps_away(fight)


def throws(fight: Fight) -> InputRecord:
    """Walk in from a distance, so that the player sees it coming, and throw on arriving."""
    player, me = fight.fighters
    if fight.phase_ticks % _ROUND_TRIP_TICKS < _WALK_IN_TICK or player.state not in FREE:
        return _keeps_away(fight)
    if _gap(fight) > _ARMS_LENGTH or me.state not in FREE:
        return stays_close(fight)
    return InputRecord(pressed=THROW, released=THROW)


def shoots(fight: Fight) -> InputRecord:
    """Keep well away, and press Special now and then."""
    if fight.phase_ticks % _ROUND_TRIP_TICKS == _ROUND_TRIP_TICKS - 1:
        return InputRecord(pressed=SPECIAL, released=SPECIAL)
    return _keeps_away(fight, _SHOOTING_RANGE)


def _keeps_away(fight: Fight, gap: int = _RUN_UP) -> InputRecord:
    error = _gap(fight) - gap
    if abs(error) <= _ARMS_LENGTH:
        return IDLE
    return InputRecord(relative(6 if error > 0 else 4, fight.fighters[1].facing))


def _gap(fight: Fight) -> int:
    """The room between the two bodies."""
    player, me = fight.fighters
    return abs(player.x - me.x) - player.data.body.half_width - me.data.body.half_width
