"""A `Tap` and a `Hold` of the same time share out every press between them.

`Pressed` would reload before a swap too, and `Released` after it. The loose cable needs no code,
because a cancel is not a release.
"""

from input_core import Action, Hold, MappingContext, Pad, Tap

reload = Action("reload", triggers=[Tap(0.3)])
swap = Action("swap", triggers=[Hold(0.3)])
gun = MappingContext("gun").map(reload, Pad.WEST).map(swap, Pad.WEST)
