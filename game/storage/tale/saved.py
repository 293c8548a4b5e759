"""`saved-tale.toml`: the player's place in a tale that has not ended."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from game.fight.setup import Meter
from game.storage.files import PartlyRead, exists
from game.storage.home import StoredFile
from game.storage.tables import convert, in_small_letters, read_table, unknown_fields
from input_core.files.reading import read_text

FORMAT_VERSION = 1
SIZE_LIMIT = 20_000  # bytes

_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class SavedTale(Struct, frozen=True, kw_only=True):
    """A tale as it stands at the start of a chapter."""

    fighter: str
    level: str
    chapter: Annotated[int, Meta(ge=1)]
    continues: _Count = 0
    eased: bool = False
    ticks_fought: _Count = 0
    meter: Meter = 0


def read_saved_tale(path: Path) -> SavedTale | None:
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path)
    tale, mistakes = None, [*unknown_fields(table, ["tale"], str(path))]
    if "tale" in table:
        tale = convert(table["tale"], SavedTale, None, f"{path}: [tale]")
        mistakes += unknown_fields(table["tale"], SavedTale.__struct_fields__, f"{path}: [tale]")
    if mistakes:
        raise PartlyRead(tale, *mistakes)
    return tale


def _encode(_before: SavedTale | None, tale: SavedTale | None, path: Path) -> bytes:
    """Edits the file that is there, so that what a later release put in it stays."""
    import tomlkit  # slow to load, and most launches play no tale

    text = read_text(path, SIZE_LIMIT) if exists(path) else f"version = {FORMAT_VERSION}\n"
    document = in_small_letters(tomlkit.parse(text).unwrap(), path)
    stored = document.pop("tale", {})
    if tale:
        document["tale"] = stored | to_builtins(tale)
    return tomlkit.dumps(document).encode()


SAVED_TALE_FILE: StoredFile[SavedTale | None] = StoredFile(
    "saved-tale.toml", lambda: None, read_saved_tale, _encode
)
