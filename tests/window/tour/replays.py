"""The shelf of replays, and the viewer."""

from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.storage.replay_file import read_replay
from game.storage.replay_store import ReplayStore
from input_core import Pad
from tests.window.tour.stops import stop

SAMPLE = Path(__file__).parents[2] / "golden" / "format-1-rules-1.replay"


@stop
def replays_empty(people):
    people.join(people.one)
    people.choose("Replays")


@stop
def replays(people):
    people.folder = TemporaryDirectory()
    people.app.home.folder = Path(people.folder.name)
    sample, store = read_replay(SAMPLE), ReplayStore(people.app.home)
    for hours, change in enumerate(
        [{}, {"cpus": ("", "")}, {"finished": False, "wins": (1, 0)}, {"wins": (2, 2)}] * 2
    ):
        played = sample.summary.played - timedelta(hours=7 * hours)
        store.add(sample._replace(summary=replace(sample.summary, played=played, **change)))
    for name in ("from a friend", "cut"):
        Path(people.folder.name, "replays", f"{name}.replay").write_bytes(SAMPLE.read_bytes()[:99])
    replays_empty(people)
    people.tap(Pad.DPAD_DOWN, Pad.DPAD_RIGHT, Pad.DPAD_DOWN)


@stop
def replay(people):
    replays(people)
    people.tap(Pad.SOUTH, *[Pad.DPAD_RIGHT] * 7)
    people.until(lambda: people.app.fight.fighters[0].combo_hits > 1)
    people.wait(3)


@stop
def replay_paused(people):
    replay(people)
    people.app.match.swap_sides()  # so that it differs from the recording
    people.wait(70)
    people.tap(Pad.DPAD_DOWN, Pad.SOUTH)


@stop
def replay_ended(people):
    replays(people)
    people.tap(Pad.DPAD_UP, Pad.SOUTH)
    people.app.screen.seek(people.app.screen.playback.length)
    people.wait(60)


@stop
def replay_unreadable(people):
    replays(people)
    people.tap(*[Pad.DPAD_UP] * 3)
