"""`OnLoss.SUSPEND` keeps the others playing. The lost pad's seat is reserved either way.

All three players share one context, so the choice to invert is an option, and not a `Negate`.
"""

from input_core import Action, InputSystem, Invert, MappingContext, OnLoss, Pad, Seats, ValueType

look = Action("look", ValueType.AXIS_2D)
camera = MappingContext("camera").map(look, Pad.RIGHT_STICK, modifiers=[Invert("invert_y", "y")])


def three_seats(system: InputSystem) -> Seats:
    seats = Seats(system, 3, on_loss=OnLoss.SUSPEND)
    for seat in seats:
        seat.player.add_context(camera)
    return seats
