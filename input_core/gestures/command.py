"""One entry of a move list: what kind of input it is, and which entry wins when several match."""

from collections.abc import Collection
from enum import Enum, IntEnum, auto

from input_core.errors import check_types
from input_core.gestures.guards import Z_MOTIONS
from input_core.gestures.notation import Notation, NotationError, parse
from input_core.gestures.timing import Timing


class Form(Enum):
    """The kind of input that a command is, which decides how it is read."""

    BUTTON = auto()  # P or 6P: one button, perhaps with a direction held
    MOTION = auto()  # 236P, [4]6P, 360P: the stick moves, and then one button
    DASH = auto()  # 66 or 44
    MASH = auto()  # mash P
    HOLD = auto()  # hold H: it matches when the button is let go
    PATTERN = auto()  # any other notation: P+K, P,K,P, 236P+K, 22


class Priority(IntEnum):
    """Which command wins when one input matches several. The first here is the best.

    The harder input comes first, because it often contains the easier one: 236P contains P.
    """

    SUPER = auto()  # no command has this unless you give it
    CIRCLE = auto()
    Z_MOTION = auto()  # 623 or 421
    MOTION = auto()
    CHORD = auto()
    MASH = auto()
    SEQUENCE = auto()
    HOLD = auto()
    COMMAND_NORMAL = auto()  # 6P
    NORMAL = auto()
    LAST = auto()  # dashes


class Command:
    """An entry of a move list, for when its text alone is not enough.

    `text` is numpad notation, or `mash` or `hold` and one button. `priority` replaces the one that
    follows from the text, and `timing` replaces the reader's. A mistyped text raises
    `NotationError`, and so does a button that is not in `buttons`, if you give them.
    """

    def __init__(
        self,
        text: str,
        *,
        priority: Priority | None = None,
        timing: Timing | None = None,
        buttons: Collection[str] | None = None,
    ) -> None:
        check_types(self, str, text=text)
        if timing is not None:
            check_types(self, Timing, timing=timing)
        if priority is not None:
            check_types(self, Priority, priority=priority)
        names = None if buttons is None else [name.upper() for name in buttons]
        self.text = text
        self.timing = timing
        self.form, self.notation = _parse(text, names)
        self.priority = priority or _usual_priority(self.form, self.notation)

    def __repr__(self) -> str:
        return f"Command({self.text!r})"


def _parse(text: str, buttons: Collection[str] | None) -> tuple[Form, Notation]:
    word, _, rest = text.strip().upper().partition(" ")
    if word in ("MASH", "HOLD") and word not in (buttons or ()):
        name = rest.strip()
        if not (name.isascii() and name.isalpha() if buttons is None else name in buttons):
            choices = f": {', '.join(buttons)}" if buttons else ""
            cause = f"'{word.lower()}' takes one button{choices}"
            raise NotationError(text, len(text) - len(rest), cause)
        return Form[word], Notation(name, buttons=(name,))
    notation = parse(text, buttons)
    if notation.text in ("66", "44"):
        return Form.DASH, notation
    if len(notation.buttons) != 1:
        return Form.PATTERN, notation
    steps = notation.steps
    moves = notation.circles or len(steps) > 1 or any(step.charged for step in steps)
    return Form.MOTION if moves else Form.BUTTON, notation


def _usual_priority(form: Form, notation: Notation) -> Priority:
    match form:
        case Form.BUTTON:
            return Priority.COMMAND_NORMAL if notation.steps else Priority.NORMAL
        case Form.MASH:
            return Priority.MASH
        case Form.HOLD:
            return Priority.HOLD
        case Form.DASH:
            return Priority.LAST
    if notation.circles:
        return Priority.CIRCLE
    if notation.steps:
        return Priority.Z_MOTION if notation.steps in Z_MOTIONS else Priority.MOTION
    return Priority.SEQUENCE if notation.sequence else Priority.CHORD
