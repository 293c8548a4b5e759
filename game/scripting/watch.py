"""`watch` lines: matches notation against each player's input, apart from any move list."""

from collections.abc import Collection

from game.flow.match import Match
from game.scripting.names import BUTTONS
from game.scripting.trace import Entry
from game.storage.settings import PLAYERS
from input_core.gestures.command_detector import CommandDetector
from input_core.gestures.history import History

_BITS = {name: bit for name, (_, bit) in BUTTONS.items()}


class Watch:
    """For one match."""

    def __init__(self, match: Match, notations: Collection[str]) -> None:
        self.match = match
        self._histories = [History() for _ in PLAYERS]
        self._detectors = [[CommandDetector(text, _BITS) for text in notations] for _ in PLAYERS]
        self._facings = [0, 0]

    def before_step(self) -> None:
        """A fighter reads its input before it moves, and so before it turns."""
        self._facings = [fighter.facing for fighter in self.match.fight.fighters]

    def after_step(self, tick: int) -> list[Entry]:
        entries = []
        for seat, record in enumerate(self.match.records):
            history = self._histories[seat]
            history.record(record.direction, self._facings[seat], record.carried)
            entries += [
                Entry(tick, PLAYERS[seat], "matched", detector.notation.text)
                for detector in self._detectors[seat]
                if detector.update(history, record.pressed)
            ]
        return entries
