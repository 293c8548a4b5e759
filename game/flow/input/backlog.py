"""The queue that keeps a player's input while the fight steps on only some ticks.

Sampling the controls only on the ticks that step would lose a quick tap, and merging all that
came between two steps would turn 236 into 6 and P,K,P into a throw. So each change waits in line
for a step of its own.
"""

from collections import deque

from game.fight.record import IDLE, InputRecord

MOST_WAITING = 60


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[InputRecord] = deque()
        self._latest = IDLE

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def is_full(self) -> bool:
        return len(self._waiting) >= MOST_WAITING

    def add(self, record: InputRecord) -> None:
        """Take one tick's record, and queue it if anything changed."""
        turned = record.direction != self._latest.direction
        self._latest = record
        if not (turned or record.pressed or record.released or record.canceled):
            return
        if self._waiting and not turned and _can_share_a_step(self._waiting[-1], record):
            record = _merged(self._waiting.pop(), record)
        self._waiting.append(record)

    def follow(self, record: InputRecord) -> None:
        """Take a record that has been played at once."""
        self._latest = record

    def take(self) -> InputRecord:
        """The record for one step: the oldest change, or else the controls as they are."""
        if self._waiting:
            return self._waiting.popleft()
        return self._latest._replace(pressed=0, released=0, canceled=0)

    def clear(self) -> None:
        self._waiting.clear()


def _can_share_a_step(earlier: InputRecord, later: InputRecord) -> bool:
    """False for a press that follows a release: that is a sequence, and not a chord."""
    follows_a_tap = earlier.released or earlier.canceled or earlier.pressed & ~earlier.held
    return not (later.pressed and follows_a_tap)


def _merged(earlier: InputRecord, later: InputRecord) -> InputRecord:
    return later._replace(
        carried=earlier.carried,
        pressed=earlier.pressed | later.pressed,
        released=earlier.released | later.released,
        canceled=earlier.canceled | later.canceled,
    )
