"""The shelf of replays, and the viewer."""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.storage.replay_file import read_replay
from game.storage.replay_store import ReplayStore
from input_core import Pad
from tests.golden.make_replay import SAMPLE
from tests.window.tour.visitor import stop


@stop
def replays_empty(v):
    v.join(v.one)
    v.choose("Replays")


@stop
def replays(v):
    v.folder = TemporaryDirectory()
    v.app.home.folder = Path(v.folder.name)
    sample, store = read_replay(SAMPLE), ReplayStore(v.app.home)
    for hours, change in enumerate(
        [{}, {"cpus": ("", "")}, {"finished": False, "wins": (1, 0)}, {"wins": (2, 2)}] * 2
    ):
        played = sample.summary.played - timedelta(hours=7 * hours)
        store.add(sample._replace(summary=replace(sample.summary, played=played, **change)))
    for name in ("from a friend", "cut"):
        Path(v.folder.name, "replays", f"{name}.replay").write_bytes(SAMPLE.read_bytes()[:99])
    replays_empty(v)
    v.tap(v.one, Pad.DPAD_DOWN, Pad.DPAD_RIGHT, Pad.DPAD_DOWN)


@stop
def replay(v):
    replays(v)
    v.tap(v.one, Pad.SOUTH, *[Pad.DPAD_RIGHT] * 7)
    v.until(lambda: v.app.fight.fighters[0].combo_hits > 1)
    v.wait(3)


@stop
def replay_paused(v):
    replay(v)
    v.app.match.swap_sides()  # so that it differs from the recording
    v.wait(70)
    v.tap(v.one, Pad.DPAD_DOWN, Pad.SOUTH)


@stop
def replay_ended(v):
    replays(v)
    v.tap(v.one, Pad.DPAD_UP, Pad.SOUTH)
    v.app.screen.seek(v.app.screen.playback.length)
    v.wait(60)


@stop
def replay_unreadable(v):
    replays(v)
    v.tap(v.one, *[Pad.DPAD_UP] * 3)
