"""How quick the hands must be."""

from dataclasses import dataclass

from input_core.errors import MappingError, check_counts, check_types


@dataclass(frozen=True)
class Timing:
    """The time limits of gestures, in ticks of 1/60 s.

    Limits are inclusive: a step that takes exactly `step_ticks` is in time.
    """

    step_ticks: int = 11  # from one direction of a motion to the next
    button_ticks: int = 9  # from the last direction to the button
    charge_ticks: int = 45
    charge_kept_ticks: int = 10  # from leaving a charge to the next direction
    charge_gap_ticks: int = 2  # a slip that does not empty a charge
    circle_degrees: int = 225  # what each 360 in a notation really asks for
    circle_ticks: int = 32
    extra_circle_ticks: int = 28  # for each circle after the first
    chord_ticks: int = 3
    sequence_ticks: int | None = 36  # from the first press to the last
    sequence_step_ticks: int | None = None  # from each press to the next
    clockwise: bool | None = None  # circles on screen; None takes either way round
    z_step_ticks: int = 8  # in place of `step_ticks`, for 623 and 421
    z_tap_ticks: int = 10  # the longest 6 that makes 6236 a 623, and not a walk and a 236
    tap_ticks: int = 8  # the longest first tap of a dash, or of 22
    tap_gap_ticks: int = 8  # the longest neutral between a dash's taps
    mash_gap_ticks: int = 12  # from each press of a mash to the next
    mash_presses: int = 5
    hold_ticks: int = 30
    buffer_ticks: int = 5  # a command waits this long to be taken
    early_ticks: int = 4  # a button up to this early is a near miss, and not an attack and a step

    def __post_init__(self) -> None:
        limits = dict(vars(self))
        check_counts(self, -self.circle_ticks, extra_circle_ticks=limits.pop("extra_circle_ticks"))
        check_counts(self, 2, mash_presses=limits.pop("mash_presses"))
        if (clockwise := limits.pop("clockwise")) is not None:
            check_types(self, bool, clockwise=clockwise)
        unlimited = [
            key for key in ("sequence_ticks", "sequence_step_ticks") if limits[key] is None
        ]
        if len(unlimited) == 2:
            raise MappingError("a sequence needs `sequence_ticks`, `sequence_step_ticks` or both")
        check_counts(self, **{key: ticks for key, ticks in limits.items() if key not in unlimited})
