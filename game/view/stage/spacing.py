"""Two fighters who touch are drawn a little apart, or their costumes would be one heap of pattern.

It changes only the picture, and only up close: at the end of a blow's reach both are where the
fight has them.
"""

from math import copysign

from game.fight.fighter import Fighter, FighterState
from game.view.kit.style import ramp

_APART = 26  # world units for each, when their bodies touch
_CLEAR = 80  # the space between the bodies at which none is needed
_DRAWN_BACK = 44  # the most that an attacker adds, so that a blow ends on the other, not past them
_OVERHEAD = 120, 220  # as one rises this far above the other, it fades away
_IN_PLACE = {FighterState.THROWING, FighterState.THROWN, FighterState.CANNON, FighterState.GATE}


def room_wanted(fighter: Fighter, other: Fighter) -> float:
    """How far to the right of their true place to draw a fighter."""
    if fighter.state in _IN_PLACE or fighter.mounted:
        return 0.0
    distance = abs(fighter.x - other.x)
    space = distance - fighter.data.body.half_width - other.data.body.half_width
    room = _APART * (1 - ramp(space, 0, _CLEAR))
    move = fighter.move
    if move and move.hits and fighter.state_ticks < move.threat_end + 4:
        past = max(hit.box.right for hit in move.hits) - distance - room
        room += min(_DRAWN_BACK, max(0, past))
    level = 1 - ramp(abs(fighter.y - other.y), *_OVERHEAD)
    return copysign(room * level, fighter.x - other.x or -fighter.facing)
