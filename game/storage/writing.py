"""Writing files so that nothing is lost: the data goes to a draft, which is then renamed."""

import errno
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_DRAFT_SUFFIX = ".lantern-draft"
_ABANDONED_SECONDS = 60  # a younger draft may belong to another game that is saving now


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all of the old data or all of the new, whenever the process dies.

    Like a plain write, it follows a link, keeps the file's permissions and obeys them.
    """
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not stat.S_ISREG(mode):
        path.write_bytes(data)  # a pipe or a device has no old data to protect
        return
    if mode is not None and not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only")
    target = path.resolve()
    with _draft(target.parent, data) as draft:
        if mode is not None:
            with suppress(OSError):  # some file systems have no permissions
                draft.chmod(stat.S_IMODE(mode))
        draft.replace(target)


def write_numbered(folder: Path, name: Callable[[int], str], data: bytes, first: int = 1) -> Path:
    """Writes a new file with the first free number, even if another game is doing the same."""
    with _draft(folder, data) as draft:
        paths = (folder / name(number) for number in count(first))
        return draft.replace(next(filter(_claim, paths)))


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Makes a new folder with all of these files in it, or leaves nothing behind."""
    draft = folder.with_name(f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}")
    draft.mkdir(parents=True)
    try:
        for name, data in files.items():
            write_atomically(draft / name, data)
        draft.rename(folder)  # it fails rather than replace a file, or a folder that holds any
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _claim(path: Path) -> bool:
    """Creates the file if it is not there. Only one process can succeed."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


@contextmanager
def _draft(folder: Path, data: bytes) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_drafts(folder)
    # Not `tempfile`: on Windows, it tries name after name in a folder that it may not write to.
    draft = folder / f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _clear_abandoned_drafts(folder: Path) -> None:
    """A game that is killed in the middle of a save leaves its draft behind."""
    for draft in folder.glob(f".*{_DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
