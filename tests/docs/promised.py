"""The names that the library promises: those that its guide teaches, in the reference's order."""

import re
from functools import cache

from tests.docs.pages import BLOCK, ROOT, read

# Each heading, and then each module with its names.
PROMISED = {
    "The twelve that every game uses": {
        "input_core": "InputSystem LiveInput Player Action ValueType ActionState MappingContext"
        " Key Pad Mouse Modifier Trigger"
    },
    "Modifiers": {
        "input_core": "DeadZone EightWay Scalar Negate Smooth ScaleByTime CurveExponential"
        " CurveUser FOVScaling ToWorldSpace SwizzleAxis Collection Vector"
    },
    "Triggers": {
        "input_core": "Down Pressed Released Toggle Hold HoldAndRelease Tap RepeatedTap Pulse"
        " Cooldown Chorded Chord ChordStrategy Mash Gesture Timing Sample State TriggerKind"
    },
    "Mapping": {
        "input_core": "Control AsButton Shortcut TwoButtons FourButtons WASD DPAD Merge Opposites"
        " Event Handler MappingError ControlsFile"
    },
    "Devices, events and time": {
        "input_core": "DeviceEvent ControlChanged Plugged Unplugged BatteryChanged FocusChanged"
        " PointerMoved Family LogicalDevice FixedStep EventQueue",
        "input_core.backends.sdl": "SdlBackend",
    },
    "Players and their controls": {
        "input_core": "Seats OnLoss Slot Bindings Remapper Capture CaptureStatus Learner"
        " StandInPad Prompt label AZERTY_LAYOUT ControlsScreen ControlsRow Invert Sensitivity"
        " AdjustableDeadZone HoldOrToggle"
    },
    "Move lists, and Use": {
        "input_core": "NotationError",
        "input_core.gestures": "CommandReader Command Priority Buffer Chooser Candidate",
    },
    "Debugging and testing": {
        "input_core": "Inspector Recorder Recording",
        "input_core.testing.rig": "InputRig",
        "input_core.backends.virtual": "VirtualPad",
        "input_core.testing.exploring": "Watchdog random_play shrink",
        "input_core.testing.strategies": "recordings",
    },
}
NAMES = {name for part in PROMISED.values() for names in part.values() for name in names.split()}
GUIDE = [page for page in sorted(ROOT.glob("docs/input/*.md")) if page.name != "api.md"]


@cache
def guides_code():
    """All that the guide and the examples show as code."""
    code = [read(path) for path in sorted(ROOT.glob("docs/examples/*.py"))]
    for text in map(read, GUIDE):
        code += [block for language, block in BLOCK.findall(text) if language == "python"]
        code += re.findall(r"`([^`]*)`", BLOCK.sub("", text))
    return code


def is_taught(name):
    return any(re.search(rf"\b{name}\b", code) for code in guides_code())


def is_a_taught_member(name):
    """It follows a dot, or it is a code span by itself."""
    return any(re.search(rf"\.{name}\b|\A{name}(\(|\Z)", code) for code in guides_code())
