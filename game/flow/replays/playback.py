"""Plays a replay's records into a fight, to any position, and checks it as it goes."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable

from game.fight import state_hash
from game.fight.fight import Fight, Snapshot
from game.fight.record import InputRecord
from game.flow.recorder import apply_change
from game.storage.replay import MOST_TICKS, Change, Replay, records_of

_SNAPSHOT_EVERY = 60  # ticks


class Playback:
    """A replay being played. To go back it restores a snapshot, and steps on from there."""

    def __init__(self, replay: Replay, fight: Fight) -> None:
        """The fight is a new one, made from the replay's set-up."""
        first, second = map(records_of, replay.tape.runs)
        self.records = list(zip(first, second, strict=True))
        self.position = 0  # ticks played
        self.reached = 0  # the furthest position so far; a seek within it is quick
        self.differs_at: int | None = None  # the first position that is not as recorded
        # False for a replay from release 1.1.0 or earlier, whose hashes are of another version.
        self.checks_hashes = any(map(state_hash.can_check, replay.tape.hashes.values()))
        self._fight, self._replay = fight, replay
        self._changes: defaultdict[int, list[Change]] = defaultdict(list)
        for position, change in replay.tape.changes:
            self._changes[position].append(change)
        self._snapshots: list[Snapshot] = []
        self._arrive()

    @property
    def length(self) -> int:
        return len(self.records)

    def step(self, play: Callable[[tuple[InputRecord, InputRecord]], object] | None = None) -> None:
        """`play` steps the fight, for a caller who wants more to follow from it."""
        (play or self._fight.step)(self.records[self.position])
        self.position += 1
        self._arrive()

    def seek(self, position: int) -> None:
        position = max(0, min(self.length, position))
        nearest = min(position, self.reached) // _SNAPSHOT_EVERY
        if not nearest * _SNAPSHOT_EVERY <= self.position <= position:
            self._fight.restore(self._snapshots[nearest])
            self.position = nearest * _SNAPSHOT_EVERY
        while self.position < position:
            self.step()

    def _arrive(self) -> None:
        fight, position = self._fight, self.position
        for change in self._changes.get(position, ()):
            apply_change(fight, change)
        self.reached = max(self.reached, position)
        if position == len(self._snapshots) * _SNAPSHOT_EVERY:
            self._snapshots.append(fight.snapshot())
        if self.differs_at is None and not self._is_as_recorded():
            self.differs_at = position

    def _is_as_recorded(self) -> bool:
        """Compare the hash. If hashes cannot be checked, compare the round, or the final score."""
        fight, position, (summary, tape) = self._fight, self.position, self._replay
        if self.checks_hashes:
            return position not in tape.hashes or tape.hashes[position] == fight.state_hash()
        if position < self.length:
            return fight.phase != "over" and fight.round == 1 + bisect_right(tape.rounds, position)
        if position == MOST_TICKS:  # the recording stopped here, and the result came later
            return True
        return (fight.wins, fight.is_decided) == (summary.wins, summary.finished)
