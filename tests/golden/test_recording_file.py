from pathlib import Path

from input_core import (
    Action,
    BatteryChanged,
    ControlChanged,
    Event,
    Family,
    FocusChanged,
    InputSystem,
    Key,
    MappingContext,
    Mouse,
    Pad,
    Plugged,
    PointerMoved,
    RawChanged,
    Slot,
    Unplugged,
)


def changes(device, value, *controls):
    return [ControlChanged(device, control, value) for control in controls]


HELD = Pad.DPAD_RIGHT, Pad.DPAD_DOWN, Pad.LEFT_X, Pad.LEFT_Y, Pad.RIGHT_X, Pad.RIGHT_TRIGGER
EVENTS = [
    [
        Plugged("pad1", Family.XBOX, "Virtual pad"),
        Plugged("pad2", Family.GENERIC, "Virtual pad", "03000000790000000600000010010000"),
    ],
    changes("pad1", 1, Pad.WEST, Pad.SOUTH),
    changes("pad1", 0, Pad.WEST, Pad.SOUTH),
    changes("pad1", 1, Pad.NORTH),
    changes("pad1", 0, Pad.NORTH) + changes("pad1", 1, Pad.DPAD_RIGHT, Pad.DPAD_DOWN),
    changes("pad1", 0.7, Pad.LEFT_X) + changes("pad1", -0.7, Pad.LEFT_Y),
    changes("pad1", -1, Pad.RIGHT_X),
    changes("pad1", 0.5, Pad.RIGHT_TRIGGER),
    [BatteryChanged("pad1", True)],
    [BatteryChanged("pad1", False)],
    [RawChanged("pad2", "h0.4", 1)],
    [*changes("pad1", 0, *HELD), Unplugged("pad1")],
    changes("keyboard", 1, Key.LEFT_SHIFT),
    changes("keyboard", 0, Key.LEFT_SHIFT),
    changes("keyboard", 1, Key.F),
    changes("keyboard", 0, Key.F) + changes("mouse", 12, Mouse.X) + changes("mouse", -3, Mouse.Y),
    [PointerMoved(640, 360)],
    changes("mouse", -1, Mouse.WHEEL),
    changes("mouse", 1, Mouse.LEFT),
    changes("mouse", 0, Mouse.LEFT) + changes("mouse", 1, Mouse.FORWARD),
    changes("mouse", 0, Mouse.FORWARD),
    [FocusChanged(False)],
    [FocusChanged(True)],
    *[[]] * 8,
]


def test_the_first_version_of_a_recording_gives_the_same_events_and_frames(input_rig):
    heard, system = [], InputSystem()
    system.observers.append(lambda events, seconds: heard.append((events, seconds)))
    input_rig.drive(system, lambda events, seconds: system.tick(events, seconds=seconds))
    input_rig.play(Path(__file__).with_name("recording-1.recording"))
    assert [events for events, _ in heard] == EVENTS
    assert [seconds for _, seconds in heard] == [0.02] * 5 + [0.0069] * 7 + [1 / 60] * 19


def test_the_second_version_brings_its_notes_its_controls_and_its_checks(input_rig):
    jump, jumps = Action("jump"), []

    def start(rig):
        rig.use(MappingContext("play").map(jump, Slot("jump", ["space"])))
        rig.player.handlers.pawn.on(jump, Event.STARTED, jumps.append)
        rig.watch(jumps=lambda: len(jumps))

    input_rig.play(Path(__file__).with_name("recording-2.recording"), start)
    assert input_rig.notes == {"seed": 7, "level": "Caves #1"}
    assert input_rig.player.options == {"invert": True}
    assert input_rig.when(jump) == [0, 2] and "Player 1" in input_rig.system.devices
