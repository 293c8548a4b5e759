import gzip
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.fight.fight import Fight
from game.flow.app import App
from game.flow.replays.commands import open_replay, verify_replay
from game.flow.replays.playback import Playback
from game.storage.replay import records_of, runs_of
from game.storage.replay_file import encode_replay, read_replay
from tests.golden.make_replay import SAMPLE

HERE = Path(__file__).parent
PINS = json.loads((HERE / "replay-hashes-2.json").read_text("utf-8"))
every_sample = pytest.mark.parametrize(
    "path", sorted(HERE.rglob("*.replay")), ids=lambda path: path.stem
)


def values_in(data):
    """Each plain value of a file, with the keys that lead to it."""

    def walk(keys, value):
        if isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk((*keys, key), inner)
        else:
            yield keys, value

    lines = gzip.decompress(data.partition(b"\n")[2]).splitlines()
    return set(walk((), [json.loads(line) for line in lines]))


@every_sample
def test_it_opens_with_nothing_lost(path):
    assert values_in(path.read_bytes()) <= values_in(encode_replay(read_replay(path)))


@every_sample
def test_it_verifies_and_says_what_was_checked(path):
    ok, text = verify_replay(path)
    is_old = path.relative_to(HERE).as_posix() in PINS
    assert ok and ("hashes were not checked" if is_old else "hashes match") in text, text


@pytest.mark.parametrize("name", PINS)
def test_it_plays_as_it_did_in_release_1_1_0(name):
    replay = read_replay(HERE / name)
    hashes = {int(position): each for position, each in PINS[name].items()}
    tape = replace(replay.tape, hashes=hashes)
    playback = Playback(replay._replace(tape=tape), Fight(tape.setup))
    playback.seek(playback.length)
    assert playback.checks_hashes and playback.differs_at is None


def with_no_presses(replay, start, end):
    """The replay, less player 1's presses between two positions."""
    records = records_of(replay.tape.runs[0])
    records[start:end] = [each._replace(pressed=0, held=0) for each in records[start:end]]
    return replay._replace(tape=replace(replay.tape, runs=(runs_of(records), replay.tape.runs[1])))


@pytest.mark.parametrize(
    "alter",
    [
        lambda replay: with_no_presses(replay, 200, 500),
        lambda replay: with_no_presses(replay, 4000, 4500),
        lambda replay: replay._replace(summary=replace(replay.summary, wins=(1, 2))),
        lambda replay: replay._replace(summary=replace(replay.summary, finished=False)),
    ],
    ids=["the first round's input", "the last round's input", "the wins", "finished"],
)
def test_an_old_replay_that_was_altered_does_not_verify(alter, tmp_path):
    altered = alter(read_replay(HERE / "replays-2/monkey-on-the-courtyard.replay"))
    (tmp_path / "altered.replay").write_bytes(encode_replay(altered))
    ok, text = verify_replay(tmp_path / "altered.replay")
    assert not ok and "differs from the recording" in text


@pytest.mark.slow
@every_sample
def test_it_can_be_watched_to_its_end(path):
    app = App()
    open_replay(app, path)
    viewer = app.screen
    viewer.seek(viewer.replay.summary.ticks)
    for _ in range(200):
        app.tick()
    assert viewer.playback.position == viewer.replay.summary.ticks > 0
    assert viewer.playback.differs_at is None


def test_the_rules_have_not_changed_without_their_version():
    ok, text = verify_replay(SAMPLE)
    assert ok, f"{text} Raise RULES_VERSION, then run `python -m tests.golden.make_replay`."
