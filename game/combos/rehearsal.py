"""A private copy of a fight, in which one fighter's input can be tried and taken back."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.fight.data import Move
from game.fight.fight import Fight, Snapshot
from game.fight.fighter import FREE, Fighter
from game.fight.record import InputRecord, record_of
from game.jobs import Job
from input_core.gestures import InputFrame

Opponent = Callable[[Fight], InputRecord]  # the other side's next record, from the fight alone

_LONGEST_FINISH = 600  # ticks
_TICKS_IN_A_STEP = 90


class Started(NamedTuple):
    """A move that the attacker began, and what came of it."""

    tick: int
    move: Move
    canceled: Move | None  # the move that it cut short
    hits: int = 0
    blocked: bool = False


class Log(NamedTuple):
    """What has happened in a rehearsal. Its ticks count from 0."""

    hands: tuple[InputFrame, ...] = ()  # the attacker's input on each tick
    started: tuple[Started, ...] = ()
    last_hit: int | None = None  # a tick
    escaped: int | None = None  # the tick on which the victim was first out of the combo
    gap: int = 0  # ticks by which the first hit after that was too late


class Rehearsal:
    """Plays frames for one side of a copy of `fight`, and logs the outcome."""

    def __init__(self, fight: Fight, side: int, opponent: Opponent) -> None:
        self.fight = fight.copy()
        self.log = Log()
        self._side, self._opponent = side, opponent
        self._played = 0  # ticks

    @property
    def attacker(self) -> Fighter:
        return self.fight.fighters[self._side]

    @property
    def victim(self) -> Fighter:
        return self.fight.fighters[1 - self._side]

    @property
    def now(self) -> int:
        """The tick that is played next."""
        return len(self.log.hands)

    @property
    def is_waiting(self) -> bool:
        """Whether a command of the attacker's is in the buffer."""
        return bool(self.fight.buffered(self._side))

    @property
    def is_done(self) -> bool:
        """Whether nothing more can come of the input so far."""
        in_flight = any(each.owner == self._side for each in self.fight.projectiles)
        is_free = self.attacker.state in FREE or self.attacker.mounted
        return self.fight.phase != "fight" or (is_free and not in_flight)

    def save(self) -> tuple[Snapshot, Log]:
        return self.fight.snapshot(), self.log

    def restore(self, saved: tuple[Snapshot, Log]) -> None:
        snapshot, self.log = saved
        self.fight.restore(snapshot)

    def play(self, frames: Iterable[InputFrame]) -> None:
        for frame in frames:
            self._step(frame)

    def finish(self, rest: InputFrame) -> Job[None]:
        """Hold `rest` until the attacker's moves are over."""
        for _ in range(_LONGEST_FINISH):
            if self.is_done:
                return
            self._step(rest)
            yield from self.breathe()

    def breathe(self) -> Job[None]:
        """End a step of the job, if enough has been played since the last."""
        if self._played >= _TICKS_IN_A_STEP:
            self._played = 0
            yield

    def _step(self, frame: InputFrame) -> None:
        self._played += 1
        hands, started, last_hit, escaped, gap = self.log
        now, attacker, victim = len(hands), self.attacker, self.victim
        held_before = record_of(hands[-1], attacker.facing, 0).held if hands else 0
        mine = record_of(frame, attacker.facing, held_before)
        theirs = self._opponent(self.fight)
        # A move on its last tick ends by itself before the next can start.
        is_ending = not attacker.hitstop and attacker.state_ticks + 1 >= attacker.state_length
        under_way, hits_before = None if is_ending else attacker.move, victim.hits_taken

        for event in self.fight.step((theirs, mine) if self._side else (mine, theirs)):
            if event.player != self._side or event.value not in attacker.data.moves:
                continue
            if event.kind == "move":
                started += (Started(now, attacker.data.moves[event.value], under_way),)
            elif event.kind in ("hit", "blocked"):
                started = _credited(started, event.value, event.kind == "blocked")
                if last_hit is not None and escaped is None and victim.hits_taken <= hits_before:
                    escaped = now  # free, and hit again, on one tick
                if escaped is not None and not gap:
                    gap = now - escaped + 1
                last_hit = now
        if last_hit is not None and escaped is None and not victim.hits_taken:
            escaped = now
        self.log = Log((*hands, frame), started, last_hit, escaped, gap)


def _credited(started: tuple[Started, ...], name: str, blocked: bool) -> tuple[Started, ...]:
    """A copy of `started`, with one more hit or block for the latest move of that name."""
    for place, each in reversed(list(enumerate(started))):
        if each.move.name == name:
            each = each._replace(blocked=True) if blocked else each._replace(hits=each.hits + 1)
            return (*started[:place], each, *started[place + 1 :])
    return started
