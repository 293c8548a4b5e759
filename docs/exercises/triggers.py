"""Give one button two meanings: a tap reloads, and a hold of 0.3 seconds swaps the weapon.

Each press must do exactly one of them, once. A swap must not wait for the release.

Read docs/input/triggers.md first.
"""

from input_core import Action, MappingContext, Pad

reload = Action("reload", triggers=[])  # TODO
swap = Action("swap", triggers=[])  # TODO
gun = MappingContext("gun").map(reload, Pad.WEST).map(swap, Pad.WEST)
