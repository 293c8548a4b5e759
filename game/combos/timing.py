"""Finds the timing of a combo, by trying each link on every tick in a copy of the fight.

A true combo is one in which the victim is never free between its hits. Nothing here knows the
rules of cancels or stun: the fight itself says what connects, so any fighter's moves work.
"""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.combos import hands
from game.combos.notation import Link
from game.combos.rehearsal import Log, Opponent, Rehearsal, Started
from game.fight.data import FULL_METER, Move
from game.fight.fight import Fight, Snapshot
from game.fight.record import InputRecord
from game.jobs import Job
from input_core.gestures import Form, InputFrame
from input_core.wording import counted

_PACES = (2, 1)  # ticks for each step of a motion; the quicker only where the slower fails
_JUMPS = (8, 9)
_STEPS_BACK = (0, 20, 40)  # ticks of walking, to make room for a jump
_JUMP_TICKS = 50
_LONGEST_WAIT = 240  # ticks from one link to the next
_MOST_SWEEPS = 24  # calls of `_sweep`; this ends the search for a combo that cannot work


class TimedLink(NamedTuple):
    """How one link is played. Ticks count from the combo's first frame, and include hitstop."""

    link: Link
    move: Move
    pressed: int  # the tick that completes its input
    started: int  # the tick on which the move starts
    window: range  # the values of `pressed` that connect, given the earlier links' timing


class TimedCombo(NamedTuple):
    """A true combo. `frames` has the input for each tick, up to its last hit."""

    frames: tuple[InputFrame, ...]
    links: tuple[TimedLink, ...]
    hits: int
    damage: int


class Dropped(Exception):
    """No timing makes a true combo. Link `index` fails; if it is late, `ticks` is by how much."""

    def __init__(self, index: int, link: Link, cause: str, ticks: int | None) -> None:
        super().__init__(f"link {index + 1}, '{link.text}', {cause}")
        self.index, self.ticks = index, ticks


def find_timing(
    fight: Fight, side: int, links: Sequence[Link], opponent: Opponent | None = None
) -> Job[TimedCombo]:
    """How `side` can play these links from the fight's present state, which is not changed.

    The other fighter keeps the direction that they hold, unless `opponent` moves them. Raises
    `Dropped` for the furthest link that no timing connects.
    """
    held = InputRecord(fight.fighters[1 - side].direction)
    search = _Search(Rehearsal(fight, side, opponent or (lambda _: held)), links)
    return search.run()


class _Try(NamedTuple):
    """One timing of one link, played to its end."""

    pressed: int
    entered: tuple[Snapshot, Log]  # as its input ended; the next link goes on from here
    outcome: Log
    hits: int
    damage: int

    @property
    def worth(self) -> tuple[int, int]:
        """A key for comparing timings: first the link's own hits, and then the damage."""
        return self.outcome.started[-1].hits, self.damage


class _Fault(NamedTuple):
    """Why a try failed. Faults can be compared: the smallest came nearest to working."""

    rank: int
    ticks: int  # too late; 0 if that is not the trouble
    cause: str


