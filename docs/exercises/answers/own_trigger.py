"""The centre winds up a timer, and the rim fires only while that timer has not run out.

Firing ends the timer, so a stick that stays at the rim fires once. It counts `ticks_passed`, and
not calls, so it takes as long at any frame rate.
"""

from math import hypot

from input_core import Sample, State, Trigger

CENTRE, RIM, SECONDS = 0.2, 0.9, 0.05


class Flick(Trigger):
    def reset(self) -> None:
        self.ticks_left = -1  # below zero, it waits for the stick to be at the centre

    def update(self, sample: Sample) -> State:
        length = hypot(*sample.value)
        if length <= CENTRE:
            self.ticks_left = sample.ticks(SECONDS)
            return State.NONE
        self.ticks_left -= sample.ticks_passed
        if length >= RIM and self.ticks_left >= 0:
            self.reset()
            return State.TRIGGERED
        return State.NONE
