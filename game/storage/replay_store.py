"""The player's folder of replays. Old matches make way for new ones; any other file stays."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.files import list_folder
from game.storage.home import Home
from game.storage.replay import Replay, Summary
from game.storage.replay_file import encode_replay, read_replay, read_summary
from input_core.files.reading import BadFile
from input_core.files.writing import rename, write_numbered

MOST_RECENT = 30

# Numbered, not dated, so that a clock put back cannot make the newest the first to go.
_OWN_NAME = re.compile(r"(match|kept)-([0-9]{5,12})\.replay")


class StoredReplay(NamedTuple):
    """One file in the folder of replays."""

    path: Path
    summary: Summary | None  # None if the file cannot be read
    error: str = ""
    remembered: Replay | None = None  # a script has no files

    @property
    def is_recent(self) -> bool:
        """Whether it will be deleted in time, to make way for newer matches."""
        return _is_recent(self.path)

    @property
    def named_by_the_game(self) -> bool:
        return _number(self.path) is not None


class ReplayStore:
    """Lists, adds and renames replays. Errors go to `Home.errors`, and never stop play."""

    def __init__(self, home: Home) -> None:
        self._home = home

    def entries(self) -> list[StoredReplay]:
        """Every replay, the latest first, and then the files that cannot be read."""
        if remembered := self._home.replays[::-1]:
            return [StoredReplay(Path("This match"), e.summary, remembered=e) for e in remembered]
        readable, unreadable = [], []
        for path in reversed(self._paths()):
            try:
                readable.append((read_summary(path), path))
            except BadFile as error:
                unreadable.append(StoredReplay(path, None, str(error)))
        readable.sort(key=lambda each: each[0].played, reverse=True)
        return [StoredReplay(path, summary) for summary, path in readable] + unreadable

    def add(self, replay: Replay) -> None:
        if self._home.folder is None:
            self._home.replays = [*self._home.replays, replay][-MOST_RECENT:]
            return
        folder = self._home.folder / "replays"
        number = max(filter(None, map(_number, self._paths())), default=0) + 1
        name = "match-{:05}.replay".format
        try:
            write_numbered(folder, name, encode_replay(replay), number, check=read_replay)
        except OSError as error:
            self._home.errors.append(f"The replay was not saved: {folder}: {error.strerror}.")
        else:
            self._drop_the_oldest()

    def toggle_keeping(self, entry: StoredReplay) -> StoredReplay:
        """Keep a recent match for good, or let a kept one be a recent match again."""
        kind = "kept" if entry.is_recent else "match"
        path = entry.path.with_name(f"{kind}-{entry.path.name.partition('-')[2]}")
        try:
            if not path.exists():
                return entry._replace(path=rename(entry.path, path))
            cause = f"there is a {path.name} already"
        except OSError as error:
            cause = str(error.strerror)
        self._home.errors.append(f"{entry.path.name} was not renamed: {cause}.")
        return entry

    def _paths(self) -> list[Path]:
        try:
            paths = list_folder(self._home.folder / "replays") if self._home.folder else []
        except BadFile as error:
            self._home.errors.append(f"The replays cannot be listed: {error}.")
            return []
        return [path for path in paths if path.suffix.lower() == ".replay"]

    def _drop_the_oldest(self) -> None:
        recent = sorted(filter(_is_recent, self._paths()), key=lambda path: _number(path) or 0)
        for path in recent[:-MOST_RECENT]:
            with suppress(BadFile, OSError):
                read_summary(path)  # one that is damaged, or from a newer game, is left alone
                path.unlink()


def _number(path: Path) -> int | None:
    named = _OWN_NAME.fullmatch(path.name)
    return int(named[2]) if named else None


def _is_recent(path: Path) -> bool:
    return path.name.startswith("match") and _number(path) is not None