class _Search:
    """A depth-first search that times one link after another, and goes back when one fails."""

    def __init__(self, rehearsal: Rehearsal, links: Sequence[Link]) -> None:
        self._rehearsal, self._links = rehearsal, links
        self._timing = rehearsal.fight.setup.windows.timing()
        self._faults: dict[int, _Fault] = {}  # the nearest miss of each link
        self._sweeps = 0

    def run(self) -> Job[TimedCombo]:
        rehearsal, first = self._rehearsal, self._links[0]
        yield from rehearsal.finish(InputFrame())  # whatever the attacker was doing
        rehearsal.log = Log(rehearsal.log.hands)  # its hits are not part of the combo
        if not first.jumping and (rest := hands.resting(self._links)) != InputFrame():
            rehearsal.play([rest] * self._timing.charge_ticks)
        start = rehearsal.save()
        for ticks in _STEPS_BACK if first.jumping else (0,):
            rehearsal.restore(start)
            rehearsal.play([InputFrame(4)] * ticks)
            self._sweeps = 0
            if found := (yield from self._extend(rehearsal.save(), (), ())):
                return found
        index = max(self._faults)
        _, ticks, cause = self._faults[index]
        raise Dropped(index, self._links[index], cause, ticks or None)

    def _extend(
        self, start: tuple[Snapshot, Log], timed: tuple[TimedLink, ...], moves: tuple[Started, ...]
    ) -> Job[TimedCombo | None]:
        """Add the next link, and then the rest. `moves` are those that the earlier links start."""
        link = self._links[len(timed)]
        for pace, jump in product(_PACES, _JUMPS if link.jumping else (None,)):
            if self._sweeps >= _MOST_SWEEPS:
                break
            self._sweeps += 1
            tries = yield from self._sweep(start, len(timed), moves, pace, jump)
            for each in _worth_following(tries):
                last = each.outcome.started[-1]
                window = range(tries[0].pressed, tries[-1].pressed + 1)
                longer = (*timed, TimedLink(link, last.move, each.pressed, last.tick, window))
                if len(longer) == len(self._links):
                    end = max(len(each.entered[1].hands), (each.outcome.last_hit or 0) + 1)
                    return TimedCombo(each.outcome.hands[:end], longer, each.hits, each.damage)
                if found := (yield from self._extend(each.entered, longer, each.outcome.started)):
                    return found
            if tries and link.command.form is Form.BUTTON and not link.jumping:
                break  # a quicker press would change nothing
        return None

    def _sweep(
        self,
        start: tuple[Snapshot, Log],
        index: int,
        moves: tuple[Started, ...],
        pace: int,
        jump: int | None,
    ) -> Job[list[_Try]]:
        """Try one link on each tick in turn, and return the tries that connect."""
        rehearsal, coming = self._rehearsal, self._links[index:]
        frames = hands.entering(coming, pace, self._timing)
        before = InputFrame(jump) if jump else hands.resting(coming)
        after = hands.resting(coming[1:])
        rehearsal.restore(start)
        tries: list[_Try] = []
        for waited in range(_LONGEST_WAIT):
            yield from rehearsal.breathe()
            saved = rehearsal.save()
            is_too_late = rehearsal.is_done and not (index and rehearsal.victim.hits_taken)
            pressed = rehearsal.now + hands.deciding_tick(coming[0], frames, pace)
            rehearsal.play([*frames, after])
            entered = rehearsal.save()
            while rehearsal.is_waiting and rehearsal.fight.phase == "fight":
                rehearsal.play([after])
            if len(rehearsal.log.started) > len(moves):
                yield from rehearsal.finish(after)
            if fault := self._fault(index, moves):
                self._faults[index] = min(fault, self._faults.get(index, fault))
            else:
                combo = rehearsal.attacker.combo_hits, rehearsal.attacker.combo_damage
                tries.append(_Try(pressed, entered, rehearsal.log, *combo))
            if waited >= _JUMP_TICKS if jump and not index else is_too_late:
                break
            rehearsal.restore(saved)
            rehearsal.play([before])
        return tries

    def _fault(self, index: int, earlier: tuple[Started, ...]) -> _Fault | None:
        """What is wrong with the try that was just played, if anything."""
        link, log = self._links[index], self._rehearsal.log
        old, new = log.started[: len(earlier)], log.started[len(earlier) :]
        # The presses of a hold, a mash or a sequence start normals on the way.
        has_openers = link.command.form in (Form.HOLD, Form.MASH, Form.PATTERN)
        if not new or new[-1].move not in link.moves or (len(new) > 1 and not has_openers):
            return self._absence(link)
        if [(each.move, each.hits > 0) for each in old] != [(e.move, e.hits > 0) for e in earlier]:
            return _Fault(4, 0, "comes out only by spoiling the link before it")

        last, canceled = new[-1], new[0].canceled
        barred = ""
        if link.join == "cancel" and not canceled:
            barred = f"cannot cancel {old[-1].move.name}, and after it "
        if link.join == "then" and canceled:
            return _Fault(3, 0, f"comes out only as a cancel of {canceled.name}: write '>'")
        if log.gap:
            return _Fault(1, log.gap, f"{barred}{_late(last.move, log.gap)}")
        if last.blocked:
            return _Fault(1, 0, "is blocked")
        if last.move.threat_end and not last.hits:
            ticks = max(0, _first_active(last) - log.escaped + 1) if log.escaped else 0
            also = f", and {_late(last.move, ticks)}" if ticks else ""
            return _Fault(2, ticks, f"{barred}does not reach{also}")
        return _Fault(0, 0, f"{barred}connects: write 'then'") if barred else None

    def _absence(self, link: Link) -> _Fault:
        is_super = any(move.kind == "super" for move in link.moves)
        if is_super and self._rehearsal.attacker.meter < FULL_METER:
            return _Fault(5, 0, "does not come out: a super needs a full meter")
        if self._rehearsal.fight.phase != "fight":
            return _Fault(5, 0, "does not come out: the round is over")
        return _Fault(6, 0, f"does not come out as {link.moves[0].name}")


def _worth_following(tries: list[_Try]) -> list[_Try]:
    """The middle of the best timings, which is the safest, and then the ends of the window."""
    if not tries:
        return []
    most = max(each.worth for each in tries)
    best = [each for each in tries if each.worth == most]
    chosen = (best[len(best) // 2], best[0], best[-1], tries[0], tries[-1])
    return list({each.pressed: each for each in chosen}.values())


def _first_active(started: Started) -> int:
    move = started.move
    return started.tick + min(part.at for part in (*move.hits, move.shot, move.grab) if part)


def _late(move: Move, ticks: int) -> str:
    return f"misses by {counted(ticks, 'tick')}: the other is free before {move.name} hits"
