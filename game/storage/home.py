"""The player's own folder. Trouble with a file there is reported, and never stops play."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from game.storage.files import BadFile, NewerFile, UnreadableFile, exists
from game.storage.writing import write_atomically

_Data = TypeVar("_Data")


class Kept(NamedTuple, Generic[_Data]):
    """A file that the game both reads and rewrites."""

    name: str
    default: Callable[[], _Data]
    read: Callable[[Path], _Data]  # raises BadFile
    # Takes the data before and after a change, and the path of a sound file or of none.
    encode: Callable[[_Data, _Data, Path], bytes]  # raises BadFile


class Home:
    """With no folder, as for a script, nothing is read and nothing is written."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.troubles: list[str] = []  # for the player; whoever shows them empties the list
        self._saved: dict[str, Any] = {}  # each file's data, as the game last loaded or saved it

    def load(self, kept: Kept[_Data]) -> _Data:
        """A damaged file stays where it is, so that its owner can mend it."""
        data = kept.default()
        try:
            if self.folder and exists(self.folder / kept.name):
                data = kept.read(self.folder / kept.name)
        except BadFile as error:
            self.troubles.append(f"{error}. The file is kept, and the defaults are in use.")
        self._saved[kept.name] = data
        return data

    def save(self, kept: Kept[_Data], data: _Data) -> None:
        """Saves what has changed since the last load or save. If it fails, the next tries again."""
        if self.folder is None:
            return
        path, before = self.folder / kept.name, self._saved.get(kept.name, kept.default())
        try:
            if exists(path):
                self._set_aside_if_damaged(kept, path)
            write_atomically(path, kept.encode(before, data, path))
        except BadFile as error:
            self.troubles.append(f"Not saved: {error}.")
        except OSError as error:
            self.troubles.append(f"Not saved: {path}: {error.strerror}.")
        else:
            self._saved[kept.name] = data

    def _set_aside_if_damaged(self, kept: Kept[_Data], path: Path) -> None:
        try:
            kept.read(path)
        except (NewerFile, UnreadableFile):
            raise
        except BadFile:
            file = path.resolve()  # a link stays, and leads to the new file
            names = (file.with_stem(f"{file.stem}.damaged-{number}") for number in count(1))
            aside = file.rename(next(name for name in names if not name.exists()))
            self.troubles.append(f"The damaged {path.name} is kept as {aside.name}.")
