"""Perception: the computer's late picture of the fight, and its guess at what has happened since.

It sees even its own fighter late. The only thing that it knows at once is its own input.
"""

from collections import deque
from copy import copy
from math import isqrt
from typing import NamedTuple

from game.cpu.frame_data import FrameData
from game.fight.fight import Fight
from game.fight.fighter import FREE, PUSH_HEIGHT, TUCKED_LEGS, Fighter, FighterState
from game.fight.physics import AIR_SHOVE
from game.fight.prop_kinds import trips_left
from game.fight.states import KNOCKED_DOWN_TICKS, WAKE_UP_TICKS
from game.fight.world import Projectile, Prop

_UNKNOWN_TICKS = 45  # a guess, for a state with no set length
_RIDER_TICKS = 20  # about how soon someone on the cannon can get off and block
_STILL_TO_COME = {
    FighterState.JUGGLED: KNOCKED_DOWN_TICKS + WAKE_UP_TICKS,
    FighterState.KNOCKED_DOWN: WAKE_UP_TICKS,
    FighterState.THROWN: _UNKNOWN_TICKS + KNOCKED_DOWN_TICKS + WAKE_UP_TICKS,
    FighterState.EATING: _UNKNOWN_TICKS,
}


class Observation(NamedTuple):
    """A copy of the fight on one tick."""

    fighters: list[Fighter]
    projectiles: list[Projectile]
    props: list[Prop]
    flash: int
    trips_left: list[int | None]  # each fighter's, through the gates


class Perception:
    """Shows the fight late, by a person's reaction time."""

    def __init__(self, delay: int) -> None:
        self._observations: deque[Observation | None] = deque([None] * delay, maxlen=delay)

    def watch(self, fight: Fight) -> Observation | None:
        """The fight as the step `delay` ticks ago left it; None if that was in a cutscene."""
        observation = None
        if fight.phase == "fight":
            observation = Observation(
                [*map(copy, fight.fighters)],
                [*map(copy, fight.projectiles)],
                [*map(copy, fight.props)],
                fight.flash,
                [trips_left(fight.setup, each) for each in fight.fighters],
            )
        self._observations.append(observation)
        return self._observations[0]


class Estimate:
    """A guess at one fighter's state now, worked out from the late picture of them."""

    def __init__(
        self, seen: Fighter, move_data: dict[str, FrameData], delay: int, flash: int
    ) -> None:
        self.seen, self._delay = seen, delay
        self.frame_data = (
            move_data.get(seen.move.name) if seen.move and seen.state is FighterState.MOVE else None
        )
        self._unseen = delay - flash - seen.hitstop  # ticks in which they have moved since
        self.tick = seen.state_ticks + self._unseen  # of their move or state
        # Ticks until they can act.
        self.busy = 0 if seen.state in FREE else max(0, self._ticks_left() - self._unseen)
        if seen.state is FighterState.CANNON:
            self.busy = _RIDER_TICKS
        self.x, self.y = self.feet(0)

    def feet(self, later: int) -> tuple[int, int]:
        """Where they will be in so many ticks, if they start nothing new and walk no further."""
        seen, ticks = self.seen, max(0, self._unseen + later)
        x = seen.x + seen.pushback
        if self.frame_data:
            before, _ = self.frame_data.feet(seen.state_ticks)
            after, y = self.frame_data.feet(seen.state_ticks + ticks)
            halted = self.frame_data.move.stops and seen.contact_tick >= 0
            return x if halted else x + (after - before) * seen.facing, y
        if not seen.airborne:
            return x, 0
        ticks = min(ticks, self._ticks_to_land())
        y = seen.y + seen.speed_y * ticks - seen.data.gravity * ticks * (ticks - 1) // 2
        return x + seen.speed_x * ticks, max(0, y)

    @property
    def stance(self) -> str:
        """The stance of their own that they will be in when they are free; "" for none."""
        return (self.seen.move.enters or "") if self.seen.move else self.seen.stance

    def path(self) -> list[tuple[int, int]]:
        """Their feet on each tick from the old picture to the present."""
        return [self.feet(later) for later in range(1 - self._delay, 1)]

    def _ticks_left(self) -> int:
        seen = self.seen
        if self.frame_data:
            return self.frame_data.ticks - seen.state_ticks
        to_come = _STILL_TO_COME.get(seen.state, 0)
        if seen.airborne:
            return self._ticks_to_land() + (to_come or seen.landing)
        return seen.state_length - seen.state_ticks + to_come

    def _ticks_to_land(self) -> int:
        gravity = self.seen.data.gravity
        rise = 2 * self.seen.speed_y + gravity
        return -(-(rise + isqrt(rise * rise + 8 * gravity * self.seen.y)) // (2 * gravity))


def gap_after_meeting(me: Estimate, foe: Estimate, touching: int) -> int:
    """How far to the right the other is now, when their paths have brought the two together.

    Bodies push each other apart, unless one is high enough to pass over, or its move goes through.
    """
    gap = before = foe.seen.x - me.seen.x
    if any(each.frame_data and each.frame_data.move.passes for each in (me, foe)):
        return foe.x - me.x
    if not (me.seen.y or me.y or foe.seen.y or foe.y):
        return touching if gap > 0 else -touching
    for (my_x, my_y), (foe_x, foe_y) in zip(me.path(), foe.path(), strict=True):
        gap, before = gap + foe_x - my_x - before, foe_x - my_x
        if abs(gap) < touching and abs(foe_y - my_y) + TUCKED_LEGS < PUSH_HEIGHT:
            gap += min(touching - abs(gap), 2 * AIR_SHOVE) * (1 if gap > 0 else -1)
    return gap
