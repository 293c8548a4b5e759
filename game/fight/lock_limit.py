"""Release 1.1.0's lock limit. It is kept only so that its replays play as they were recorded.

A fighter who had had no tick to act for the stage's `longest_lock` broke free, even from a grab
that had already caught them. A super was not timed. No stage of today has the limit.
"""

from game.fight import states
from game.fight.damage import COMBO_LIMIT
from game.fight.fighter import BLOCKING, IN_HITSTUN, Fighter, FighterState
from game.fight.props import move_named
from game.fight.world import World

_LOCKED = (
    IN_HITSTUN
    | BLOCKING
    | {
        FighterState.KNOCKED_DOWN,
        FighterState.WAKE_UP,
        FighterState.DIZZY,
        FighterState.THROW_BREAK,
    }
)


def advance(world: World, fighter: Fighter, limit: int) -> bool:
    """Count one tick of the fighter's lock, if they are in one. True if they break free of it."""
    if fighter.state not in _LOCKED:
        world.locked_ticks[fighter.player] = 0
        return False
    if _has_a_super_out(world, world.other(fighter)):
        return False
    ticks_left = limit - world.locked_ticks[fighter.player]
    if ticks_left <= 0:
        _break_free(world, fighter)
        return True
    world.locked_ticks[fighter.player] += 1
    if fighter.state is FighterState.KNOCKED_DOWN and ticks_left < states.WAKE_UP_TICKS:
        fighter.enter(FighterState.WAKE_UP)  # early, and until they break free
    return False


def _has_a_super_out(world: World, attacker: Fighter) -> bool:
    for shot in world.projectiles:
        if shot.owner == attacker.player and move_named(attacker.data, shot.name).kind == "super":
            return True
    return attacker.move is not None and attacker.move.kind == "super"


def _break_free(world: World, fighter: Fighter) -> None:
    world.locked_ticks[fighter.player] = 0
    fighter.hitstop = fighter.stun_meter = 0
    fighter.dizzy_due = False
    fighter.throw_proof = states.THROW_PROOF_TICKS
    if fighter.airborne:
        fighter.enter(FighterState.AIR)
        fighter.landing = 0
        fighter.hits_taken = COMBO_LIMIT  # nobody can block in the air, so they land untouched
    else:
        states.stand(fighter)
    world.report("break_free", fighter)
