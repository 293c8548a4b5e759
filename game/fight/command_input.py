"""One fighter's commands: the library's `CommandReader`, and the rules that are this game's own.

It lives inside the fight because what it reads depends on facing and on hitstop. The reader says
everything that the input could mean; `move_selection` picks the best that the fighter can do.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.fight import record as bits
from game.fight.commands import MoveCommand, command_of
from game.fight.data import Move
from game.fight.events import FightEvent
from game.fight.record import BUTTON_WORDS, NAMES_IN, InputRecord
from game.fight.setup import Windows
from input_core.directions import NEUTRAL, axes, relative
from input_core.gestures import (
    BufferedCommand,
    Command,
    CommandReader,
    Form,
    HoldDetector,
    MashDetector,
)

_ATTACKS = bits.PUNCH | bits.KICK | bits.HEAVY
_SHORTCUT_BUTTONS = bits.THROW | bits.SPECIAL
_SLOWEST_STRUGGLE = 30  # ticks between presses that still count against dizziness
# For each direction held with the Special button, the shortcuts that it may mean. The first that
# the fighter has wins. So back gives the defence, whose shortcut is 1, and up is ignored.
_SHORTCUTS_FOR = {
    1: (1, 2), 2: (2,), 3: (3, 2), 4: (4, 1), 5: (5,), 6: (6,), 7: (4, 1), 8: (5,), 9: (6,),
}  # fmt: skip

Buffered = BufferedCommand[int]  # a command's name is its index in `CommandInput._commands`


class CommandInput:
    """Turns one player's records into commands, and keeps them until the fighter can act."""

    def __init__(self, moves: Iterable[Move], windows: Windows) -> None:
        entered = (each for each in map(command_of, moves) if not each.is_release)
        self._commands = sorted(entered, key=_precedence)
        # The reader buffers plain buttons in the order of its list. Taunt and Use go last.
        listed = sorted(enumerate(self._commands), key=lambda each: bool(each[1].own_button))
        self.reader = CommandReader(
            {index: _entry(command, windows) for index, command in listed},
            windows.timing(),
            buttons=NAMES_IN[-1],
        )
        self._throws = self._having(lambda each: each.move.kind == "throw")
        self._motions = self._having(lambda c: c.form is Form.MOTION and not c.move.follow_up)
        supers = self._having(lambda each: each.move.kind == "super")
        self._meterless_motions = [index for index in self._motions if index not in supers]
        self.use_hold = HoldDetector(windows.hold)
        self._struggle = MashDetector(_SLOWEST_STRUGGLE)

    def read(self, record: InputRecord, facing: int, frozen: bool) -> None:
        """Advance one tick. `frozen` is for hitstop, in which waiting commands do not age."""
        direction, carried, held, pressed, released, canceled, _, hold_to_mash = record
        self.reader.read(
            direction,
            NAMES_IN[pressed],
            facing=facing,
            held=NAMES_IN[held],
            released=NAMES_IN[released & ~canceled],
            carried=carried,
            frozen=frozen,
            hold_to_mash=hold_to_mash,
            shortcuts=self._shortcuts(record, facing) if pressed & _SHORTCUT_BUTTONS else (),
        )
        if pressed or self.use_hold.elapsed_ticks is not None:
            self.use_hold.update(pressed & bits.USE != 0, held & bits.USE != 0, False)

    def read_locked(self, record: InputRecord) -> None:
        """Read one of a lock's last ticks: a throw may begin in them, and nothing else."""
        self.reader.read_locked(NAMES_IN[record.pressed], self._throws)

    def take(self, can_do: Callable[[MoveCommand], bool]) -> tuple[MoveCommand, Buffered] | None:
        """The best waiting command that the fighter can do, and how it was entered."""
        commands = self._commands
        taken = self.reader.take(
            lambda each: can_do(commands[each.name]) and self._fits_stance(each)
        )
        return (commands[taken.name], taken) if taken else None

    def waiting(self) -> list[MoveCommand]:
        """The commands in the buffer: the newest first, and the best first of those."""
        return [
            self._commands[each.name] for each in self.reader.buffered if self._fits_stance(each)
        ]

    def near_miss(self, player: int, has_meter: bool) -> FightEvent | None:
        """After a press: the special that it was most likely meant to be, and the fault."""
        commands = self._commands
        possible = self._motions if has_meter else self._meterless_motions
        if not (found := self.reader.near_miss(possible)):
            return None
        command, miss = commands[found[0]], found[1]
        move, fault = command.move, miss.explain(BUTTON_WORDS[command.button])
        value, text = f"{move.name}:{miss.reason}", f"{move.title}: {fault}"
        return FightEvent("missed", player, value, amount=miss.ticks, limit=miss.limit, text=text)

    def too_costly(self, record: InputRecord, facing: int, meter: int) -> Move | None:
        """The move that this record asks for with the Special button, if it needs more meter."""
        for index in self._shortcuts(record, facing):
            if (move := self._commands[index].move).cost > meter:
                return move
        return None

    def struggles(self, record: InputRecord) -> bool:
        """Advance one tick of dizziness. True for each press of a mash on any attack buttons."""
        holding = record.hold_to_mash and bool(record.held & _ATTACKS)
        begins = holding and not self._struggle.count  # the button may be down from before
        return self._struggle.update(begins or bool(record.pressed & _ATTACKS), holding)

    def snapshot(self) -> tuple[Any, ...]:
        return self.reader.snapshot(), self.use_hold.snapshot(), self._struggle.snapshot()

    def restore(self, snapshot: tuple[Any, ...]) -> None:
        reader, use_hold, struggle = snapshot
        self.reader.restore(reader)
        self.use_hold.restore(use_hold)
        self._struggle.restore(struggle)

    def _having(self, test: Callable[[MoveCommand], bool]) -> list[int]:
        return [index for index, command in enumerate(self._commands) if test(command)]

    def _shortcuts(self, record: InputRecord, facing: int) -> list[int]:
        """The commands that the Throw and Special buttons enter with one press."""
        found = self._throws if record.pressed & bits.THROW else []
        if record.pressed & bits.SPECIAL:
            for wanted in _SHORTCUTS_FOR[relative(record.direction, facing)]:
                if moves := [i for i, c in enumerate(self._commands) if c.move.shortcut == wanted]:
                    return found + moves
        return found

    def _fits_stance(self, buffered: Buffered) -> bool:
        """Whether down was held at the press, if it is a crouching normal, which needs that."""
        move = self._commands[buffered.name].move
        needs_down = move.kind == "normal" and move.stance == "crouch"
        return not needs_down or axes(buffered.direction or NEUTRAL)[1] < 0


def _precedence(command: MoveCommand) -> tuple[int, ...]:
    """Best first: by priority, the longer motion, the narrower use, and the heavier button."""
    move, notation = command.move, command.notation
    length = len(notation.steps) + notation.circles
    if move.sequence_ticks:
        length = len(notation.sequence)
    if move.kind == "defence":  # a fighter's own move on the same chord comes first
        length -= 1
    return command.priority, -length, not move.follow_up, move.stance == "stand", -command.button


def _entry(command: MoveCommand, windows: Windows) -> Command:
    if (ticks := command.move.sequence_ticks) is None:
        return command.entry
    timing = replace(windows.timing(), sequence_ticks=ticks)
    return Command(command.entry.text, priority=command.priority, timing=timing)
