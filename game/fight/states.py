"""What time alone does to a fighter: states run out, dizziness fades, and they turn to face."""

from game.fight.fighter import FREE, Fighter, FighterState

JUMP_SQUAT_TICKS = 5
KNOCKED_DOWN_TICKS = 26
WAKE_UP_TICKS = 22
DIZZY_TICKS = 200
THROW_PROOF_TICKS = 4  # after stun or waking, so that a throw can always be escaped
STUN_FADE = 4  # a tick

_TURNING = FREE | {
    FighterState.LAND,
    FighterState.CANNON,
    FighterState.WAKE_UP,
    FighterState.GATE,
    FighterState.DIZZY,
}
_SHIELDED_AFTER = frozenset(
    {
        FighterState.HIT_HIGH,
        FighterState.HIT_LOW,
        FighterState.BLOCK_HIGH,
        FighterState.BLOCK_LOW,
        FighterState.WAKE_UP,
    }
)


def advance(fighter: Fighter) -> None:
    fighter.state_ticks += 1
    if fighter.throw_proof:
        fighter.throw_proof -= 1
    if fighter.stun_rest:
        fighter.stun_rest -= 1
    elif fighter.stun_meter:
        fighter.stun_meter = max(0, fighter.stun_meter - STUN_FADE)
    if 0 < fighter.state_length <= fighter.state_ticks:
        _run_out(fighter)


def face(fighter: Fighter, other: Fighter) -> None:
    if (other.x - fighter.x) * fighter.facing < 0 and fighter.state in _TURNING:
        fighter.facing = -fighter.facing


def stand(fighter: Fighter) -> None:
    """Control is theirs again, so whatever combo they were in is over."""
    fighter.enter(FighterState.CANNON if fighter.mounted else FighterState.IDLE)
    fighter.speed_x = 0
    fighter.hits_taken = fighter.moves_taken = fighter.juggles = 0
    fighter.was_dizzy = False
    if not fighter.mounted:
        fighter.prop = None


def take_off(fighter: Fighter) -> None:
    jump = fighter.data.jump
    fighter.enter(FighterState.AIR)
    fighter.speed_x, fighter.speed_y = jump.forward * fighter.jump_direction, jump.up
    fighter.landing = 0  # an empty jump can block as it lands


def _run_out(fighter: Fighter) -> None:
    state = fighter.state
    if state is FighterState.JUMP_SQUAT:
        return  # `control` decides: the jump may be waiting for a double circle
    if state is FighterState.KNOCKED_DOWN:
        fighter.enter(FighterState.WAKE_UP, WAKE_UP_TICKS)
    elif state is FighterState.WAKE_UP and fighter.dizzy_due:
        fighter.enter(FighterState.DIZZY, DIZZY_TICKS)
        fighter.dizzy_due, fighter.was_dizzy = False, True
        fighter.stun_meter = fighter.juggles = 0
    elif fighter.airborne:
        fighter.enter(FighterState.FALL)
    else:
        if state in _SHIELDED_AFTER:
            fighter.throw_proof = THROW_PROOF_TICKS
        fighter.stance = (fighter.move and fighter.move.enters) or ""
        stand(fighter)
