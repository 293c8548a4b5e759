"""`saved-tale.toml`: the player's place in a tale that has not ended."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, to_builtins

from game.fight.data import Data
from game.fight.setup import Meter
from game.storage.home import StoredFile
from game.storage.tables import convert, in_small_letters, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 20_000  # bytes

_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class SavedTale(Data, frozen=True, kw_only=True):
    """A tale as it stands at the start of a chapter."""

    fighter: str
    level: str
    chapter: Annotated[int, Meta(ge=1)]
    continues: _Count = 0
    eased: bool = False
    ticks_fought: _Count = 0
    meter: Meter = 0


class _File(Data, frozen=True, kw_only=True):
    name: str
    tale: SavedTale | None = None


def read_saved_tale(path: Path) -> SavedTale | None:
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path)
    return convert(table, _File, path.stem, str(path)).tale


def _encode(_before: SavedTale | None, tale: SavedTale | None, _path: Path) -> bytes:
    import tomlkit  # slow to load, and most launches play no tale

    table = {"tale": to_builtins(tale)} if tale else {}
    return tomlkit.dumps({"version": FORMAT_VERSION, **table}).encode()


SAVED_TALE_FILE: StoredFile[SavedTale | None] = StoredFile(
    "saved-tale.toml", lambda: None, read_saved_tale, _encode
)
