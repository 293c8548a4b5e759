"""`lantern-duel explore`: plays scripts on every core, and saves each fault, shrunk."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from game.scripting.console import one_line, output, tell
from game.scripting.duel import Duel
from game.scripting.parse.script import parse_script
from game.scripting.play.run import everything_to_reach
from game.scripting.play.runner import Runner
from game.scripting.search.faults import first_fault
from game.scripting.search.random_scripts import drill, random_script
from game.scripting.search.shrinking import shrink_script
from game.storage.outputs import may_replace, write_output
from input_core import Recording
from input_core.files.reading import BadFile
from input_core.testing.exploring.faults import Fault
from input_core.testing.exploring.frontier import Frontier
from input_core.wording import counted

_MAKER = "explore"
_BAR_WIDTH = 30
_MOST_JOBS = 60  # Windows can wait for no more
_LONGEST_RUN = 60  # seconds; a worker that takes longer has died or hung

Place = tuple[str, str]  # "screens" or "moves", and a name


class Task(NamedTuple):
    """One run: towards a `goal`, on from an `opening`, or with neither from a random set-up."""

    seed: int
    goal: Place | None = None
    opening: Recording | None = None


class Result(NamedTuple):
    seed: int
    run: Recording
    reached: dict[Place, int]  # with the first tick
    fault: Fault | None


def explore(seconds: float, first_seed: int | None, jobs: int | None, folder: Path) -> int:
    """Search until the time is up or Ctrl+C. Returns how many different faults were found."""
    if not folder.is_dir():
        raise BadFile(f"{folder}: --out needs a folder that exists")
    first_seed = random.randrange(10**9) if first_seed is None else first_seed
    jobs = min(jobs or os.cpu_count() or 1, _MOST_JOBS)
    kinds: set[object] = set()
    progress, frontier, everything = _Progress(seconds), Frontier(), everything_to_reach()
    tell(f"Exploring for {seconds:g} s on {counted(jobs, 'core')}, from seed {first_seed}.")
    tasks = (_plan(seed, frontier, everything) for seed in count(first_seed))
    try:
        with closing(_results(tasks, jobs)) as results:
            for seed, run, reached, fault in results:
                progress.runs += 1
                if fault is None:
                    for place, tick in reached.items():
                        frontier.note(place, run, tick)
                elif fault.kind not in kinds:
                    kinds.add(fault.kind)
                    progress.clear()
                    tell(f"Seed {seed}, {one_line(str(fault))}. Shrinking it.")
                    _keep(run.body(), _free_path(folder, seed))
                if progress.share >= 1:
                    break
                progress.draw(len(kinds))
    except KeyboardInterrupt:
        if not kinds:
            raise
    finally:
        progress.clear()
        tell(f"{counted(progress.runs, 'run')}, {counted(len(kinds), 'fault')}.")
        for kind in ("screens", "moves"):
            wanted = [name for its_kind, name in everything if its_kind == kind]
            missed = [name for name in wanted if (kind, name) not in frontier.reached]
            never = f" It missed {', '.join(missed)}." if missed else ""
            count_reached = len(wanted) - len(missed)
            tell(one_line(f"It reached {count_reached} of {len(wanted)} {kind}.{never}"))
    return len(kinds)


def _plan(seed: int, frontier: Frontier, everything: list[Place]) -> Task:
    """A third of the runs begin afresh, a third go on, and a third aim at what is still missing."""
    chance = random.Random(seed)
    missing = [place for place in everything if place not in frontier.reached]
    if seed % 3 == 0 or not frontier.reached:
        return Task(seed)
    if seed % 3 == 1 and missing:
        return Task(seed, goal=chance.choice(missing))
    return Task(seed, opening=frontier.choose(chance))


def play(task: Task) -> Result:
    """Make a task's script, and play it."""
    seed, goal, opening = task
    if goal and goal[0] == "screens":
        duel = Duel()
        with suppress(Exception):  # the script that follows meets the same fault, and reports it
            duel.go_to(goal[1])
        opening = duel.recording()
    run = drill(seed, goal[1]) if goal and goal[0] == "moves" else random_script(seed, opening)
    runner = Runner(parse_script(run.body(), f"seed {seed}"))
    try:
        return Result(seed, run, runner.run.reached, first_fault(runner, run.end))
    except BadFile:  # the opening was cut in the middle of a line that the rest then spoiled
        return Result(seed, run, {}, None)


def _results(tasks: Iterator[Task], jobs: int) -> Generator[Result, None, None]:
    """In the order of the tasks, each of which is planned a few runs before it is played."""
    if jobs == 1:
        yield from map(play, tasks)
        return
    # Only this process answers Ctrl+C. Leaving the block ends the workers.
    ignore_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, *ignore_ctrl_c) as pool:
        waiting = deque(pool.apply_async(play, [task]) for task in islice(tasks, 3 * jobs))
        while True:
            try:
                yield waiting.popleft().get(_LONGEST_RUN)
            except multiprocessing.TimeoutError:
                raise RuntimeError(f"a worker gave no answer in {_LONGEST_RUN} s") from None
            waiting.append(pool.apply_async(play, [next(tasks)]))


def _keep(whole: str, path: Path) -> None:
    """Shrink and save a failing script. It is saved whole first, in case of an interruption."""
    _write(path, whole)
    _write(path, shrunk := shrink_script(parse_script(whole, str(path)), str(path)))
    output(f"# {one_line(str(path))}\n{shrunk}\n")


def _free_path(folder: Path, seed: int) -> Path:
    """A tester may have edited the script that an earlier search saved for this seed."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (folder / f"explored-{seed}{ending}.script" for ending in endings)
    return next(path for path in paths if may_replace(path, _MAKER))


def _write(path: Path, script: str) -> None:
    write_output(path, f"{script.rstrip()}\n".encode(errors="replace"), _MAKER)


class _Progress:
    """A bar on standard error, if that is a terminal."""

    def __init__(self, seconds: float) -> None:
        self.runs = 0
        self._seconds, self._began = seconds, time.monotonic()
        self._is_seen = sys.stderr is not None and sys.stderr.isatty()
        self._width = 0  # of what is on the screen

    @property
    def share(self) -> float:
        return (time.monotonic() - self._began) / self._seconds

    def draw(self, faults: int) -> None:
        if self._is_seen:
            bar = ("#" * round(self.share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
            left = f"{self._seconds * (1 - self.share):.0f} s left"
            text = f"[{bar}] {left}, {counted(self.runs, 'run')}, {counted(faults, 'fault')}"
            tell(f"\r{text.ljust(self._width)}", end="")
            self._width = len(text)

    def clear(self) -> None:
        if self._width:
            tell(f"\r{' ' * self._width}\r", end="")
            self._width = 0
