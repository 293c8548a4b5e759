"""What holds for every file that the game saves."""

import errno
import os
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.storage import replay_file
from game.storage.home import Home, StoredFile
from game.storage.progress import PROGRESS_FILE, SIZE_LIMIT
from game.storage.replay_store import ReplayStore
from game.storage.tale.results import RESULTS_FILE, Result, best_of
from input_core.files.reading import read_text
from input_core.files.writing import write_atomically, write_folder, write_numbered
from tests.flow.replays.matches import random_replay

NOTE_FILE = StoredFile(
    "note", str, lambda path: read_text(path, 5), lambda _, new, __: new.encode()
)
RESULT = Result("ox", "easy", 0, 300)
WRITERS = {
    "file": lambda folder: write_atomically(folder / "1", b"new"),
    "numbered": lambda folder: write_numbered(folder, str, b"new"),
    "folder": lambda folder: write_folder(folder / "1", {}),
}


def sleep_by(monkeypatch, sleep):
    """For the writer alone: a sound thread that an earlier test started also sleeps."""
    monkeypatch.setattr(
        "input_core.files.writing.time", SimpleNamespace(sleep=sleep, time=time.time)
    )


@pytest.fixture
def pauses(monkeypatch):
    sleep_by(monkeypatch, (seconds := []).append)
    return seconds


def names_in(folder):
    return [path.name for path in folder.iterdir()]


def hold_renames(monkeypatch, times):
    """As a virus scanner does on Windows."""
    refusals = iter(range(times))

    def held(real):
        def rename(*arguments):
            if next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "The file is in use")
            return real(*arguments)

        return rename

    for name in ("rename", "replace"):
        monkeypatch.setattr(Path, name, held(getattr(Path, name)))


@pytest.mark.parametrize(
    ("stored", "sound", "unreadable"),
    [
        (NOTE_FILE, "short", "too long"),
        (PROGRESS_FILE, frozenset({"move"}), frozenset({"a" * SIZE_LIMIT})),
        (RESULTS_FILE, best_of(RESULT), best_of(Result("ox", "hard", 0, 10**10))),
    ],
    ids=["any", "progress", "results"],
)
def test_a_file_that_could_not_be_read_back_is_not_saved(tmp_path, stored, sound, unreadable):
    home = Home(tmp_path)
    home.save(stored, sound)
    home.save(stored, unreadable)
    assert home.load(stored) == sound and names_in(tmp_path) == [stored.name]
    [error] = home.errors
    assert error.startswith(f"Not saved: {tmp_path / stored.name}: it could not be read back")
    assert "draft" not in error


@pytest.mark.parametrize("limit", ["SIZE_LIMIT", "UNPACKED_LIMIT", None])
def test_nor_is_such_a_replay(tmp_path, monkeypatch, limit):
    replay, _ = random_replay(10)
    if limit:
        monkeypatch.setattr(replay_file, limit, 100)
    else:
        replay = replay._replace(summary=replace(replay.summary, wins=(100, 0)))
    ReplayStore(home := Home(tmp_path)).add(replay)
    assert "could not be read back" in home.errors[0] and not names_in(tmp_path / "replays")


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_rename_that_is_refused_for_a_moment_is_tried_again(tmp_path, monkeypatch, pauses, write):
    hold_renames(monkeypatch, 3)
    write(tmp_path)
    assert names_in(tmp_path) == ["1"] and len(pauses) == 3


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_one_that_is_always_refused_leaves_nothing_behind(tmp_path, monkeypatch, pauses, write):
    hold_renames(monkeypatch, 10**6)
    with pytest.raises(PermissionError):
        write(tmp_path)
    assert names_in(tmp_path) == [] and sum(pauses) < 2


def test_keeping_a_replay_and_setting_a_file_aside_try_again_too(tmp_path, monkeypatch, pauses):
    store = ReplayStore(home := Home(tmp_path))
    store.add(random_replay(10)[0])
    hold_renames(monkeypatch, 3)
    assert not store.toggle_keeping(store.entries()[0]).is_recent
    (tmp_path / "note").write_text("too long")
    hold_renames(monkeypatch, 3)
    home.save(NOTE_FILE, "short")
    assert (tmp_path / "note.damaged-1").read_text() == "too long"


def test_a_game_that_saves_during_anothers_save_waits_its_turn(tmp_path, monkeypatch):
    other = threading.Thread(target=Home(tmp_path).save, args=(PROGRESS_FILE, frozenset({"use"})))
    paused, finished = threading.Event(), threading.Event()

    def pause(_):
        paused.set()
        finished.wait(30)

    def start_the_other_game(_):
        if threading.current_thread() is not other:
            other.start()
            paused.wait(30)

    sleep_by(monkeypatch, pause)
    monkeypatch.setattr(os, "fsync", start_the_other_game)
    Home(tmp_path).save(PROGRESS_FILE, frozenset({"move"}))
    finished.set()
    other.join()
    assert Home(tmp_path).load(PROGRESS_FILE) == {"move", "use"}


@pytest.mark.parametrize("age", [10, -1000], ids=["old", "the clock was put back"])
def test_the_lock_of_a_killed_game_is_cleared(tmp_path, pauses, age):
    (lock := tmp_path / ".note.lantern-draft").touch()
    os.utime(lock, (time.time() - age,) * 2)
    Home(tmp_path).save(NOTE_FILE, "new")
    assert names_in(tmp_path) == ["note"] and len(pauses) == 1


def test_a_new_folder_clears_the_draft_of_a_killed_one(tmp_path):
    (draft := tmp_path / ".0123.lantern-draft").mkdir()
    (draft / "sheet.png").touch()
    os.utime(draft, (time.time() - 120,) * 2)
    write_folder(tmp_path / "heron", {})
    assert names_in(tmp_path) == ["heron"]
