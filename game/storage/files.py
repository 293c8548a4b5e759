"""Reading files and folders. Whatever goes wrong, the error is a `BadFile` that says why."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

MOST_FAULTS = 100  # that are listed; a hint for each of thousands would take minutes


class BadFile(ValueError):
    """A file that cannot be used. The message names the file, the place and the cause."""


class NewerFile(BadFile):
    """A file from a later release. It is not damaged, so it must be left as it is."""


class UnreadableFile(BadFile):
    """A file that the system refuses to read. It may be whole, so it must be left as it is."""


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


@contextmanager
def reading(name: Path | str) -> Iterator[None]:
    """Turns the system's errors into `UnreadableFile`."""
    try:
        yield
    except OSError as error:
        raise UnreadableFile(f"{name}: {error.strerror}") from error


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


def read_bytes(path: Path, limit: int) -> bytes:
    with reading(path), path.open("rb") as file:
        return read_stream(file, str(path), limit)


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    with reading(name):
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise BadFile(f"{name}: larger than the limit of {limit:,} bytes")
    return data


def read_text(path: Path, limit: int) -> str:
    return as_text(read_bytes(path, limit), str(path))


def as_text(data: bytes, name: str) -> str:
    """Decodes UTF-8. Every kind of line end becomes a line feed."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{name}:{line}: not UTF-8 text; save the file as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")
