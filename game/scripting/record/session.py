"""One session of real play, from launch to quitting or a crash, with its input recorded."""

import random
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.flow.app import App
from game.scripting.console import tell
from game.scripting.record.recorder import ScriptRecorder
from game.storage.home import Home
from game.storage.outputs import refuse_to_replace, write_output
from input_core import DeviceEvent
from input_core.files.reading import BadFile, reading

_MAKER = "--record"
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four


@contextmanager
def recorded_game(
    folder: Path,
    record_to: Path | None = None,
    not_crashes: tuple[type[Exception], ...] = (),
    *,
    force: bool = False,
) -> Iterator[App]:
    """An App on the player's folder. A crash saves a script, unless it is one of `not_crashes`.

    With `record_to`, the whole session is written there when it ends. Only with `force` does it
    replace a file that is not an earlier recording.
    """
    if record_to:
        with reading(record_to):
            if record_to.is_dir() or not record_to.parent.is_dir():
                raise BadFile(
                    f"{record_to}: --record needs the name of a file, in a folder that exists"
                )
        if not force:
            refuse_to_replace(record_to, _MAKER)
    seed = random.getrandbits(31)
    app = App(Home(folder), seed)
    app.is_first_launch = not (app.progress or (folder / "replays").exists())
    recorder = ScriptRecorder(app, seed, keep_all=record_to is not None)
    for error in app.home.errors:  # the title shows them too
        tell(error)
    with _stopping_between_ticks(app):
        try:
            yield app
        except not_crashes:
            raise
        except KeyboardInterrupt:
            pass  # a way to quit, like any other
        except Exception as crash:
            kept = recorder.save("crash", recorder.short_script(crash))
            tell(f"Lantern Duel crashed. {kept}")
            if record_to:
                _write(record_to, recorder.whole_script(crash), recorder, force)
            raise
        finally:
            app.quit()
        if record_to:
            _write(record_to, recorder.whole_script(), recorder, force)


@contextmanager
def _stopping_between_ticks(app: App) -> Iterator[None]:
    """Ctrl+C, `kill` or a closed terminal raises KeyboardInterrupt before the next tick.

    Stopping in the middle of a tick would save a fight that no script or replay can reach.
    """
    asked, record = False, app.before_tick

    def ask(number: int, _frame: object) -> None:
        nonlocal asked
        if asked and number == signal.SIGINT:
            raise KeyboardInterrupt  # a second Ctrl+C does not wait: the game may be stuck
        asked = True

    def before_tick(events: Sequence[DeviceEvent]) -> None:
        if asked:
            raise KeyboardInterrupt
        if record:
            record(events)

    app.before_tick = before_tick
    with ExitStack() as restore:
        for number in (getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)):
            if signal.getsignal(number) not in (signal.SIG_IGN, None):  # `nohup` ignores one
                restore.callback(signal.signal, number, signal.signal(number, ask))
        yield


def _write(path: Path, script: bytes, recorder: ScriptRecorder, force: bool) -> None:
    if recorder.shortfall:
        tell(f"{path}: {recorder.shortfall}")
    try:
        if not force:
            refuse_to_replace(path, _MAKER)  # it may have been edited while the game was open
        write_output(path, script, _MAKER)
    except BadFile as error:
        raise BadFile(f"{error}. {recorder.save('record', script)}") from error
