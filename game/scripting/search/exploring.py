"""`lantern-duel explore`: plays random scripts on every core, and saves each fault, shrunk."""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections.abc import Generator
from contextlib import closing
from itertools import chain, count
from pathlib import Path

from game.scripting.console import one_line, output, tell
from game.scripting.parse.script import parse_script
from game.scripting.search.faults import Fault, first_fault
from game.scripting.search.random_scripts import random_script
from game.scripting.search.shrinking import shrink_script
from game.storage.outputs import may_replace, write_output
from input_core.files.reading import BadFile
from input_core.wording import counted

_MAKER = "explore"
_BAR_WIDTH = 30
_BATCH = 1000  # seeds; a pool reads all its input at once, so that cannot be endless


def explore(seconds: float, first_seed: int | None, jobs: int | None, folder: Path) -> int:
    """Search until the time is up or Ctrl+C. Returns how many different faults were found."""
    if not folder.is_dir():
        raise BadFile(f"{folder}: --out needs a folder that exists")
    first_seed = random.randrange(10**9) if first_seed is None else first_seed
    jobs = jobs or os.cpu_count() or 1
    kinds: set[object] = set()
    progress = _Progress(seconds)
    tell(f"Exploring for {seconds:g} s on {counted(jobs, 'core')}, from seed {first_seed}.")
    try:
        with closing(_results(first_seed, jobs)) as results:
            for seed, fault in results:
                progress.runs += 1
                if fault and fault.kind not in kinds:
                    kinds.add(fault.kind)
                    progress.clear()
                    _keep(seed, fault, _free_path(folder, seed))
                if progress.share >= 1:
                    break
                progress.draw(len(kinds))
    except KeyboardInterrupt:
        if not kinds:
            raise
    finally:
        progress.clear()
        tell(f"{counted(progress.runs, 'run')}, {counted(len(kinds), 'fault')}.")
    return len(kinds)


def try_seed(seed: int) -> tuple[int, Fault | None]:
    """Play one seed's random script. Returns the seed too, as workers finish in any order."""
    script = parse_script(random_script(seed), f"seed {seed}")
    return seed, first_fault(script, script.end)


def _results(first_seed: int, jobs: int) -> Generator[tuple[int, Fault | None], None, None]:
    if jobs == 1:
        yield from map(try_seed, count(first_seed))
    # Only this process answers Ctrl+C. Leaving the block ends the workers.
    ignore_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(jobs, *ignore_ctrl_c) as pool:
        for first in count(first_seed, _BATCH):
            yield from pool.imap_unordered(try_seed, range(first, first + _BATCH))


def _keep(seed: int, fault: Fault, path: Path) -> None:
    """Shrink and save a failing script. It is saved whole first, in case of an interruption."""
    tell(f"Seed {seed}, tick {fault.tick}: {one_line(fault.cause)}. Shrinking it.")
    _write(path, whole := random_script(seed))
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
