"""The time to find and shrink each planted fault: `python -m tests.benchmarks.exploring`.

It uses one core. The last line is `lantern-duel shrink` on 3,000 ticks of noise around a fireball.
"""

from time import perf_counter

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.search.shrinking import shrink_script
from tests.scripting import planted
from tests.scripting.planted import event_lines


def report(name, work):
    began = perf_counter()
    lines = event_lines(work())
    print(f"{name}: {perf_counter() - began:.1f} s, {len(lines)} lines: {'; '.join(lines)}")


def main():
    for plant in planted.FAULTS:
        with pytest.MonkeyPatch.context() as patch:
            plant(patch)
            report(plant.__name__, lambda: planted.first_fault_shrunk()[1])
    noise = planted.noise_around_a_fireball()
    name = f"a fireball in {len(event_lines(noise)):,} lines of noise"
    report(name, lambda: shrink_script(parse_script(noise, "noise"), "noise"))


if __name__ == "__main__":
    main()
