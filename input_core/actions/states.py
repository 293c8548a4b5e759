"""What a trigger says on each tick, and the events that follow when that changes."""

from enum import Enum, IntEnum


class State(IntEnum):
    """How far on an action is, or a trigger, on this tick."""

    NONE = 0
    ONGOING = 1  # under way, as a hold is before its time
    TRIGGERED = 2


class Event(Enum):
    """What happened to an action on a tick. Each STARTED gets one COMPLETED or CANCELED."""

    STARTED = "started"
    ONGOING = "ongoing"
    TRIGGERED = "triggered"
    COMPLETED = "completed"
    CANCELED = "canceled"


# EVENTS[state on the tick before][state now]
EVENTS: tuple[tuple[tuple[Event, ...], ...], ...] = (
    # to NONE            to ONGOING        to TRIGGERED
    ((),                 (Event.STARTED,), (Event.STARTED, Event.TRIGGERED)),  # from NONE
    ((Event.CANCELED,),  (Event.ONGOING,), (Event.TRIGGERED,)),                # from ONGOING
    ((Event.COMPLETED,), (Event.ONGOING,), (Event.TRIGGERED,)),                # from TRIGGERED
)  # fmt: skip
# A button that was let go and pressed again within one tick.
PRESSED_AGAIN = (Event.COMPLETED, Event.STARTED, Event.TRIGGERED)
