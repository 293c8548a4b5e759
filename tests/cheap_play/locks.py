"""A search for locks: sequences, on hit or on block, that leave the victim no tick to act.

It keeps a snapshot after each blow of each lock, goes back to one, and tries random steps from
there until the victim is free. Only the longest lock of each kind is kept, so the search spends
its time on different ones. The plainest infinite is one press over and over, so before all that,
each press is repeated in the corner against each guard.

Two kinds of lock are cheap: one that is endless, and one that takes a fighter from full health to
none. The clock runs through knockdowns, dizziness and supers. The victim does not mash, which is
the worst case.
"""

from copy import copy
from itertools import cycle, islice, product, repeat
from random import Random
from time import process_time
from typing import NamedTuple

from game.fight import states
from game.fight.damage import STUN_REST_TICKS
from game.fight.data import FULL_HEALTH, FULL_METER
from game.fight.fight import TICKS_PER_SECOND, Fight
from game.fight.fighter import FREE, FighterState
from game.fight.record import InputRecord
from game.fight.setup import Setup
from game.fight.world import Prop
from input_core.gestures import InputFrame
from tests.cheap_play.hands import Hands, Steps

ENDLESS = 20 * TICKS_PER_SECOND  # a search must stop somewhere; real locks are far shorter
_GUARDS = (5, 6, 3)  # what the victim holds, on the right: nothing, back, and down-back
_GAPS = (0, 120, 400)  # between the bodies
_OPENING_STEPS = 4  # tried in search of a first blow
_CAN_ACT = FREE | {FighterState.AIR, FighterState.JUMP_SQUAT, FighterState.MOVE}


class Lock(NamedTuple):
    """A sequence so far, and the state of the fight after it."""

    snapshot: tuple
    guard: int
    held: int = 0  # the attacker's buttons
    blows: tuple[str, ...] = ()
    ticks: int = 0  # since the victim could last act
    damage: int = 0

    @property
    def is_cheap(self):
        return self.ticks >= ENDLESS or self.damage >= FULL_HEALTH


class Result(NamedTuple):
    longest: Lock
    worst: Lock  # the one that does most damage
    tried: int

    @property
    def is_cheap(self):
        return self.longest.is_cheap or self.worst.is_cheap


class LockSearch:
    """The search for one attacker and one victim on one stage."""

    def __init__(self, attacker, victim, stage, seed=0):
        self._steps, self._chance = Steps(attacker), Random(seed)
        self._setup = Setup(
            fighters=(attacker, victim), stage=stage, start="fight", meter=(FULL_METER, 0)
        )
        self._fight = Fight(self._setup)
        starts = list(self._starts())
        self._kept = {0: dict(enumerate(starts))}  # by the number of blows, and then by kind
        cornered = starts[: len(_GUARDS)]  # close, and bare-handed
        self._to_repeat = list(product(cornered, self._steps.each_press()))
        self._longest = self._worst = starts[0]

    def run(self, seconds, most_tries=10**9):
        """Search until the time or the tries are used up, or a cheap lock is found."""
        deadline, tried = process_time() + seconds, 0
        while process_time() < deadline and tried < most_tries:
            tried += 1
            if self._to_repeat:
                lock, step = self._to_repeat.pop()
                self._go_on_from(lock, repeat(step))
            else:
                depth = self._chance.choice([0, 0, 0, max(self._kept), *self._kept])
                lock = self._chance.choice([*self._kept[depth].values()])
                self._go_on_from(lock, self._random_steps())
            if self._longest.is_cheap or self._worst.is_cheap:
                break
        return Result(self._longest, self._worst, tried)

    def _starts(self):
        """In the corner and in the open, near and far, bare-handed and with each prop."""
        stage, (first, second) = self._setup.stage, self._setup.fighters
        kinds = {each.kind for each in (*stage.props, *(stage.decider_props or ()))}
        for cornered, gap, kind in product((True, False), _GAPS, [None, *sorted(kinds)]):
            fight = Fight(self._setup)
            attacker, victim = fight.fighters
            victim.x = fight._world.wall if cornered else 0
            attacker.x = victim.x - first.body.half_width - second.body.half_width - gap
            if kind and not _take(fight, kind):
                continue
            for guard in _GUARDS:
                yield Lock(fight.snapshot(), guard)
            victim.stun_meter, victim.stun_rest = second.poise // 2, STUN_REST_TICKS
            yield Lock(fight.snapshot(), guard=5)  # half of the way to dizzy

    def _go_on_from(self, lock, steps):
        fight, hands = self._fight, Hands(lock.held)
        fight.restore(lock.snapshot)
        attacker, victim = fight.fighters
        for count, step in enumerate(steps):
            if count >= _OPENING_STEPS and not lock.blows:
                return
            for frame in self._steps.frames(step):
                if lock.blows and (fight.phase != "fight" or lock.is_cheap or _is_freed(fight)):
                    self._note(lock)
                    return
                events = fight.step((hands.record(frame, attacker.facing), InputRecord(lock.guard)))
                if lock.blows:
                    self._note(lock)
                    lock = lock._replace(ticks=lock.ticks + 1)
                for event in events:
                    if event.player == 0 and event.kind in ("hit", "blocked", "grab"):
                        lock = lock._replace(
                            snapshot=fight.snapshot(),
                            held=hands.held,
                            blows=(*lock.blows, event.value),
                            damage=FULL_HEALTH - victim.health,
                        )
                        self._keep(lock)

    def _random_steps(self):
        """Steps without end. Half of the time they are a short loop, as most infinites are."""
        steps = (self._steps.random(self._chance, longest_wait=30) for _ in repeat(None))
        looped = self._chance.choice((0, 0, 0, 1, 1, 2))
        return cycle(islice(steps, looped)) if looped else steps

    def _keep(self, lock):
        attacker, victim = self._fight.fighters
        kind = lock.guard, lock.blows[-2:], victim.state, attacker.meter == FULL_METER
        alike = self._kept.setdefault(len(lock.blows), {})
        if kind not in alike or _size(lock) > _size(alike[kind]):
            alike[kind] = lock

    def _note(self, lock):
        if lock.ticks > self._longest.ticks:
            self._longest = lock
        if lock.damage > self._worst.damage:
            self._worst = lock


def _size(lock):
    return lock.ticks + lock.damage


def _take(fight, kind):
    """Bring a prop of this kind to the attacker, who uses it. False if it is not one to keep."""
    attacker, hands = fight.fighters[0], Hands()
    fight.props[:] = [Prop(kind=kind, x=attacker.x)]
    for frame in [InputFrame(buttons=("USE",))] + [InputFrame()] * 10:
        fight.step((hands.record(frame, 1), InputRecord()))
    return attacker.mounted or attacker.holding


def _is_freed(fight):
    """Whether the victim can act on the next tick, even if a blow lands on that same tick."""
    victim = fight.fighters[1]
    if not (fight.flash or victim.hitstop) and 0 < victim.state_length <= victim.state_ticks + 1:
        states.advance(victim := copy(victim))
    return victim.state in _CAN_ACT
