"""Times the real commands: `python -m tests.benchmarks.scripts`. Linux and macOS.

Each figure is the processor time of a whole process, best of five, with the trace written out.

Speed: six whole matches of Crane and Ox on the stage with its props, from seeded random input that
closes in, enters motions and presses several buttons a second, one player on the d-pad and one on
the stick. Reading the scripts counts; the time of a script of one tick is taken off as start-up.

Growth: ten minutes of that input in the dojo, where nobody is knocked out, with an expectation for
each second; and ten times as much. Then a script with one line too many.

The plugin: a project of one empty test, with the plugin and without.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from game.fight.fight import Fight
from game.scripting.parse.script import parse_script
from input_core.directions import axes
from input_core.recording.timed_text import LINE_LIMIT
from tests.fight.play import make_setup
from tests.fight.random_play import random_match

MATCHES, PASSES, USUAL_TICKS = 6, 5, 36_000
SET_UP = "distance marks\nset props true\n"
BUTTONS = ("west", "south", "north", "east", "left_shoulder", "right_shoulder", "back")


def measure(*arguments, folder, status=0, passes=PASSES):
    """Seconds and megabytes."""
    runs = []
    for _ in range(passes):
        command = [sys.executable, "-m", *map(str, arguments)]
        with subprocess.Popen(
            command,
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            _, ending, usage = os.wait4(process.pid, 0)
        assert os.waitstatus_to_exitcode(ending) == status, command
        bytes_per_unit = 1 if sys.platform == "darwin" else 1024
        runs.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6))
    return min(runs)


def lines_of(fight, seed, ticks) -> Iterator[str]:
    before = [(5, 0), (5, 0)]
    for tick, (records, _) in enumerate(islice(random_match(fight, seed, ticks), ticks)):
        for side, record in enumerate(records):
            start, (direction, held) = f"{tick} pad{side + 1}", before[side]
            if record.direction != direction:
                stick = "stick left {} {}".format(*axes(record.direction))
                yield f"{start} {stick if side else f'dpad {record.direction}'}"
            for bit, button in enumerate(BUTTONS):
                if (record.held ^ held) >> bit & 1:
                    yield f"{start} {'press' if record.held >> bit & 1 else 'release'} {button}"
            before[side] = record.direction, record.held
    yield f"end {tick}"


def speed(folder, start_up):
    ticks = lines = 0
    for seed in range(MATCHES):
        fight = Fight(parse_script(f"{SET_UP}seed {seed}", "").setup.match_setup())
        events = list(lines_of(fight, seed, 30_000))
        (folder / f"{seed}.script").write_text(f"{SET_UP}seed {seed}\n" + "\n".join(events))
        ticks, lines = ticks + int(events[-1].split()[1]), lines + len(events)
    files = [f"{seed}.script" for seed in range(MATCHES)]
    taken = measure("game", "run", *files, folder=folder)[0] - start_up
    print(
        f"{ticks:,} ticks, {lines / ticks:.2f} lines a tick: {taken / ticks * 1e6:.0f} µs a tick, "
        f"{ticks / 60 / taken:.0f} times real time; start-up {start_up:.2f} s"
    )


def growth(folder, start_up, memory_at_start):
    for ticks in (USUAL_TICKS, 10 * USUAL_TICKS):
        events = lines_of(Fight(make_setup(training=True)), 0, ticks)
        checks = (f"expect always 0..{tick} game screen dojo" for tick in range(0, ticks, 60))
        lines = ["start dojo", "0 pad2 plug", *events, *checks]
        (folder / "long.script").write_text("\n".join(lines))
        seconds, memory = measure("game", "run", "long.script", folder=folder, passes=2)
        print(
            f"{ticks:,} ticks, {len(lines):,} lines:"
            f" {seconds - start_up:.1f} s and {memory - memory_at_start:.0f} MB above start-up"
        )
    (folder / "long.script").write_text("1 pad1 tap west\n" * (LINE_LIMIT + 1))
    seconds, _ = measure("game", "run", "long.script", folder=folder, status=2)
    print(f"one line too many: refused in {seconds:.2f} s, start-up included")


def plugin(folder):
    (folder / "test_nothing.py").write_text("def test_nothing(): pass")
    with_it, without = (
        measure("pytest", *options, folder=folder, passes=3 * PASSES)[0]
        for options in ((), ("-p", "no:input_core.testing.plugin"))
    )
    print(f"pytest: {with_it * 1000:.0f} ms with the plugin, {without * 1000:.0f} ms without")


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        plugin(folder)
        (folder / "empty.script").write_text("end 0")
        start_up, memory = measure("game", "run", "empty.script", folder=folder)
        speed(folder, start_up)
        growth(folder, start_up, memory)


if __name__ == "__main__":
    main()
