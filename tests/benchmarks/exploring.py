"""The time to find and shrink each planted fault: `python -m tests.benchmarks.exploring`.

It uses one core, and counts processor time.
Then comes `lantern-duel shrink` on 3,000 ticks of noise around a fireball.

Last is a fault in the platformer that needs ten landings in a set order, on its side ledges and the
ground. Each of five seeds gets 300 runs, with `progress` and without. That can take an hour.
"""

from functools import partial
from time import process_time

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.search.shrinking import shrink_script
from input_core import Key
from tests.input_core.testing import planted_in_examples
from tests.input_core.testing.small_game import event_lines
from tests.scripting import planted


def report(name, work):
    began = process_time()
    lines = event_lines(work())
    print(f"{name}: {process_time() - began:.1f} s, {len(lines)} lines: {'; '.join(lines)}")


def ten_steps_deep(controls):
    fault = planted_in_examples.TEN_STEPS_DEEP
    for progress in (planted_in_examples.steps_taken, None):
        search = partial(planted_in_examples.explored, fault, progress=progress, controls=controls)
        messages = [search(seed=seed) for seed in range(5)]
        assert all(fault.sign in each for each in messages if each), messages
        found = sum(map(bool, messages))
        print(f"  {'with' if progress else 'without'} progress: {found} of 5 seeds", flush=True)


def main():
    for plant in planted.FAULTS:
        with pytest.MonkeyPatch.context() as patch:
            plant(patch)
            report(plant.__name__, lambda: planted.first_fault_shrunk()[1])
    for name, fault in planted_in_examples.FAULTS.items():
        report(name, partial(planted_in_examples.explored, fault))
    noise = planted.noise_around_a_fireball()
    name = f"a fireball in {len(event_lines(noise)):,} lines of noise"
    report(name, lambda: shrink_script(parse_script(noise, "noise"), "noise"))
    print("ten steps deep, on the keys that move the hero")
    ten_steps_deep([Key.A, Key.D, Key.SPACE, Key.LEFT_SHIFT])
    print("ten steps deep, on every control, with the controls screen's")
    ten_steps_deep(None)


if __name__ == "__main__":
    main()
