import gzip
import json
from pathlib import Path

import pytest

from game.flow.app import App
from game.flow.replays.commands import open_replay, verify_replay
from game.storage.replay_file import encode_replay, read_replay
from tests.golden.make_replay import SAMPLE

every_sample = pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.rglob("*.replay")), ids=lambda path: path.stem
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
def test_it_verifies_with_its_own_hashes(path):
    ok, text = verify_replay(path)
    assert ok, text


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


def test_the_rules_have_not_changed_without_their_version():
    ok, text = verify_replay(SAMPLE)
    assert ok, f"{text} Raise RULES_VERSION, then run `python -m tests.golden.make_replay`."
