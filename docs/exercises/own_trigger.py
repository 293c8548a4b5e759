"""Write a trigger that fires once when a stick is flicked, and not when it is pushed slowly.

A flick reaches length RIM at most SECONDS after the last tick on which it was within CENTRE.

Read docs/input/own-trigger.md first.
"""

from math import hypot

from input_core import Sample, State, Trigger

CENTRE, RIM, SECONDS = 0.2, 0.9, 0.05


class Flick(Trigger):
    def reset(self) -> None:
        """TODO: set up what it must remember."""

    def update(self, sample: Sample) -> State:
        # TODO: this fires on every tick at the rim, however the stick came there
        return State.TRIGGERED if hypot(*sample.value) >= RIM else State.NONE
