"""A move's `command` as the library's `Command`, and what the fight adds to it."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.data import RELEASE, FighterData, Move
from game.fight.record import BUTTONS
from input_core.gestures import Command, Form, Notation, Priority

ATTACKS = ("P", "K", "H")  # the buttons that a fighter's file may use in notation
_TICKS_A_STEP = 12  # of a sequence
# The near misses that a fight reports. It does not report an early button; the dojo does.
TRACED_REASONS = ("late_button", "slow_motion", "skipped_direction", "short_charge")


class MoveCommand(NamedTuple):
    """A move, and the command that starts it."""

    move: Move
    form: Form
    notation: Notation
    priority: Priority
    button: int  # the bit of its attack button, if it has just one
    own_button: str  # "taunt", "use" or "release", for a move that no notation enters
    entry: Command  # for a `CommandReader`'s move list

    @property
    def is_release(self) -> bool:
        """Whether the move comes only from letting go of a charge."""
        return self.own_button == RELEASE


def command_of(move: Move) -> MoveCommand:
    """The move's command. Raises NotationError if it is mistyped."""
    return MoveCommand(move, *_parse(move.command, move.kind == "super"))


def with_time_for_sequences(fighter: FighterData) -> FighterData:
    """Give more time to each sequence of over three steps. As data, so old replays keep theirs."""
    moves = dict(fighter.moves)
    for name, move in fighter.moves.items():
        steps = len(command_of(move).notation.sequence)
        if steps > 3 and move.sequence_ticks is None:
            moves[name] = replace(move, sequence_ticks=min(_TICKS_A_STEP * steps, 240))
    return replace(fighter, moves=moves)


def move_list(fighter: FighterData) -> list[Move]:
    """The moves worth listing for a player: all but the common normals and a charge's levels."""
    order = ("special", "super", "defence", "second input", "combo", "throw", "normal", "dash")

    def group(move: Move) -> str:
        return "second input" if move.follow_up or move.own_stance else move.kind

    moves = [
        move
        for move in fighter.moves.values()
        if group(move) in order and not command_of(move).is_release
        if group(move) == "second input"
        or move.shortcut
        or command_of(move).priority is not Priority.NORMAL
    ]
    return sorted(moves, key=lambda move: order.index(group(move)))


def way_into(fighter: FighterData, move: Move) -> Move | None:
    """The move that comes before a follow-up, or that enters the stance which a move needs."""
    for other in fighter.moves.values():
        if move.follow_up:
            if move.name in other.cancel:
                return other
        elif other.enters == move.stance != other.stance:
            return other
    return None


@lru_cache(maxsize=1024)  # each set-up checks every command again
def _parse(text: str, is_super: bool) -> tuple[Form, Notation, Priority, int, str, Command]:
    priority = Priority.SUPER if is_super else None
    if (word := text.strip().lower()) in ("taunt", "use", RELEASE):
        entry, button, own_button = Command(word, priority=priority or Priority.LAST), 0, word
    else:
        entry, own_button = Command(text, priority=priority, buttons=ATTACKS), ""
        names = entry.notation.buttons
        button = BUTTONS[names[0]].bit if len(names) == 1 else 0
    return entry.form, entry.notation, entry.priority, button, own_button, entry
