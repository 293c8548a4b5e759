"""Reading files and folders. Whatever goes wrong, the error is a `BadFile` that says why."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from input_core.files.reading import BadFile, reading

MOST_FAULTS = 100  # that are listed; a hint for each of thousands would take minutes


class Mistakes(BadFile):
    """One mistake or more. Its message is the first, and `messages` holds them all."""

    def __init__(self, *messages: str) -> None:
        super().__init__(*messages)
        self.messages = messages

    def __str__(self) -> str:
        return self.messages[0]


class PartlyRead(Mistakes):
    """Mistakes that cost only their own entries. `data` is what the rest of the file holds."""

    def __init__(self, data: Any, *messages: str) -> None:
        super().__init__(*messages)
        self.data = data


class Faults(list[str]):
    """Messages about a file, gathered so that one mistake does not hide the next."""

    def add(self, messages: Iterable[str]) -> None:
        """Adds those that are new. Past `MOST_FAULTS`, it ends the search by raising them."""
        for message in messages:
            if len(self) >= MOST_FAULTS:
                self.raise_any()
            if message not in self:
                self.append(message)

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A `BadFile` ends the block and is added to the list."""
        try:
            yield
        except BadFile as error:
            self.add(error.messages if isinstance(error, Mistakes) else [str(error)])

    def raise_any(self) -> None:
        if self:
            raise Mistakes(*self)


def exists(path: Path) -> bool:
    """Whether the path exists. Raises UnreadableFile if the system refuses to say."""
    with reading(path), suppress(FileNotFoundError, NotADirectoryError):
        path.stat()
        return True
    return False


def list_folder(folder: Path) -> list[Path]:
    """A folder's entries, sorted. A folder that is not there has none."""
    with reading(folder), suppress(FileNotFoundError, NotADirectoryError):
        return sorted(folder.iterdir())
    return []
