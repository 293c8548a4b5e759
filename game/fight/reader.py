"""Turns one player's records into commands, and keeps them until the fighter can obey.

The reader lives inside the fight because what it reads depends on facing and on hit freeze. It
says everything that the input could mean; `control` picks the first that the fighter can do.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.fight import record as bits
from game.fight.commands import BUTTON_WORDS, BUTTONS, Command, Form, Priority, command_of
from game.fight.data import Move
from game.fight.events import Event
from game.fight.motions import stick_motion, timing_of
from game.fight.record import Record
from game.fight.setup import Windows
from input_core.directions import axes, relative
from input_core.gestures.buffer import Buffer
from input_core.gestures.command_detector import CommandDetector
from input_core.gestures.detector import Detector
from input_core.gestures.guards import double_tap
from input_core.gestures.history import History
from input_core.gestures.hold import LET_GO, HoldDetector
from input_core.gestures.mash import MashDetector
from input_core.gestures.motion import MotionMatch
from input_core.gestures.near_miss import LENIENCY
from input_core.gestures.rotation import Rotation

MASH_PRESSES = 5
_ATTACKS = bits.PUNCH | bits.KICK | bits.HEAVY
_OWN_BUTTONS = {"taunt": bits.TAUNT, "use": bits.USE}
_SLOWEST_STRUGGLE = 30  # ticks between presses that still count against dizziness
# With the Special button, down wins over the sides and up is ignored.
_SHORTCUT_FOR = {1: 2, 2: 2, 3: 2, 4: 4, 5: 5, 6: 6, 7: 4, 8: 5, 9: 6}


class Reading(NamedTuple):
    command: int  # an index into the reader's commands
    by_shortcut: bool = False
    direction: int | None = None  # held on screen as it was entered, unless a lock hid it


def _precedence(command: Command) -> tuple[int, ...]:
    """Within a priority: the longer motion, the narrower use, and then the heavier button."""
    move, notation = command.move, command.notation
    length = len(notation.steps) + notation.circles
    return command.priority, -length, not move.follow_up, move.stance == "stand", -command.button


def _needs_down(move: Move) -> bool:
    return move.kind == "normal" and move.stance == "crouch"


class Reader:
    def __init__(self, moves: Iterable[Move], windows: Windows) -> None:
        self._windows = windows
        self._commands = sorted(map(command_of, moves), key=_precedence)
        self._history = History()
        self._buffer: Buffer[Reading] = Buffer(windows.buffer)
        self.use_hold = HoldDetector(windows.hold)
        self._struggle = MashDetector(_SLOWEST_STRUGGLE)
        self._excused_until = 0

        timing = timing_of(windows)
        self._buttons, self._dashes = self._having(Form.BUTTON), self._having(Form.DASH)
        self._own_buttons = self._having(Form.OWN_BUTTON)
        self._motions = [
            (reading, command, stick_motion(command.notation, windows))
            for reading, command in self._having(Form.MOTION)
        ]
        self._patterns = [
            (reading, command, CommandDetector(command.notation.text, BUTTONS, timing))
            for reading, command in self._having(Form.PATTERN)
        ]
        self._mashes = [
            (reading, command.button, MashDetector(windows.mash_gap, MASH_PRESSES))
            for reading, command in self._having(Form.MASH)
        ]
        self._holds = [
            (reading, command.button, HoldDetector(windows.hold))
            for reading, command in self._having(Form.HOLD)
        ]
        self._first_circle = Rotation(timing.circle_degrees, windows.double_circle, windows.button)
        self._has_double_circle = any(each.notation.circles > 1 for each in self._commands)
        self._detectors: list[Detector] = [
            *(self._history, self._buffer, self.use_hold, self._struggle),
            *(detector for _, _, detector in (*self._patterns, *self._mashes, *self._holds)),
        ]

    def read(self, record: Record, facing: int, frozen: bool) -> bool:
        """Advance one tick. True if an attack button came and meant no more than a normal."""
        history, pressed = self._history, record.pressed
        history.record(record.direction, facing, record.carried)
        if not frozen:
            self._buffer.age()
        found = self._read_timed(record)
        if pressed:
            found += self._read_motions(pressed)
            found += self._read_shortcuts(pressed, relative(record.direction, facing))
        # A second press, to be sure of a move that did come out, is no late button.
        if found:
            self._excused_until = history.now + self._windows.button * LENIENCY
        plain = bool(pressed & _ATTACKS) and history.now > self._excused_until
        if pressed:
            found += self._read_buttons(pressed, relative(record.direction, facing))
        if history.spans[-1].entered == history.now:
            found += self._read_dashes(facing)
        if found:
            self._keep(found, record.direction)
        return plain

    def read_locked(self, record: Record) -> None:
        """For a lock's last ticks: a throw may begin in them, and nothing else."""
        for reading, command, detector in self._patterns:
            if command.move.kind == "throw" and detector.update(self._history, record.pressed):
                self._buffer.add([reading])

    def take(self, can_do: Callable[[Command], bool]) -> tuple[Command, Reading] | None:
        """The best waiting command that the fighter can do, and how it was entered."""
        commands = self._commands
        reading = self._buffer.take(
            lambda each: can_do(commands[each.command]),
            lambda each: commands[each.command].priority,
        )
        if reading is None:
            return None
        command = commands[reading.command]
        if command.priority <= Priority.MASH:  # its press cannot also count towards another
            self._forget_sequences()
            for _, _, mash in self._mashes:
                mash.reset()
        return command, reading

    @property
    def waiting(self) -> bool:
        return bool(self._buffer)

    def near_miss(self, player: int, pressed: int, has_meter: bool) -> Event | None:
        """After a plain press: the special that it most likely was meant to be, and the fault."""
        misses = [
            (command, miss)
            for _, command, motion in self._motions
            if command.button & pressed
            and not command.move.follow_up
            and (has_meter or command.move.kind != "super")
            and (miss := motion.near_miss(self._history))
        ]
        if not misses:
            return None
        command, miss = min(misses, key=lambda each: each[1].reason == "skipped_direction")
        move, fault = command.move, miss.explain(BUTTON_WORDS[command.button])
        value, text = f"{move.name}:{miss.reason}", f"{move.title}: {fault}"
        return Event("missed", player, value, amount=miss.ticks, limit=miss.limit, text=text)

    def is_circling(self) -> bool:
        """Whether the stick is past one circle and still on its way to a double one."""
        return self._has_double_circle and self._first_circle.still_turning(self._history)

    def struggles(self, record: Record) -> bool:
        """Call on each tick of dizziness. True for each press of a mash on any attack buttons."""
        holding = record.hold_to_mash and bool(record.held & _ATTACKS)
        begins = holding and not self._struggle.count  # the button may be down from before
        return self._struggle.update(begins or bool(record.pressed & _ATTACKS), holding)

    def snapshot(self) -> tuple[Any, ...]:
        return self._excused_until, *[detector.snapshot() for detector in self._detectors]

    def restore(self, snapshot: tuple[Any, ...]) -> None:
        self._excused_until, *states = snapshot
        for detector, state in zip(self._detectors, states, strict=True):
            detector.restore(state)

    def _having(self, form: Form) -> list[tuple[Reading, Command]]:
        return [(Reading(i), each) for i, each in enumerate(self._commands) if each.form is form]

    def _keep(self, found: list[Reading], direction: int) -> None:
        """The direction at the press counts: the stick may move on while a command waits."""
        down = axes(direction)[1] < 0
        self._buffer.add(
            Reading(index, by_shortcut, direction)
            for index, by_shortcut, _ in found
            if down or not _needs_down(self._commands[index].move)
        )

    def _read_timed(self, record: Record) -> list[Reading]:
        """Chords, sequences, mashes and holds: those that count ticks, pressed or not."""
        pressed, held = record.pressed, record.held
        released = record.released & ~record.cancelled
        found, chorded = [], False
        for reading, command, pattern in self._patterns:
            if pattern.update(self._history, pressed):
                found.append(reading)
                chorded |= command.priority is Priority.THROW
        if chorded:  # or the P and K of one throw would make a P,K,P of the next
            self._forget_sequences()
        stands_in = held if record.hold_to_mash else 0
        for reading, button, mash in self._mashes:
            if mash.update(pressed & button != 0, stands_in & button != 0):
                found.append(reading)
        for reading, button, hold in self._holds:
            phase = hold.update(pressed & button != 0, held & button != 0, released & button != 0)
            if phase is LET_GO:
                found.append(reading)
        self.use_hold.update(pressed & bits.USE != 0, held & bits.USE != 0, False)
        return found

    def _read_motions(self, pressed: int) -> list[Reading]:
        """Those read with the facing now come before those read with the facing they began in."""
        now, earlier = list[Reading](), list[Reading]()
        for reading, command, motion in self._motions:
            if command.button & pressed and (match := motion.match(self._history)):
                turned = isinstance(match, MotionMatch) and match.facing != self._history.facing
                (earlier if turned else now).append(reading)
        return now + earlier

    def _read_shortcuts(self, pressed: int, direction: int) -> list[Reading]:
        found = []
        if pressed & bits.THROW:
            found += [Reading(i) for i, c in enumerate(self._commands) if c.move.kind == "throw"]
        if pressed & bits.SPECIAL:
            found += [
                Reading(index, by_shortcut=True)
                for index, command in enumerate(self._commands)
                if command.move.shortcut == _SHORTCUT_FOR[direction]
            ]
        return found

    def _read_buttons(self, pressed: int, direction: int) -> list[Reading]:
        found = [
            reading
            for reading, command in self._buttons
            if command.button & pressed
            and all(step.direction == direction for step in command.notation.steps)
        ]
        for reading, command in self._own_buttons:
            if pressed & _OWN_BUTTONS[command.notation.text]:
                found.append(reading)
        return found

    def _read_dashes(self, facing: int) -> list[Reading]:
        tapped = double_tap(self._history, self._windows.dash_tap, self._windows.dash_gap)
        if tapped is None:
            return []
        dash = str(relative(tapped, facing)) * 2
        return [reading for reading, each in self._dashes if each.notation.text == dash]

    def _forget_sequences(self) -> None:
        for _, command, pattern in self._patterns:
            if command.notation.sequence:
                pattern.reset()
