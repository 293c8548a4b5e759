"""How a search keeps its progress.

Random play from the start seldom gets far: to be ten steps deep it must be lucky ten times in one
run. So the input that first reached each value of the game's progress is kept, and later runs play
that input first. Then each step needs only its own luck.
"""

from collections import Counter
from collections.abc import Hashable
from random import Random

from input_core.recording import Recording
from input_core.recording.file import SET_UP
from input_core.testing.exploring.shrinking import control_of

_COMING_TO_REST = ("release", "stick", "trigger", "axis", "dpad", "plug", "focus")


class Frontier:
    """Every value that has been reached, with the run and the tick that first reached it."""

    def __init__(self) -> None:
        self.reached: dict[Hashable, tuple[Recording, int]] = {}
        self._tries: Counter[Hashable] = Counter()

    def note(self, value: Hashable, run: Recording, tick: int) -> None:
        self.reached.setdefault(value, (run, tick))

    def choose(self, random: Random) -> Recording:
        """The input that reaches one of the values. Those that were seldom tried are likelier."""
        weights = [1 / (1 + self._tries[value]) ** 2 for value in self.reached]
        [value] = random.choices([*self.reached], weights)
        self._tries[value] += 1
        return _cut_short(*self.reached[value])


def continued(first: Recording, then: Recording) -> Recording:
    """One run after another. The second loses its set-up."""
    later = ((first.end + 1 + tick, line) for tick, line in then.lines if tick != SET_UP)
    return Recording((*first.lines, *later), first.end + 1 + then.end, then.expectations)


def _cut_short(run: Recording, last: int) -> Recording:
    """The run up to that tick, and on the next one the lines that bring its controls to rest."""
    kept = [(tick, line) for tick, line in run.lines if tick <= last]
    in_use = {control_of(line) for _, line in kept}
    final = {control_of(line): line for tick, line in run.lines if tick > last}
    closing = [e for key, e in final.items() if key in in_use and e.split()[1] in _COMING_TO_REST]
    closing.sort(key=lambda line: line.split()[1] != "plug")
    return Recording((*kept, *((last + 1, line) for line in closing)), last + 1)
