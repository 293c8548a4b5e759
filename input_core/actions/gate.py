"""Whether a mapping may read its control: a small state machine, written out in full.

A press can change its meaning while it is still held: a menu opens, a cutscene locks the player,
a pad is unplugged. Done carelessly, the button that closes a menu also attacks. So a mapping that
gets its control back never goes straight to OPEN. It waits for the old press to end.
"""

from enum import Enum, auto


class Gate(Enum):
    """The state of one player's mapping."""

    OPEN = auto()  # it reads its control
    AWAITING_RELEASE = auto()  # it has the control, but a press from before must end first
    YIELDING = auto()  # a higher context wants the control, but this press may finish
    CHORD_BLOCKED = auto()  # Ctrl is down and Ctrl+S is mapped, so plain S is silent
    FROZEN = auto()  # its context is paused, and it remembers what it was doing
    CLOSED = auto()  # it is locked or masked, has no device, or a higher context has the control


class Cause(Enum):
    """What moves a gate."""

    GRANTED = auto()  # the contexts were worked out, and the control is this mapping's
    DENIED = auto()  # they were, and it is not
    OUTRANKED = auto()  # a higher context arrived in the middle of a press
    FREEZE = auto()
    THAW_WHILE_HELD = auto()
    INTERRUPTED = auto()  # the action was canceled, or the control appeared already held
    RELEASED = auto()  # the press from before is over, or there was none, or it carries over
    CHORD_BEGAN = auto()
    CHORD_ENDED = auto()


# For each cause, the gate before and the gate after. A gate that is not listed stays as it is.
TRANSITIONS: dict[Cause, dict[Gate, Gate]] = {
    Cause.GRANTED: {
        Gate.CLOSED: Gate.AWAITING_RELEASE,
        Gate.FROZEN: Gate.AWAITING_RELEASE,
        Gate.YIELDING: Gate.OPEN,
    },
    Cause.DENIED: dict.fromkeys(Gate, Gate.CLOSED),
    Cause.OUTRANKED: {Gate.OPEN: Gate.YIELDING},
    Cause.FREEZE: dict.fromkeys(Gate, Gate.FROZEN),
    Cause.THAW_WHILE_HELD: {Gate.FROZEN: Gate.OPEN},
    Cause.INTERRUPTED: {
        Gate.OPEN: Gate.AWAITING_RELEASE,
        Gate.AWAITING_RELEASE: Gate.AWAITING_RELEASE,
        Gate.YIELDING: Gate.CLOSED,
    },
    Cause.RELEASED: {Gate.AWAITING_RELEASE: Gate.OPEN, Gate.YIELDING: Gate.CLOSED},
    Cause.CHORD_BEGAN: {Gate.OPEN: Gate.CHORD_BLOCKED},
    Cause.CHORD_ENDED: {Gate.CHORD_BLOCKED: Gate.AWAITING_RELEASE},
}
