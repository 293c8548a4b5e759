"""What event lines call the devices and their controls."""

import re

from input_core.devices.controls import Control, Kind, Mouse, Pad
from input_core.devices.events import KEYBOARD, MOUSE, Family
from input_core.devices.keys import Key

WINDOW = "window"
ALWAYS_THERE = (KEYBOARD, MOUSE, WINDOW)  # any other name is a pad's
FRAME, CHECK = "frame", "check"  # these stand where a device would
FURTHEST = 1_000_000  # pixels or notches

KEYS: dict[str, Control] = {key.id: key for key in Key}
PAD_BUTTONS: dict[str, Control] = {
    each.id: each for each in Pad if each.kind in (Kind.BUTTON, Kind.ONE_WAY)
}
PAD_AXES: dict[str, Control] = {each.id: each for each in Pad if each.kind is Kind.TWO_WAY}
STICKS: dict[str, Control] = {"left": Pad.LEFT_STICK, "right": Pad.RIGHT_STICK}
TRIGGERS: dict[str, Control] = {"left": Pad.LEFT_TRIGGER, "right": Pad.RIGHT_TRIGGER}
MOUSE_BUTTONS: dict[str, Control] = {
    each.id.removeprefix("mouse_"): each for each in Mouse if each.kind is Kind.BUTTON
}
FAMILIES = {family.value: family for family in Family if family is not Family.KEYBOARD}

# The word for each control that `press` and `release` take.
BUTTON_NAMES = {
    control: name for table in (KEYS, PAD_BUTTONS, MOUSE_BUTTONS) for name, control in table.items()
}


def device_word(name: str) -> str:
    """A device's name as one word in small letters. Other characters are written as in a URL."""
    if name in (WINDOW, FRAME, CHECK):
        return f"%{ord(name[0]):x}{name[1:]}"
    return re.sub("[^a-z0-9_.:-]", lambda each: "%" + each[0].encode().hex("%"), name)
