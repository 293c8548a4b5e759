"""A disk that is full, read-only or forbidden. Permissions would not do: they do not stop root."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def refusing(code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    def read_only(path, mode="r", *arguments, **named):
        return real_open(path, mode, *arguments, **named) if "r" in mode else refuse()

    real_open = Path.open
    with pytest.MonkeyPatch.context() as patch:
        if code == errno.ENOSPC:
            patch.setattr(os, "fsync", refuse)
        else:
            patch.setattr(Path, "open", read_only)
        yield


@contextmanager
def forbidding(place):
    """As after `chmod 000`: it cannot be opened or listed, and nothing in it can be reached."""

    def guarded(real, itself):
        def call(path, *arguments, **named):
            if isinstance(path, str | Path):
                tried = Path(path)
                if place in tried.parents or (itself and tried == place):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return real(path, *arguments, **named)

        return call

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "stat", guarded(os.stat, itself=False))
        for owner, name in ((Path, "open"), (os, "listdir"), (os, "scandir")):
            patch.setattr(owner, name, guarded(getattr(owner, name), itself=True))
        yield
