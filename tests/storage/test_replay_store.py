import errno
import os
from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.storage import replay_store
from game.storage.home import Home
from game.storage.replay_store import ReplayStore
from tests.flow.replays.matches import random_replay
from tests.storage.disks import refusing


@pytest.fixture
def store(home, monkeypatch):
    monkeypatch.setattr(replay_store, "MOST_RECENT", 3)
    return ReplayStore(Home(home))


def add(store, *minutes):
    replay, _ = random_replay(10)
    for minute in minutes:
        played = replay.summary.played + timedelta(minutes=minute)
        store.add(replay._replace(summary=replace(replay.summary, played=played)))


def names(store):
    return [entry.path.stem for entry in store.entries()]


def test_the_latest_are_kept_and_listed_first(store):
    add(store, 1, 2, 3, 4, 5)
    assert names(store) == ["match-00005", "match-00004", "match-00003"]


def test_a_clock_put_back_does_not_drop_the_new_match(store):
    add(store, 1, 2, 3, -60)
    assert sorted(names(store)) == ["match-00002", "match-00003", "match-00004"]


def test_a_kept_or_renamed_match_stays(store, home):
    add(store, 1, 2)
    renamed, kept = store.entries()
    assert not store.toggle_keeping(kept).is_recent
    renamed.path.rename(renamed.path.with_stem("match-00002 great"))
    add(store, 3, 4, 5, 6, 7)
    assert names(store)[3:] == ["match-00002 great", "kept-00001"]


def test_keeping_overwrites_nothing(store, home):
    add(store, 1)
    (other := home / "replays/kept-00001.replay").write_bytes(b"a friend's")
    assert store.toggle_keeping(store.entries()[0]).is_recent
    assert other.read_bytes() == b"a friend's"


@pytest.mark.parametrize("data", [b"Lantern Duel replay 1\nbroken", b"Lantern Duel replay 7\n..."])
def test_a_damaged_or_newer_file_is_listed_last_and_never_dropped(store, home, data):
    add(store, 1)
    (path := home / "replays/match-00001.replay").write_bytes(data)
    add(store, 2, 3, 4, 5)
    last = store.entries()[-1]
    assert (last.path, last.summary, path.read_bytes()) == (path, None, data)
    assert path.name in last.error


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_is_reported_and_loses_nothing(store, home, code):
    add(store, 1, 2, 3)
    before, full = sorted((home / "replays").iterdir()), Home(home)
    with refusing(code):
        add(ReplayStore(full), 4)
    assert os.strerror(code) in full.errors[0]
    assert sorted((home / "replays").iterdir()) == before


def test_with_no_home_nothing_is_written(home):
    add(store := ReplayStore(Home()), 1)
    assert len(store.entries()) == 1 and not home.exists()
