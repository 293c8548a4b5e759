"""What scripts call the devices, their controls and the screens."""

from game.storage.settings import HALVES
from input_core import Control, Key, Kind, Mouse, Pad

PADS = tuple(f"pad{number}" for number in range(1, 9))
SEATABLE = (*PADS, *HALVES)

KEYS: dict[str, Control] = {key.id: key for key in Key}
PAD_BUTTONS: dict[str, Control] = {
    each.id: each for each in Pad if each.kind in (Kind.BUTTON, Kind.ONE_WAY)
}
PAD_AXES: dict[str, Control] = {each.id: each for each in Pad if each.kind is Kind.TWO_WAY}
STICKS: dict[str, Control] = {"left": Pad.LEFT_STICK, "right": Pad.RIGHT_STICK}
TRIGGERS: dict[str, Control] = {"left": Pad.LEFT_TRIGGER, "right": Pad.RIGHT_TRIGGER}
MOUSE_BUTTONS: dict[str, Control] = {
    "left": Mouse.LEFT,
    "right": Mouse.RIGHT,
    "middle": Mouse.MIDDLE,
    "back": Mouse.BACK,
    "forward": Mouse.FORWARD,
}

SCREENS = (
    *("title", "demo", "menu", "select", "question"),
    *("intro", "fight", "ko", "results"),
    *("pause", "move_list", "reconnect", "countdown"),
    *("options", "rebind", "capture", "joystick"),
    *("dojo", "dojo_settings", "lessons", "lesson", "lesson_finished", "lab"),
    *("replays", "replay"),
)
