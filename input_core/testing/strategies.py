"""Input as a Hypothesis strategy. This module alone needs Hypothesis to be installed."""

from collections.abc import Sequence

from hypothesis import strategies as st

from input_core.devices.controls import Control, bits_of
from input_core.recording import Recording
from input_core.testing.exploring.habits import HABITS, TROUBLES, people_with
from input_core.testing.exploring.playing import as_recording, plugs_for

__all__ = ["recordings"]

_LONGEST_GAP = 60  # ticks between the beginnings of two habits


def recordings(
    controls: Sequence[Control], *, pads: int = 1, trouble: bool = True, most_habits: int = 20
) -> st.SearchStrategy[Recording]:
    """Runs of input like a person's on these controls, for `InputRig.play`. Each ends at rest.

    A habit is one tap, hold, roll and so on. `trouble` adds unplugging and lost focus.
    """
    if not bits_of(controls) or not (people := people_with(controls, pads)):
        raise ValueError("`recordings` needs at least one control, and a device that has it")
    habits = st.sampled_from(HABITS + TROUBLES if trouble else HABITS)
    gaps, randoms = st.integers(0, _LONGEST_GAP), st.randoms(use_true_random=False)
    choices = st.lists(
        st.tuples(gaps, habits, st.sampled_from(people), randoms), max_size=most_habits
    )

    @st.composite
    def runs(draw: st.DrawFn) -> Recording:
        lines, tick = plugs_for(people), 0
        for gap, habit, person, random in draw(choices):
            tick += gap
            lines += [(tick + later, line) for later, line in habit(random, person)]
        return as_recording(lines, 1)

    return runs()
