"""What a move's `command` asks of the player, and which command wins when several match."""

from enum import Enum, IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.fight.data import FighterData, Move
from game.fight.record import HEAVY, KICK, PUNCH
from input_core.gestures.notation import Notation, NotationError, Step, parse

BUTTONS = {"P": PUNCH, "K": KICK, "H": HEAVY}
BUTTON_WORDS = {PUNCH: "punch", KICK: "kick", HEAVY: "heavy"}

# Each Z motion, and the quarter circle that it turns into when the stick rolls on too far.
Z_MOTIONS = {
    tuple(map(Step, (6, 2, 3))): tuple(map(Step, (2, 3, 6))),
    tuple(map(Step, (4, 2, 1))): tuple(map(Step, (2, 1, 4))),
}
_DASHES = ("66", "44")
# The near misses that a fight reports. It does not report an early button; the dojo does.
TRACED_REASONS = ("late_button", "slow_motion", "skipped_direction", "short_charge")


class Form(Enum):
    BUTTON = auto()  # P, or 6P: a button, perhaps with a direction held
    MOTION = auto()  # 236P, [4]6P, 360P
    PATTERN = auto()  # any other notation: P+K, P,K,P, 236P+K, 22
    MASH = auto()  # mash P
    HOLD = auto()  # hold H
    DASH = auto()  # 66, 44
    OWN_BUTTON = auto()  # taunt, use


class Priority(IntEnum):
    SUPER = auto()
    CIRCLE = auto()
    Z_MOTION = auto()
    MOTION = auto()
    THROW = auto()
    MASH = auto()
    SEQUENCE = auto()
    HOLD = auto()
    DIRECTED_NORMAL = auto()
    NORMAL = auto()
    OTHER = auto()


class Command(NamedTuple):
    move: Move
    form: Form
    notation: Notation
    priority: Priority
    button: int  # the bit of its button, if it has just one


def command_of(move: Move) -> Command:
    """Raises NotationError if the move's command is mistyped."""
    form, notation = _parse(move.command)
    button = BUTTONS[notation.buttons[0]] if len(notation.buttons) == 1 else 0
    return Command(move, form, notation, _priority(move, form, notation), button)


def move_list(fighter: FighterData) -> list[Move]:
    """The moves worth listing for a player: all but those that are one plain press."""
    order = ("special", "super", "combo", "throw", "normal", "dash")
    moves = [
        move
        for move in fighter.moves.values()
        if move.kind in order and command_of(move).priority is not Priority.NORMAL
    ]
    return sorted(moves, key=lambda move: order.index(move.kind))


@lru_cache(maxsize=1024)  # each set-up checks every command again
def _parse(text: str) -> tuple[Form, Notation]:
    word, _, rest = text.strip().lower().partition(" ")
    if word in ("taunt", "use") and not rest:
        return Form.OWN_BUTTON, Notation(word)
    if word in ("mash", "hold"):
        name = rest.strip().upper()
        if name not in BUTTONS:
            cause = f"'{word}' takes one button: {', '.join(BUTTONS)}"
            raise NotationError(text, len(text) - len(rest), cause)
        return Form[word.upper()], Notation(name, buttons=(name,))
    notation = parse(text, BUTTONS)
    if notation.text in _DASHES:
        return Form.DASH, notation
    if len(notation.buttons) != 1:
        return Form.PATTERN, notation
    moving = notation.circles or len(notation.steps) > 1 or any(s.charged for s in notation.steps)
    return Form.MOTION if moving else Form.BUTTON, notation


def _priority(move: Move, form: Form, notation: Notation) -> Priority:
    if move.kind == "super":
        return Priority.SUPER
    match form:
        case Form.BUTTON:
            return Priority.DIRECTED_NORMAL if notation.steps else Priority.NORMAL
        case Form.MASH:
            return Priority.MASH
        case Form.HOLD:
            return Priority.HOLD
        case Form.DASH | Form.OWN_BUTTON:
            return Priority.OTHER
    if notation.circles:
        return Priority.CIRCLE
    if notation.steps:
        return Priority.Z_MOTION if notation.steps in Z_MOTIONS else Priority.MOTION
    return Priority.SEQUENCE if notation.sequence else Priority.THROW
