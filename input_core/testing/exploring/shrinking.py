"""Cuts a failing run down to its cause, by delta debugging.

Each pass proposes simpler runs. One that still fails takes the place of the best so far. The
passes repeat until none finds anything, and those that can save the most time come first.
"""

import re
from collections.abc import Callable, Iterable
from itertools import combinations

from input_core.recording import Recording
from input_core.recording.names import FRAME, WINDOW

_Lines = tuple[tuple[int, str], ...]
_MARGIN = 60  # ticks; a simpler run may fail a little later
_FEW_LINES = 24  # trying every pair is slow, so it waits until there are no more than this
MOST_TRIES = 300  # most faults take about 100. A deep one has many lines that all matter
_DECIMAL = re.compile(r"(?<= )-?[0-9]+\.[0-9]+(?= |$)")


def shrink(recording: Recording, failing_tick: Callable[[Recording], int | None]) -> Recording:
    """The simplest run that can be found which still fails. It ends on its failing tick.

    `failing_tick` plays a run, and returns the tick on which it fails in the same way, or None.
    It is called at most `MOST_TRIES` times.
    A line before tick 0 is set-up: it may be dropped, but is never moved or changed.
    """
    shrinker = _Shrinker(recording, failing_tick)
    if not shrinker.accepts(recording.lines, margin=0):
        raise ValueError("the recording does not fail, so it cannot be shrunk")
    before = None
    while shrinker.lines != before:
        before = shrinker.lines
        shrinker.drop_the_beginning()
        shrinker.drop_the_end()
        shrinker.drop_devices()
        shrinker.drop_chunks()
        shrinker.make_taps()
        shrinker.drop_pairs()
        shrinker.close_gaps()
        shrinker.simplify_lines()
    return Recording(shrinker.lines, shrinker.end)


class _Shrinker:
    """The simplest failing run so far, and the passes that try to simplify it."""

    def __init__(self, first: Recording, failing_tick: Callable[[Recording], int | None]) -> None:
        self.lines, self.end = first.lines, first.end
        self._failing_tick = failing_tick
        self._passed: set[int] = set()  # the hashes of runs that are not worth playing again
        self._tries = 0

    def accepts(
        self, lines: Iterable[tuple[int, str]], sooner: int = 0, margin: int = _MARGIN
    ) -> bool:
        """Try a run that should fail this many ticks `sooner`. If it does, it is the new best."""
        run = Recording(tuple(lines), max(0, self.end - sooner) + margin)
        if hash(run) in self._passed or self._tries == MOST_TRIES:
            return False
        self._tries += 1
        if (tick := self._failing_tick(run)) is None:
            self._passed.add(hash(run))
            return False
        self.lines, self.end = tuple(line for line in run.lines if line[0] <= tick), tick
        return True

    def drop_the_beginning(self) -> None:
        """Keep only the last ticks. The cause is often there, and short runs are quick to try."""
        last, kept_ticks = self.lines[-1][0] if self.lines else 0, 16
        while (cut := last - kept_ticks) > 0:
            standing = [(tick, line) for tick, line in self.lines if tick < 0]
            final = {control_of(line): line for tick, line in self.lines if 0 <= tick < cut}
            standing += [(0, line) for line in final.values() if " plug" in line]
            recent = [(tick - cut, line) for tick, line in self.lines if tick >= cut]
            if self.accepts(standing + recent, sooner=cut):
                return
            kept_ticks *= 2

    def drop_the_end(self) -> None:
        """Keep only the first ticks and each control's last state. An action can stick early."""
        last, cut = self.lines[-1][0] if self.lines else 0, 16
        while cut < last:
            early = [(tick, line) for tick, line in self.lines if tick < cut]
            in_use = {control_of(line) for _, line in early}
            final = {control_of(line): line for tick, line in self.lines if tick >= cut}
            closing = [(cut, line) for key, line in final.items() if key in in_use]
            if self.accepts(early + closing, sooner=last - cut):
                return
            cut *= 2

    def drop_devices(self) -> None:
        """Drop all the lines of one device, and then all those of one control."""
        for key in (lambda line: line.split()[0], control_of):
            for group in dict.fromkeys(key(line) for _, line in self.lines):
                if len(rest := [e for e in self.lines if key(e[1]) != group]) < len(self.lines) - 1:
                    self.accepts(rest)

    def drop_chunks(self) -> None:
        """Drop each half of the lines, then each quarter, and so on down to single lines."""
        size = len(self.lines)
        while size:
            start = 0
            while start < len(self.lines):
                if not self.accepts(self.lines[:start] + self.lines[start + size :]):
                    start += size
            size = min(size // 2, len(self.lines))

    def make_taps(self) -> None:
        """Put one `tap` in place of a press and its release."""
        for press in [each for each in self.lines if " press " in each[1]]:
            tick, line = press
            releases = (e for e in self.lines if e[1] == line.replace(" press ", " release "))
            release = next((each for each in releases if each[0] >= tick >= 0), None)
            if release and press in self.lines:
                tap = tick, line.replace(" press ", " click " if "mouse" in line else " tap ")
                self.accepts(tap if e == press else e for e in self.lines if e != release)

    def drop_pairs(self) -> None:
        """Drop two lines at once, as they may undo each other like down and up in a menu."""
        for pair in combinations(self.lines if len(self.lines) <= _FEW_LINES else (), 2):
            if all(each in self.lines for each in pair):
                self.accepts(each for each in self.lines if each not in pair)

    def close_gaps(self) -> None:
        """Shorten the wait before each line."""
        index = 0
        while index < len(self.lines):
            tick = self.lines[index][0]
            earliest = self.lines[index - 1][0] + 1 if index else 0
            spare = tick - max(earliest, 0)
            if not any(self._moved_up(index, spare // part) for part in (1, 2, 4)):
                index += 1

    def simplify_lines(self) -> None:
        """Round numbers, and drop all but one of several buttons."""
        for old in [each for each in self.lines if each[0] >= 0]:
            for simpler in _simpler(old[1]):
                if old in self.lines and simpler != old[1]:
                    self.accepts((old[0], simpler) if e == old else e for e in self.lines)

    def _moved_up(self, index: int, ticks: int) -> bool:
        later = ((tick - ticks, line) for tick, line in self.lines[index:])
        return ticks > 0 and self.accepts([*self.lines[:index], *later], sooner=ticks)


def control_of(line: str) -> str:
    """A key that all the lines about one control share, such as its press and its release."""
    device, verb, *rest = [*line.split(), ""]
    if verb in ("press", "release", "tap", "click"):
        return f"{device} {rest[0]}"
    if verb in ("stick", "trigger", "axis"):
        return f"{device} {verb} {rest[0]}"
    return device if device in (WINDOW, FRAME) else f"{device} {verb.removeprefix('un')}"


def _simpler(line: str) -> list[str]:
    device, verb, *rest = [*line.split(), ""]
    if verb in ("press", "release", "tap"):
        return [f"{device} {verb} {button}" for button in rest if button]
    if verb in ("stick", "trigger", "axis", "move", "wheel", "point"):
        return [_rounded(line, digits) for digits in (0, 1)]
    return []


def _rounded(line: str, digits: int) -> str:
    return _DECIMAL.sub(lambda found: f"{round(float(found[0]), digits) + 0:g}", line)
