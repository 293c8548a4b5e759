"""`lantern-duel run`: the trace goes to standard output, and the verdicts to standard error."""

import glob
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from game.flow.app_state import TickResult
from game.scripting.console import one_line, output, tell
from game.scripting.parse.expectations import is_checked, unchecked_note
from game.scripting.parse.script import Script, load_script, parse_script
from game.scripting.play.runner import Runner
from input_core.files.reading import BadFile, as_text, read_stream
from input_core.recording.timed_text import SIZE_LIMIT
from input_core.recording.words import Words
from input_core.testing.trace import TraceEntry

_STANDARD_INPUT = "standard input"


class FrameSaver(Protocol):
    """Draws the game to a file. The view has one, but scripting may not import the view."""

    def follow(self, happened: TickResult) -> None: ...

    def save(self, path: Path) -> None: ...


class Batch:
    """The scripts of one `run` command. All are parsed before the first is played.

    `screenshots` are pairs of a tick and a file name.
    """

    def __init__(
        self, files: Sequence[str], explained: Iterable[str], screenshots: Iterable[Sequence[str]]
    ) -> None:
        self._explained = {_tick(text, "--explain") for text in explained}
        self._pictures: dict[int, list[Path]] = {}
        for text, file in screenshots:
            if Path(file).suffix.lower() != ".png":
                raise BadFile(f"--screenshot: the name of the picture must end in .png: {file}")
            self._pictures.setdefault(_tick(text, "--screenshot"), []).append(Path(file))
        self._scripts = [(name, self._long_enough(name, each)) for name, each in _scripts(files)]

    def __len__(self) -> int:
        return len(self._scripts)

    def run(self, play: Callable[[Runner], None], *, as_json: bool) -> bool:
        """Give each script's runner to `play`. Returns whether every expectation holds."""
        format_entry = TraceEntry.as_json if as_json else TraceEntry.__str__

        def show(entries: list[TraceEntry]) -> None:
            output("\n".join(map(format_entry, entries)) + "\n", flush=False)

        all_hold = True
        for name, script in self._scripts:
            runner = Runner(script, show, self._explained)
            play(runner)
            failures = runner.failures()
            output(flush=True)
            verdict = _verdict(script, len(failures))
            tell("\n\n".join([*failures, f"{one_line(name)}: {verdict}"]))
            all_hold &= not failures
        return all_hold

    def photograph(self, runner: Runner, renderer: FrameSaver) -> None:
        """Play one script, and save the screenshots that were asked for."""
        last = max(self._pictures)

        def after_tick() -> None:
            if runner.run.tick <= last:
                renderer.follow(runner.run.app.happened)
            for path in self._pictures.get(runner.run.tick, ()):
                try:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    renderer.save(path)
                except OSError as error:
                    raise BadFile(f"{path}: {error.strerror}") from error

        runner.play(after_tick)

    def _long_enough(self, name: str, script: Script) -> Script:
        last = max([script.end, *self._explained, *self._pictures])
        if script.has_end and last > script.end:
            raise BadFile(f"{name}: tick {last} is past 'end {script.end}'")
        script.end = last
        return script


def _scripts(files: Sequence[str]) -> Iterator[tuple[str, Script]]:
    for file in files:
        if file != "-":
            yield from ((str(path), load_script(path)) for path in _matching(file))
        else:
            yield one_script(file)


def one_script(file: str) -> tuple[str, Script]:
    """A file's script, or standard input's for `-`, with its name."""
    if file != "-":
        return file, load_script(Path(file))
    if sys.stdin is None:
        raise BadFile(f"{_STANDARD_INPUT}: it is closed")
    data = read_stream(sys.stdin.buffer, _STANDARD_INPUT, SIZE_LIMIT)
    return _STANDARD_INPUT, parse_script(as_text(data, _STANDARD_INPUT), _STANDARD_INPUT)


def _matching(file: str) -> list[Path]:
    """The files that match a pattern, or the one file that has exactly that name.

    Windows shells leave `*.script` for the program to expand.
    """
    found = glob.glob(glob.escape(file)) or sorted(glob.glob(file))  # noqa: PTH207
    return [Path(each) for each in found or [file]]


def _tick(text: str, option: str) -> int:
    words = Words(text, option)
    tick = words.tick()
    words.finish()
    return tick


def _verdict(script: Script, failed: int) -> str:
    checked = sum(is_checked(each) for each in script.expectations) + bool(script.expects_rules)
    note = unchecked_note(script.expectations)
    if not checked:
        return f"ran; {note or 'it expects nothing'}"
    score = f"FAILED {failed} of {checked}" if failed else f"passed {checked} of {checked}"
    return f"{score}; {note}" if note else score
