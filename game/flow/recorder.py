"""Writes down a fight as it is played."""

from collections.abc import Mapping
from datetime import datetime

from game.fight.fight import RULES_VERSION, Fight
from game.fight.record import InputRecord
from game.storage.replay import MOST_TICKS, Change, Replay, Summary, Tape, runs_of

HASH_EVERY = 60  # ticks


class ReplayRecorder:
    """Makes a replay of a fight, from before its first step. `cpus` has each CPU side's level."""

    def __init__(self, fight: Fight, cpus: Mapping[int, str]) -> None:
        self._fight, self._cpus = fight, cpus
        self._records: list[tuple[InputRecord, InputRecord]] = []
        self._changes: list[tuple[int, Change]] = []
        self._rounds: list[int] = []
        self._hashes: dict[int, str] = {}

    @property
    def ticks(self) -> int:
        return len(self._records)

    def add(self, records: tuple[InputRecord, InputRecord]) -> None:
        """Store the records of the step that the fight is about to take."""
        ticks = len(self._records)
        if ticks % HASH_EVERY == 0 and ticks <= MOST_TICKS:
            self._hashes.setdefault(ticks, self._fight.state_hash())
        if ticks < MOST_TICKS:
            if self._fight.round > len(self._rounds) + 1:
                self._rounds.append(ticks)
            self._records.append(records)

    def note(self, change: Change) -> None:
        """Store a change that was made to the fight between two steps."""
        if MOST_TICKS not in self._hashes:
            self._changes.append((self.ticks, change))

    def replay(self) -> Replay:
        """The replay of all that has been played so far."""
        fight, cpus = self._fight, self._cpus
        first, second = fight.setup.fighters
        summary = Summary(
            rules=RULES_VERSION,
            played=datetime.now().astimezone().replace(microsecond=0),
            fighters=(first.title, second.title),
            cpus=(cpus.get(0, ""), cpus.get(1, "")),
            wins=fight.wins,
            finished=fight.is_decided,
            ticks=self.ticks,
        )
        runs = [runs_of([pair[side] for pair in self._records]) for side in (0, 1)]
        tape = Tape(
            setup=fight.setup,
            runs=(runs[0], runs[1]),
            changes=tuple(self._changes),
            rounds=tuple(self._rounds),
            hashes={self.ticks: fight.state_hash()} | self._hashes,
        )
        return Replay(summary, tape)


def apply_change(fight: Fight, change: Change) -> None:
    if change == "swap_sides":
        fight.swap_sides()
    else:
        fight.set_props(change == "props_on")
