"""All that the fight learns from one player on one tick."""

from typing import NamedTuple

from input_core.directions import relative
from input_core.gestures import InputFrame

# One bit for each action.
PUNCH = 1 << 0
KICK = 1 << 1
HEAVY = 1 << 2
USE = 1 << 3
THROW = 1 << 4
SPECIAL = 1 << 5
TAUNT = 1 << 6  # pressed for one tick, when a tap of its button is complete
SKIP = 1 << 7  # pressed for one tick, when the player has held confirm through a cutscene

FULL_AIM = 100


class Button(NamedTuple):
    """A button that notation can name."""

    slot: str  # its name in a player's bindings, and in messages
    bit: int


BUTTONS = {
    "P": Button("punch", PUNCH),
    "K": Button("kick", KICK),
    "H": Button("heavy", HEAVY),
    "USE": Button("use", USE),
    "THROW": Button("throw", THROW),
    "SPECIAL": Button("special", SPECIAL),
    "TAUNT": Button("taunt", TAUNT),
}
BUTTON_WORDS = {bit: slot for slot, bit in BUTTONS.values()}
# The buttons' names for each bitmask, in the order of their bits. The last has all of them.
NAMES_IN = [
    tuple(name for place, name in enumerate([*BUTTONS, "SKIP"]) if mask >> place & 1)
    for mask in range(2 * SKIP)
]


class InputRecord(NamedTuple):
    """One player's input on one tick, like Quake's usercmd.

    Mapping, dead zones, inversion and opposite directions are settled before this.
    """

    direction: int = 5  # a numpad digit on screen: 6 is right, whichever way the fighter faces
    carried: bool = False  # the direction was already held under a pause or a lock: no new tap
    held: int = 0
    pressed: int = 0  # a tap shorter than a tick is pressed and released, and not held
    released: int = 0
    canceled: int = 0  # ended by something other than the player letting go
    aim: int = 0  # -FULL_AIM (down) to FULL_AIM (up)
    hold_to_mash: bool = False  # the player's setting, here so that a replay follows a change


IDLE = InputRecord()


def record_of(frame: InputFrame, facing: int, held_before: int) -> InputRecord:
    """The record of hands that play a frame of notation, with no input system in between."""
    held = sum(BUTTONS[name].bit for name in frame.buttons)
    direction = relative(frame.direction, facing)
    return InputRecord(direction, False, held, held & ~held_before, held_before & ~held)
