"""A fighter's own stances, in which the same buttons give other moves.

The reader still reports every move that a press could mean. The stance only changes which of them
the fighter can do, so a press that waits in the buffer means what it should when it comes out.
"""

from game.fight.data import Move
from game.fight.fighter import Fighter, FighterState

_REPLACED_KINDS = ("normal", "combo")


def allows(fighter: Fighter, move: Move) -> bool:
    """Whether the move belongs in the stance that the fighter is in, or in none."""
    if move.own_stance:
        return move.own_stance == fighter.stance
    return not (fighter.stance and move.kind in _REPLACED_KINDS) or move.follow_up


def steer(fighter: Fighter, side: int, height: int) -> None:
    """Follow the direction held: down leaves the stance, and the sides walk in it."""
    stance = fighter.data.stances[fighter.stance]
    if height < 0:
        fighter.enter(FighterState.LAND, stance.leave)
        return
    fighter.speed_x = side * stance.walk
    if not fighter.speed_x:
        state = FighterState.IDLE
    else:
        state = FighterState.WALK if side == fighter.facing else FighterState.WALK_BACK
    if state is not fighter.state:
        fighter.enter(state)
