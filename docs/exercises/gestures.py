"""Add a cheat code: A, B, A, left, right, left.

Each press may come up to 20 ticks after the one before, and the whole code has no other limit.
The section "E. Gestures" of docs/input/rules.md has the notation and the limits.

Read docs/input/gestures.md first.
"""

from input_core import DPAD, Action, Gesture, MappingContext, Pad, ValueType

move, a, b = Action("move", ValueType.AXIS_2D), Action("a"), Action("b")
secret = Action("secret", triggers=[Gesture("A,B,A", move, {"A": a, "B": b})])  # TODO
cheats = MappingContext("cheats").map(move, DPAD).map(a, Pad.SOUTH).map(b, Pad.EAST).map(secret)
