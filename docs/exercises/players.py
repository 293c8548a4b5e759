"""Set up a game for three, in which a lost pad stops only its own player.

Each player may also invert looking up and down, with an option named "invert_y".

Read docs/input/players.md first.
"""

from input_core import Action, InputSystem, MappingContext, Pad, Seats, ValueType

look = Action("look", ValueType.AXIS_2D)
camera = MappingContext("camera").map(look, Pad.RIGHT_STICK)  # TODO


def three_seats(system: InputSystem) -> Seats:
    seats = Seats(system, 3)  # TODO
    for seat in seats:
        seat.player.add_context(camera)
    return seats
