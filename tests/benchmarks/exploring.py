"""The time to find and shrink each planted fault: `python -m tests.benchmarks.exploring`.

It uses one core, and counts processor time.
The last line is `lantern-duel shrink` on 3,000 ticks of noise around a fireball.
"""

from functools import partial
from time import process_time

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.search.shrinking import shrink_script
from tests.input_core.testing import planted_in_examples
from tests.input_core.testing.small_game import event_lines
from tests.scripting import planted


def report(name, work):
    began = process_time()
    lines = event_lines(work())
    print(f"{name}: {process_time() - began:.1f} s, {len(lines)} lines: {'; '.join(lines)}")


def main():
    for plant in planted.FAULTS:
        with pytest.MonkeyPatch.context() as patch:
            plant(patch)
            report(plant.__name__, lambda: planted.first_fault_shrunk()[1])
    for name, fault in planted_in_examples.FAULTS.items():
        report(name, partial(planted_in_examples.explored, fault))
    for progress in (planted_in_examples.steps_taken, None):
        deep = partial(planted_in_examples.explored, planted_in_examples.TEN_STEPS_DEEP)
        found = sum(bool(deep(seed=seed, progress=progress)) for seed in range(5))
        print(f"ten steps deep, {'with' if progress else 'without'} progress: {found} of 5 seeds")
    noise = planted.noise_around_a_fireball()
    name = f"a fireball in {len(event_lines(noise)):,} lines of noise"
    report(name, lambda: shrink_script(parse_script(noise, "noise"), "noise"))


if __name__ == "__main__":
    main()
