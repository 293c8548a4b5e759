"""What is printed on a control. Labels are for display only: nothing is ever mapped by one."""

from collections.abc import Mapping

from input_core.devices.controls import Control, Mouse, Pad
from input_core.devices.events import Family
from input_core.devices.keys import Key

_PAD_CONTROLS = (
    *(Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH),
    *(Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER, Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER),
    *(Pad.BACK, Pad.START, Pad.LEFT_CLICK, Pad.RIGHT_CLICK),
)
_PRINTED = {
    Family.XBOX: "A B X Y LB RB LT RT View Menu LS RS",
    Family.PLAYSTATION: "Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3",
    Family.SWITCH: "B A Y X L R ZL ZR - + LS RS",
    Family.GENERIC: "South East West North L1 R1 L2 R2 Back Start L3 R3",
}
_PAD_LABELS: dict[Family, dict[Control, str]] = {
    family: dict(zip(_PAD_CONTROLS, printed.split(), strict=True))
    for family, printed in _PRINTED.items()
}

US_LAYOUT: Mapping[Control, str] = {
    Key.ESCAPE: "Esc",
    Key.GRAVE: "`",
    Key.MINUS: "-",
    Key.EQUALS: "=",
    Key.LEFT_BRACKET: "[",
    Key.RIGHT_BRACKET: "]",
    Key.BACKSLASH: "\\",
    Key.SEMICOLON: ";",
    Key.APOSTROPHE: "'",
    Key.COMMA: ",",
    Key.PERIOD: ".",
    Key.SLASH: "/",
    Key.ISO_BACKSLASH: "ISO \\",
    Mouse.MOTION: "Mouse",
}
AZERTY_LAYOUT: Mapping[Control, str] = {
    **US_LAYOUT,
    Key.Q: "A",
    Key.W: "Z",
    Key.A: "Q",
    Key.Z: "W",
    Key.SEMICOLON: "M",
    Key.M: ",",
    Key.COMMA: ";",
    Key.PERIOD: ":",
    Key.SLASH: "!",
    Key.GRAVE: "²",
    Key.MINUS: ")",
    Key.LEFT_BRACKET: "^",
    Key.RIGHT_BRACKET: "$",
    Key.APOSTROPHE: "ù",
    Key.BACKSLASH: "*",
    Key.ISO_BACKSLASH: "<",
}


def label(
    control: Control, family: Family = Family.GENERIC, layout: Mapping[Control, str] = US_LAYOUT
) -> str:
    """What is printed on a control, for this family of pad or this keyboard layout."""
    printed = _PAD_LABELS.get(family, layout).get(control) or layout.get(control)
    return printed or control.id.replace("_", " ").replace("dpad", "d-pad").capitalize()
