"""The game's actions, and the contexts that map controls to them."""

from input_core import (
    Action,
    AdjustableDeadZone,
    AsButton,
    EightWay,
    FourButtons,
    Hold,
    Invert,
    Key,
    MappingContext,
    Mouse,
    Pad,
    Pressed,
    Pulse,
    Scalar,
    Slot,
    Smooth,
    SwizzleAxis,
    Tap,
    TwoButtons,
    ValueType,
)

# The attacks are plain buttons. Chords, motions and holds are timed inside the fight, where
# hitstop and facing are: see game/fight/command_input.py.
MOVE = Action("move", ValueType.AXIS_2D)
PUNCH, KICK, HEAVY = Action("punch"), Action("kick"), Action("heavy")
USE, THROW, SPECIAL = Action("use"), Action("throw"), Action("special")
TAUNT = Action("taunt", triggers=[Tap(0.25)])
MOVE_LIST = Action("move list", triggers=[Hold(0.25, repeat=True)])
AIM = Action("aim", ValueType.AXIS_2D)
LOOK = Action("look", ValueType.AXIS_2D, modifiers=[Smooth(0.12)])
PAUSE = Action("pause")
SKIP = Action("skip", triggers=[Hold(0.5)])

UP, DOWN, LEFT, RIGHT = (
    Action(name, triggers=[Pulse(0.1, delay_seconds=0.35)])
    for name in ("up", "down", "left", "right")
)
CONFIRM, BACK, START, CLICK = (
    Action(name, triggers=[Pressed()]) for name in ("confirm", "back", "start", "click")
)
HOLD_TICKS = 42  # for which confirm or a click is held, to choose a costly row
INSIST = Action("insist", triggers=[Hold(HOLD_TICKS / 60)])
DRAG = Action("drag")  # for as long as the button of a click is down
FULL_SCREEN = Action("full screen")


def button(slot: str) -> AsButton:
    """A slot read as a button, so that a player may bind a trigger or a stick's axis to it."""
    return AsButton(Slot(slot, []))


DIRECTIONS = FourButtons(button("up"), button("left"), button("down"), button("right"))
_UP_AND_DOWN = TwoButtons(button("down"), button("up"))
_CONFIRMS = (Pad.SOUTH, Slot("menu_confirm", []), Key.ENTER, Key.NUM_ENTER)

FIGHTING = (
    MappingContext("fight")
    .map(MOVE, DIRECTIONS)
    .map(MOVE, Slot("move_stick", []), modifiers=[EightWay()])
    .map(PUNCH, button("punch"))
    .map(KICK, button("kick"))
    .map(HEAVY, button("heavy"))
    .map(USE, button("use"))
    .map(THROW, button("throw"))
    .map(SPECIAL, button("special"))
    .map(TAUNT, button("taunt"))
    .map(MOVE_LIST, button("taunt"))
)
IN_A_MATCH = MappingContext("match").map(PAUSE, button("pause"), Key.ESCAPE)
# It does not consume confirm: that is also Kick, which may begin a throw as the lock ends.
CUTSCENE = MappingContext("cutscene").map(SKIP, *_CONFIRMS, passes=True)


# What a player may adjust about the stick that looks and aims. The names are those of the settings.
STICK_OPTIONS = [
    AdjustableDeadZone("dead_zone"),
    Invert("invert_right_stick", "y"),
    Invert("invert_right_stick_x", "x"),
]
CAMERA = (
    MappingContext("camera")
    .map(LOOK, Slot("look_stick", []), modifiers=STICK_OPTIONS, passes=True)
    .map(LOOK, Mouse.MOTION, modifiers=[Scalar(4)])
)
CANNON = (
    MappingContext("cannon")
    .map(AIM, Slot("look_stick", []), modifiers=STICK_OPTIONS)
    .map(AIM, Slot("move_stick", []), modifiers=[EightWay()])
    .map(AIM, _UP_AND_DOWN, modifiers=[SwizzleAxis()])
    .map(PUNCH, button("punch"))
    .map(USE, button("use"))
)


def _flick(axis: Pad, sign: int) -> AsButton:
    """Half of a stick's axis as a button. It needs a long push, so a diagonal moves one way."""
    return AsButton(axis, sign, on=0.72, off=0.4)


# A pad's controls are named outright, so no remap can take a menu away. `Seating.bindings` fills
# the slots: a keyboard half's with its own keys, and a pad's `menu_start` with its pause button.
MENU = (
    MappingContext("menu")
    .map(UP, Pad.DPAD_UP, _flick(Pad.LEFT_Y, 1), Slot("menu_up", []))
    .map(DOWN, Pad.DPAD_DOWN, _flick(Pad.LEFT_Y, -1), Slot("menu_down", []))
    .map(LEFT, Pad.DPAD_LEFT, _flick(Pad.LEFT_X, -1), Slot("menu_left", []))
    .map(RIGHT, Pad.DPAD_RIGHT, _flick(Pad.LEFT_X, 1), Slot("menu_right", []))
    .map(CONFIRM, Pad.SOUTH, Slot("menu_confirm", []))
    .map(INSIST, Pad.SOUTH, Slot("menu_confirm", []))
    .map(BACK, Pad.EAST, Slot("menu_back", []))
    .map(START, button("menu_start"))
)
# The rest are for the shared keyboard. It always has WINDOW.
WINDOW = MappingContext("window").map(FULL_SCREEN, Key.F11)
TITLE = MappingContext("title").map(CONFIRM, Key.SPACE)
KEYBOARD_MENU = (
    MappingContext("keyboard menu")
    .map(UP, Key.UP, Key.W)
    .map(DOWN, Key.DOWN, Key.S)
    .map(LEFT, Key.LEFT, Key.A)
    .map(RIGHT, Key.RIGHT, Key.D)
    .map(CONFIRM, Key.ENTER, Key.NUM_ENTER)
    .map(INSIST, Key.ENTER, Key.NUM_ENTER)
    .map(BACK, Key.ESCAPE)
)
MOUSE_MENU = (
    MappingContext("mouse menu")
    .map(UP, AsButton(Mouse.WHEEL, 1))
    .map(DOWN, AsButton(Mouse.WHEEL, -1))
    .map(BACK, Mouse.RIGHT)
    .map(CLICK, Mouse.LEFT)
    .map(INSIST, Mouse.LEFT)
    .map(DRAG, Mouse.LEFT)
)
