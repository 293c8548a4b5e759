"""The things a hand can move, named by where they are and not by what is printed on them."""

from collections.abc import Iterable
from enum import Enum

from input_core.errors import MappingError
from input_core.wording import nearest

EVERY_CONTROL = -1  # as a bitmask


class Kind(Enum):
    """What sort of thing a control is, which sets the range of its value."""

    BUTTON = "a button"  # 0 or 1
    ONE_WAY = "a one-way axis"  # 0 to 1
    TWO_WAY = "a two-way axis"  # -1 to 1; right and up are positive
    RELATIVE = "a relative axis"  # this tick's movement, in a stated unit; it has no limit
    STICK = "a stick"  # two of the axes above, read as one


_BY_ID: dict[str, "Control"] = {}


class Control(Enum):
    """A button, key, axis or stick: a member of `Pad`, `Key` or `Mouse`.

    `id` is its name in files. Each has a `bit` of its own, so a set of controls is one bitmask.
    """

    def __init__(self, id: str, kind: Kind = Kind.BUTTON, *axes: str) -> None:
        self.id = id
        self.kind = kind
        self.axes: tuple[Control, ...] = tuple(_BY_ID[axis] for axis in axes)
        self.bit: int = bits_of(self.axes) or 1 << len(_BY_ID)
        _BY_ID[id] = self

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    __hash__ = object.__hash__  # Enum's own is slow, and controls are looked up on every tick


def bits_of(controls: Iterable[Control]) -> int:
    """The bitmask of these controls."""
    bits = 0
    for control in controls:
        if not isinstance(control, Control):
            raise MappingError(f"{control!r} is not a control")
        bits |= control.bit
    return bits


def controls_in(bits: int) -> list[Control]:
    """The controls of a bitmask. A stick comes as its two axes."""
    return [each for each in _BY_ID.values() if each.bit & bits and not each.axes]


def control_named(id: str) -> Control:
    if not isinstance(id, str):
        raise MappingError(f"{id!r} is not a control")
    if id not in _BY_ID:
        raise MappingError(f"unknown control '{id}'{_hint(id)}")
    return _BY_ID[id]


def _hint(typed: str) -> str:
    examples = "; controls have names such as 'space', 'left_shift', 'south' and 'mouse_left'"
    return nearest(typed, _BY_ID) or examples


class Pad(Control):
    """A pad's controls, by place. `SOUTH` is the Xbox A, the PlayStation cross, the Switch B."""

    SOUTH = "south"
    EAST = "east"
    WEST = "west"
    NORTH = "north"
    LEFT_SHOULDER = "left_shoulder"
    RIGHT_SHOULDER = "right_shoulder"
    BACK = "back"
    START = "start"
    GUIDE = "guide"
    LEFT_CLICK = "left_stick_click"
    RIGHT_CLICK = "right_stick_click"
    DPAD_UP = "dpad_up"
    DPAD_DOWN = "dpad_down"
    DPAD_LEFT = "dpad_left"
    DPAD_RIGHT = "dpad_right"
    LEFT_TRIGGER = "left_trigger", Kind.ONE_WAY
    RIGHT_TRIGGER = "right_trigger", Kind.ONE_WAY
    LEFT_X = "left_x", Kind.TWO_WAY
    LEFT_Y = "left_y", Kind.TWO_WAY
    RIGHT_X = "right_x", Kind.TWO_WAY
    RIGHT_Y = "right_y", Kind.TWO_WAY
    LEFT_STICK = "left_stick", Kind.STICK, "left_x", "left_y"
    RIGHT_STICK = "right_stick", Kind.STICK, "right_x", "right_y"


class Mouse(Control):
    """The mouse's controls. `MOTION` is `X` and `Y` together, as a stick."""

    LEFT = "mouse_left"
    RIGHT = "mouse_right"
    MIDDLE = "mouse_middle"
    X = "mouse_x", Kind.RELATIVE
    Y = "mouse_y", Kind.RELATIVE
    WHEEL = "mouse_wheel", Kind.RELATIVE
    MOTION = "mouse_motion", Kind.STICK, "mouse_x", "mouse_y"
    BACK = "mouse_back"  # the two side buttons, under the thumb
    FORWARD = "mouse_forward"
