"""Saving through links and pipes, beside another game, and after a kill."""

import os
import stat
import sys
import time
from pathlib import Path

from input_core.files.writing import write_atomically, write_numbered


def test_a_file_that_appears_during_a_save_is_not_overwritten(tmp_path, monkeypatch):
    def another_game_saves(_):
        monkeypatch.undo()
        write_numbered(tmp_path, str, b"theirs")

    monkeypatch.setattr(os, "fsync", another_game_saves)
    assert write_numbered(tmp_path, str, b"ours") == tmp_path / "2"
    assert [path.read_bytes() for path in sorted(tmp_path.iterdir())] == [b"theirs", b"ours"]


def test_a_later_save_clears_an_abandoned_draft_and_nothing_else(tmp_path, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(Path, "replace", lambda *_: None)
        killed.setattr(Path, "unlink", lambda *_, **__: None)
        write_atomically(tmp_path / "first", b"lost")
    [draft] = tmp_path.iterdir()
    (tmp_path / ".mine.1").touch()
    write_atomically(tmp_path / "second", b"")
    assert draft.exists(), "another game may still be writing it"
    for path in tmp_path.iterdir():
        os.utime(path, (time.time() - 120,) * 2)
    write_atomically(tmp_path / "second", b"")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".mine.1", "second"]


if sys.platform != "win32":  # it has no such pipes or permissions, and a link needs a privilege

    def test_a_link_is_written_through_and_its_target_keeps_its_permissions(tmp_path):
        (target := tmp_path / "target").touch(0o600)
        (link := tmp_path / "link").symlink_to(target)
        write_atomically(link, b"new")
        assert link.is_symlink()
        assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == (b"new", 0o600)

    def test_a_pipe_is_written_through(tmp_path):
        os.mkfifo(pipe := tmp_path / "pipe")
        with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            write_atomically(pipe, b"script")
            assert reader.read() == b"script"
