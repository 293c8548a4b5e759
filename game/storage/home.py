"""The player's own folder. An error in a file there is reported, and never stops play."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Generic, NamedTuple, TypeVar

import platformdirs

from game.storage.files import PartlyRead, exists
from game.storage.replay import Replay
from input_core.files.reading import BadFile, NewerFile, UnreadableFile
from input_core.files.writing import rename, taking_turns, write_atomically

_Data = TypeVar("_Data")


def home_dir() -> Path:
    """The folder of the player's settings, progress, replays, bug reports and fighters."""
    moved = os.environ.get("LANTERN_DUEL_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("lantern-duel", appauthor=False)


class StoredFile(NamedTuple, Generic[_Data]):
    """A file that the game both reads and rewrites."""

    name: str
    default: Callable[[], _Data]
    read: Callable[[Path], _Data]  # raises BadFile, or PartlyRead if most of it can be used
    # Takes the data before and after a change, and the file's path. The file is usable or absent.
    encode: Callable[[_Data, _Data, Path], bytes]  # raises BadFile

    def salvage(self, path: Path) -> tuple[_Data, tuple[str, ...]]:
        """All that can be read, and a message for each entry that cannot. Raises BadFile."""
        try:
            return self.read(path) if exists(path) else self.default(), ()
        except PartlyRead as error:
            return error.data, error.messages


class Home:
    """Loads and saves the player's files. With no folder, as for a script, it only remembers."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.errors: list[str] = []  # for the player; whoever shows them empties the list
        self._saved: dict[str, Any] = {}  # each file's data, as the game last loaded or saved it
        self._remembered: dict[StoredFile[Any], Any] = {}  # with no folder
        self.replays: list[Replay] = []  # likewise

    def load(self, stored: StoredFile[_Data]) -> _Data:
        """The file's data, or the defaults. A damaged file is left for its owner to mend."""
        data: _Data = self._remembered.get(stored, stored.default())
        try:
            if self.folder:
                data, mistakes = stored.salvage(self.folder / stored.name)
                self.errors += (f"{each}. The rest of the file is in use." for each in mistakes)
        except BadFile as error:
            self.errors.append(f"{error}. The file is kept, and the defaults are in use.")
        self._saved[stored.name] = data
        return data

    def save(self, stored: StoredFile[_Data], data: _Data) -> None:
        """Saves what has changed since the last load or save. If it fails, the next tries again.

        The new file is read back before it replaces the old, so the game can always open it.
        """
        if self.folder is None:
            self._remembered[stored] = data
            return
        path, before = self.folder / stored.name, self._saved.get(stored.name, stored.default())
        try:
            with taking_turns(path):
                self._set_aside_if_damaged(stored, path)
                _, mistakes = stored.salvage(path)
                new = stored.encode(before, data, path)
                write_atomically(path, new, check=partial(_read_back, stored, len(mistakes)))
        except BadFile as error:
            self.errors.append(f"Not saved: {error}.")
        except OSError as error:
            self.errors.append(f"Not saved: {path}: {error.strerror}.")
        else:
            self._saved[stored.name] = data

    def reopen(self) -> None:
        """Put what is remembered through real files, so that it keeps only what they would."""
        with TemporaryDirectory() as folder:
            on_disk = Home(Path(folder))
            for stored, data in self._remembered.items():
                on_disk.save(stored, data)
                self._remembered[stored] = on_disk.load(stored)
        self.errors += on_disk.errors

    def _set_aside_if_damaged(self, stored: StoredFile[_Data], path: Path) -> None:
        try:
            stored.salvage(path)
        except (NewerFile, UnreadableFile):
            raise
        except BadFile:
            file = path.resolve()  # a link stays, and leads to the new file
            names = (file.with_stem(f"{file.stem}.damaged-{number}") for number in count(1))
            aside = rename(file, next(name for name in names if not name.exists()))
            self.errors.append(f"The damaged {path.name} is kept as {aside.name}.")


def _read_back(stored: StoredFile[_Data], old_mistakes: int, draft: Path) -> None:
    """Raises BadFile unless a draft can be read. The player's own mistakes may stay in it."""
    _, mistakes = stored.salvage(draft)
    if len(mistakes) > old_mistakes:
        raise BadFile(mistakes[-1])
