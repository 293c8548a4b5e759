import errno
import os
import tomllib

import pytest

from game.storage.home import Home
from game.storage.progress import PROGRESS_FILE, SIZE_LIMIT


@pytest.fixture
def file(tmp_path):
    return tmp_path / "progress.toml"


@pytest.fixture
def folder(tmp_path):
    return Home(tmp_path)


def test_saving_adds_to_what_is_there_even_lessons_that_this_release_lacks(folder, file):
    file.write_text('version = 1\nfinished = ["parry", "move"]\n')
    folder.save(PROGRESS_FILE, frozenset({"use"}))
    assert folder.load(PROGRESS_FILE) == {"move", "parry", "use"}
    assert folder.errors == []


def test_a_file_saved_by_another_editor_reads_the_same(folder, file):
    file.write_bytes(b"\xef\xbb\xbf# mine\r\nversion=1\r\nfinished=['Move ',\r\n 'use',]")
    assert folder.load(PROGRESS_FILE) == {"move", "use"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "field 'version'"),
        (b'version = 1\nfinished = ["mo', "not valid TOML"),
        (b'version = 1\nfinished = "move"', "must be a list of names"),
        (b"\xff\xfe", "not UTF-8"),
        pytest.param(b"#" * (SIZE_LIMIT + 1), "larger than the limit", id="too large"),
    ],
)
def test_a_damaged_file_is_reported_and_kept_aside(folder, file, content, cause):
    file.write_bytes(content)
    assert folder.load(PROGRESS_FILE) == set()
    assert cause in folder.errors[0]
    folder.save(PROGRESS_FILE, frozenset({"move"}))
    assert file.with_stem("progress.damaged-1").read_bytes() == content
    assert folder.load(PROGRESS_FILE) == {"move"}


def test_a_newer_file_is_never_overwritten(folder, file):
    file.write_text("version = 2\nstars = 3\n")
    assert folder.load(PROGRESS_FILE) == set()
    folder.save(PROGRESS_FILE, frozenset({"move"}))
    assert file.read_text() == "version = 2\nstars = 3\n"
    assert "needs a newer game" in folder.errors[-1]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_save_that_fails_half_way_loses_nothing(folder, file, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    folder.save(PROGRESS_FILE, frozenset({"move"}))
    monkeypatch.setattr(os, "fsync", fail)
    folder.save(PROGRESS_FILE, frozenset({"use"}))
    assert folder.load(PROGRESS_FILE) == {"move"}
    assert list(file.parent.iterdir()) == [file]
    assert os.strerror(code) in folder.errors[0]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('finished = [\n    1,\n    "use", # at last\n', "must be a list of names"),
        ('finishd = ["block"]\nFinished = [\n    "use",\n', "the nearest is 'finished'"),
        ('stars.use = 3\nfinished = [\n    "use",\n', "field 'stars': no such field"),
    ],
)
def test_a_mistake_or_a_later_name_is_reported_and_stays_in_the_file(folder, file, lines, cause):
    file.write_text(f"version = 1\n{lines}]\n")
    assert folder.load(PROGRESS_FILE) == {"use"}
    folder.save(PROGRESS_FILE, frozenset({"move"}))
    assert file.read_text() == f'version = 1\n{lines}    "move",\n]\n'
    [error] = folder.errors
    assert cause in error and list(file.parent.iterdir()) == [file]


def test_a_first_name_does_not_fall_into_a_later_releases_table(folder, file):
    file.write_text("version = 1\n[stars]\nuse = 3")
    folder.save(PROGRESS_FILE, frozenset({"move"}))
    assert tomllib.loads(file.read_text()) == {
        "version": 1,
        "finished": ["move"],
        "stars": {"use": 3},
    }
