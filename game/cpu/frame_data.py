"""What a move does, learnt by playing it on an empty stage under the fight's own rules."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.fight.commands import MoveCommand, command_of
from game.fight.data import Box, Hit, Move
from game.fight.fighter import FREE, Fighter
from game.fight.setup import Setup
from game.fight.tick import wind_down
from game.fight.world import World

SAFE_ON_BLOCK = -4  # no fighter's punish is quicker
_LONGEST = 150  # ticks of a move, or of its projectile's flight, that are worth watching
_MOVES_A_TICK = 3  # measuring them all at once would drop a frame


class Strike(NamedTuple):
    """One box that a move has out on one tick."""

    tick: int
    box: Box  # from where the move began
    reach: int  # the furthest that the other can stand and be touched; 0 if it passes overhead


class FrameData(NamedTuple):
    """What one move does on each of its ticks."""

    command: MoveCommand
    path: list[tuple[int, int]]  # the feet on each tick, until the fighter is free
    strikes: list[Strike]
    reach: int

    @property
    def move(self) -> Move:
        return self.command.move

    @property
    def ticks(self) -> int:
        return len(self.path)

    @property
    def blows(self) -> list[Hit]:
        """Each time that it hits or is blocked."""
        move = self.move
        hits = [*move.hits, move.shot] if move.shot else move.hits
        return [hit for hit in hits for _ in range(hit.times)]

    @property
    def damage(self) -> int:
        return self.move.grab.damage if self.move.grab else sum(hit.damage for hit in self.blows)

    @property
    def is_safe(self) -> bool:
        """Whether blocking it leaves no time for a punish."""
        if self.move.grab:
            return False
        last = self.blows[-1]
        struck = last.at if self.move.shot else last.end - last.active
        lead = last.freeze if self.move.shot else 0  # a projectile does not freeze its owner
        return lead + last.stun.block - (self.ticks - struck) >= SAFE_ON_BLOCK

    def feet(self, tick: int) -> tuple[int, int]:
        return self.path[min(tick, len(self.path) - 1)]

    def contact(self, distance: int) -> int | None:
        """The tick on which it first touches someone who stands that far away."""
        if distance > self.reach:
            return None
        return next((strike.tick for strike in self.strikes if strike.reach >= distance), None)


class FrameDataTable:
    """The frame data of both fighters' ground moves. It is measured a few moves a tick."""

    def __init__(self) -> None:
        self._move_data: tuple[dict[str, FrameData], dict[str, FrameData]] = {}, {}

    def advance(self, setup: Setup, count: int | None = _MOVES_A_TICK) -> None:
        for player, move in islice(self._left(setup), count):
            self._move_data[player][move.name] = _measure(setup, player, move)

    def finish(self, setup: Setup) -> tuple[dict[str, FrameData], dict[str, FrameData]]:
        """Measure all that is left. Returns each player's frame data, by the move's name."""
        self.advance(setup, count=None)
        return self._move_data

    def _left(self, setup: Setup) -> Iterator[tuple[int, Move]]:
        for player, fighter in enumerate(setup.fighters):
            for name, move in fighter.moves.items():
                if name not in self._move_data[player] and move.stance != "air":
                    yield player, move


def _measure(setup: Setup, player: int, move: Move) -> FrameData:
    actor = Fighter(data=setup.fighters[player], player=0, x=0, facing=1)
    target = Fighter(data=setup.fighters[1 - player], player=1, x=0, facing=-1)
    body = target.push_box() if move.grab else target.body_box()
    world = World(setup=setup, fighters=(actor, target))
    actor.x = start = -world.wall
    target.x = world.wall
    world.start_move(actor, move)
    actor.state_ticks = -1  # so that the first tick played is its tick 0

    path, strikes = list[tuple[int, int]](), list[Strike]()
    for tick in range(_LONGEST):
        wind_down(world)
        if actor.state not in FREE or not path:
            path.append((actor.x - start, actor.y))
        elif not world.projectiles:
            break
        boxes = [*actor.hit_boxes(), actor.grab_box(), *(each.box() for each in world.projectiles)]
        for box in (each.placed(-start, 0, 1) for each in boxes if each):
            level = box.bottom < body.top and body.bottom < box.top
            strikes.append(Strike(tick, box, box.right - body.left - 1 if level else 0))
    return FrameData(command_of(move), path, strikes, max((s.reach for s in strikes), default=0))
