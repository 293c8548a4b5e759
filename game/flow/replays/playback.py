"""Plays a replay's records into a fight, to any position, and checks it against the hashes."""

from collections import defaultdict
from collections.abc import Callable

from game.fight.fight import Fight, Snapshot
from game.fight.record import InputRecord
from game.flow.recorder import apply_change
from game.storage.replay import Change, Replay, records_of

_SNAPSHOT_EVERY = 60  # ticks


class Playback:
    """A replay being played. To go back it restores a snapshot, and steps on from there."""

    def __init__(self, replay: Replay, fight: Fight) -> None:
        """The fight is a new one, made from the replay's set-up."""
        first, second = map(records_of, replay.tape.runs)
        self.records = list(zip(first, second, strict=True))
        self.position = 0  # ticks played
        self.reached = 0  # the furthest position so far; a seek within it is quick
        self.differs_at: int | None = None  # the first position whose hash is not as recorded
        self._fight, self._hashes = fight, replay.tape.hashes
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
        recorded = self._hashes.get(position)
        if self.differs_at is None and recorded is not None and recorded != fight.state_hash():
            self.differs_at = position
