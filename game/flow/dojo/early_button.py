"""Tells the player of a button that came before its motion was finished.

The fight does not report this near miss, so the dojo asks a reader of its own.
"""

from game.fight.commands import command_of
from game.fight.data import FULL_METER
from game.fight.fight import Fight
from game.fight.record import BUTTON_WORDS, NAMES_IN, InputRecord
from game.flow.practice.screen import Complaint
from input_core.gestures import CommandReader, Form


class EarlyButton:
    """Watches one side's input for an early button."""

    def __init__(self, fight: Fight, side: int) -> None:
        self._side = side
        commands = map(command_of, fight.fighters[side].data.moves.values())
        self._motions = {
            command.move.name: command
            for command in sorted(commands, key=lambda each: each.priority)
            if command.form is Form.MOTION and not command.move.follow_up
        }
        entries = {name: command.entry for name, command in self._motions.items()}
        self._reader = CommandReader(entries, fight.setup.windows.timing())

    def update(self, fight: Fight, record: InputRecord) -> Complaint | None:
        """Read one step's record. Returns the complaint, on the tick that the motion ends."""
        fighter, pressed, held = fight.fighters[self._side], record.pressed, record.held
        self._reader.read(
            record.direction,
            NAMES_IN[pressed],
            facing=fighter.facing,
            held=NAMES_IN[held],
            carried=record.carried,
        )
        if pressed or fighter.mounted:  # on the tick of a press, the fight reports the near miss
            return None
        has_meter, motions = fighter.meter == FULL_METER, self._motions
        possible = (name for name in motions if has_meter or motions[name].move.kind != "super")
        if not (found := self._reader.near_miss(possible)):
            return None
        command, miss = motions[found[0]], found[1]
        return Complaint(f"{command.move.title}: {miss.explain(BUTTON_WORDS[command.button])}")
