"""A sequence may mix buttons and directions. On the keypad, left is 4 and right is 6.

The limit for the whole sequence is on by default, so it must be turned off.
"""

from input_core import DPAD, Action, Gesture, MappingContext, Pad, Timing, ValueType

move, a, b = Action("move", ValueType.AXIS_2D), Action("a"), Action("b")
unhurried = Timing(sequence_ticks=None, sequence_step_ticks=20)
code = Gesture("A,B,A,4,6,4", move, {"A": a, "B": b}, timing=unhurried)
secret = Action("secret", triggers=[code])
cheats = MappingContext("cheats").map(move, DPAD).map(a, Pad.SOUTH).map(b, Pad.EAST).map(secret)
