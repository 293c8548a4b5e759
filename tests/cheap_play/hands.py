"""Input for the searches: random things to press, and the records that they give the fight."""

from typing import NamedTuple

from game.fight.commands import command_of
from game.fight.record import BUTTONS, record_of
from input_core.gestures import InputFrame, to_frames

_TAP_TICKS = 2
_BUTTONS = ("", "P", "P", "K", "H", "USE", "THROW", "SPECIAL", "SPECIAL")
_DIRECTIONS = (1, 2, 3, 4, 5, 5, 5, 6, 6, 7, 8, 9)


class Step(NamedTuple):
    """Something to press, and how long to wait before the next thing."""

    direction: int  # held all through; 6 is forward
    press: str  # a button, a move's command such as "236P", a charge's level, or nothing
    wait: int

    def __str__(self):
        return f"{self.direction} {self.press or '-'} {self.wait}"


class Steps:
    """Every step that one fighter can make."""

    def __init__(self, fighter):
        self._entries = {"": []}
        for name in BUTTONS:
            self._entries[name] = [InputFrame(buttons=(name,))] * _TAP_TICKS
        self._commands = []
        for move in fighter.moves.values():
            command = command_of(move)
            if command.notation.steps or command.notation.circles or command.notation.sequence:
                self._entries[move.command] = to_frames(command.notation)
                self._commands.append(move.command)
            for ticks, name in move.charge.levels if move.charge else ():
                frames = to_frames(command.notation)
                held = InputFrame(buttons=frames[-1].buttons)
                self._entries[name] = frames + [held] * (move.charge.at + ticks)
                self._commands.append(name)
        self._entries["hold H"] = [InputFrame(buttons=("H",))] * 32
        self._commands.append("hold H")

    def each_press(self):
        """Every button in every direction, and every command, with the shortest wait."""
        buttons = [Step(direction, name, 1) for direction in range(1, 10) for name in BUTTONS]
        return buttons + [Step(5, command, 1) for command in self._commands]

    def random(self, chance, longest_wait=60):
        presses = self._commands if chance.random() < 0.25 else _BUTTONS
        wait = round(longest_wait ** chance.random())  # short waits are the likelier
        return Step(chance.choice(_DIRECTIONS), chance.choice(presses), wait)

    def frames(self, step):
        entry = self._entries[step.press]
        if step.press in BUTTONS:
            entry = [frame._replace(direction=step.direction) for frame in entry]
        return entry + [InputFrame(step.direction)] * step.wait


class Hands:
    """Turns frames into the fight's records, with no input system in between."""

    def __init__(self, held=0):
        self.held = held

    def record(self, frame, facing):
        record = record_of(frame, facing, self.held)
        self.held = record.held
        return record
