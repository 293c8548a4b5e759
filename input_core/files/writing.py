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
from typing import TypeVar

from input_core.files.reading import BadFile

_Result = TypeVar("_Result")
Check = Callable[[Path], object]  # reads a draft, and raises BadFile if it must not be kept

_DRAFT_SUFFIX = ".lantern-draft"
_ABANDONED_SECONDS = 60  # a younger draft may belong to another game that is saving now
_LOCK_SECONDS = 3  # no save takes this long, so an older lock is a killed game's
_TRIES, _PAUSE_SECONDS = 50, 0.02  # for a file that another program holds: a second in all


def write_atomically(path: Path, data: bytes, check: Check | None = None) -> None:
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
    with _draft(target.parent, data, check) as draft:
        if mode is not None:
            with suppress(OSError):  # some file systems have no permissions
                draft.chmod(stat.S_IMODE(mode))
        _patiently(lambda: draft.replace(target))


def write_numbered(
    folder: Path,
    name: Callable[[int], str],
    data: bytes,
    first: int = 1,
    check: Check | None = None,
) -> Path:
    """Writes a new file with the first free number, even if another game is doing the same."""
    with _draft(folder, data, check) as draft:
        path = next(filter(_claim, (folder / name(number) for number in count(first))))
        try:
            return _patiently(lambda: draft.replace(path))
        except OSError:
            _remove(path)
            raise


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Makes a new folder with all of these files in it, or leaves nothing behind."""
    draft = folder.with_name(f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}")
    draft.mkdir(parents=True)
    _clear_abandoned_drafts(folder.parent)
    try:
        for name, data in files.items():
            write_atomically(draft / name, data)
        rename(draft, folder)  # it fails rather than replace a file, or a folder that holds any
    finally:
        _remove(draft)


def rename(path: Path, new: Path) -> Path:
    return _patiently(lambda: path.rename(new))


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """A lock on a file, so that no other game saves between this one's reading and its writing."""
    lock = path.with_name(f".{path.name}{_DRAFT_SUFFIX}")
    with suppress(OSError):  # the save will fail too, and say why
        path.parent.mkdir(parents=True, exist_ok=True)
        while not _claim(lock):
            time.sleep(_PAUSE_SECONDS)
            with suppress(FileNotFoundError):
                if abs(time.time() - lock.stat().st_mtime) > _LOCK_SECONDS:
                    lock.unlink()
    try:
        yield
    finally:
        _remove(lock)


def _patiently(act: Callable[[], _Result]) -> _Result:
    """Tries again after a refusal: Windows cannot rename a file that a virus scanner has open."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            return act()
        time.sleep(_PAUSE_SECONDS)
    return act()


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.exists():
            _patiently(lambda: _delete(path))


def _delete(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


def _claim(path: Path) -> bool:
    """Creates the file if it is not there. Only one process can succeed."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


@contextmanager
def _draft(folder: Path, data: bytes, check: Check | None) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_drafts(folder)
    # Not `tempfile`: on Windows, it tries name after name in a folder that it may not write to.
    draft = folder / f".{os.urandom(8).hex()}{_DRAFT_SUFFIX}"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        try:
            if check:
                check(draft)
        except BadFile as error:
            cause = str(error).removeprefix(f"{draft}: ")
            raise OSError(errno.EINVAL, f"it could not be read back: {cause}") from error
        yield draft
    finally:
        _remove(draft)


def _clear_abandoned_drafts(folder: Path) -> None:
    """A game that is killed in the middle of a save leaves its draft behind."""
    for draft in folder.glob(f".*{_DRAFT_SUFFIX}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                _delete(draft)
