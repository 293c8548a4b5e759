"""A raw joystick only numbers its buttons, axes and hats. A layout says which is which.

SDL does the translating, so a layout is the fields of an SDL mapping, each `control:element`:

    a:b2              south is button 2
    dpup:h0.1         d-pad up is hat 0, direction 1 (up 1, right 2, down 4, left 8)
    lefty:a1~         axis 1, inverted
    lefttrigger:+a2   half an axis; with righttrigger:-a2, two triggers that share one
    -leftx:b4         half a stick's axis from a button
"""

import re

from input_core.devices.controls import Pad
from input_core.errors import MappingError

# Both are in SDL's own order, so a place in the table is also SDL's number for that control.
SDL_BUTTONS = {
    "a": Pad.SOUTH,
    "b": Pad.EAST,
    "x": Pad.WEST,
    "y": Pad.NORTH,
    "back": Pad.BACK,
    "guide": Pad.GUIDE,
    "start": Pad.START,
    "leftstick": Pad.LEFT_CLICK,
    "rightstick": Pad.RIGHT_CLICK,
    "leftshoulder": Pad.LEFT_SHOULDER,
    "rightshoulder": Pad.RIGHT_SHOULDER,
    "dpup": Pad.DPAD_UP,
    "dpdown": Pad.DPAD_DOWN,
    "dpleft": Pad.DPAD_LEFT,
    "dpright": Pad.DPAD_RIGHT,
}
SDL_AXES = {
    "leftx": Pad.LEFT_X,
    "lefty": Pad.LEFT_Y,
    "rightx": Pad.RIGHT_X,
    "righty": Pad.RIGHT_Y,
    "lefttrigger": Pad.LEFT_TRIGGER,
    "righttrigger": Pad.RIGHT_TRIGGER,
}
SDL_CONTROLS = SDL_BUTTONS | SDL_AXES
Y_AXES = (Pad.LEFT_Y, Pad.RIGHT_Y)  # SDL's point down, ours up

_SOURCE = re.compile(r"[+-]?(a\d+|b\d+|h\d\.\d+)~?")
_NOT_OURS = re.compile(r"platform|crc|hint|type|face|sdk[<>]=|touchpad|(misc|paddle)\d")


def read_layout(text: str) -> str:
    """The fields of a layout, or of a whole mapping line, spelled as SDL wants them.

    SDL passes over a mistyped field without a word. This raises `MappingError`.
    """
    fields = ["".join(field.split()) for field in text.lower().split(",")]
    if ":" not in fields[0]:
        del fields[:2]  # the GUID and the product's name
    if not (layout := ",".join(field for field in fields if field and _binds_a_control(field))):
        raise MappingError("a joystick's layout needs at least one field such as 'a:b0'")
    return layout


def _binds_a_control(field: str) -> bool:
    target, _, source = field.partition(":")
    name = target.lstrip("+-")
    if _NOT_OURS.fullmatch(name):
        return False
    if name not in SDL_CONTROLS:
        known = ", ".join(SDL_CONTROLS)
        raise MappingError(f"unknown control in the joystick field '{field}'; SDL has {known}")
    if source and not _SOURCE.fullmatch(source):
        raise MappingError(f"the joystick field '{field}' should end like b3, a2, -a2, a2~ or h0.4")
    return bool(source)  # with none, SDL's own files say that a pad lacks the control
