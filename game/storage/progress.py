"""`progress.toml`: the lessons and trials that the player has finished."""

from pathlib import Path

from game.storage.files import PartlyRead, exists
from game.storage.home import StoredFile
from game.storage.tables import in_small_letters, read_table, unknown_fields
from input_core.files.reading import BadFile, read_text

FORMAT_VERSION = 1
SIZE_LIMIT = 1_000_000  # bytes; enough for every trial of 900 fighters

Progress = frozenset[str]  # the lessons' names; one that this release lacks is kept all the same


def read_progress(path: Path) -> Progress:
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path)
    finished = table.get("finished", [])
    advice = f"{path}: field 'finished': must be a list of names, such as [\"move\"]"
    if not isinstance(finished, list):
        raise BadFile(advice)
    mistakes = [*unknown_fields(table, ["finished"], str(path))]
    names = [name for name in finished if isinstance(name, str)]
    if names != finished:
        mistakes.append(advice)
    if mistakes:
        raise PartlyRead(frozenset(names), *mistakes)
    return frozenset(names)


def _encode(_before: Progress, progress: Progress, path: Path) -> bytes:
    """Adds to the file that is there: a second copy of the game may have written it meanwhile."""
    from game.storage.toml_editing import extended  # slow to load, and most launches need none

    text = read_text(path, SIZE_LIMIT) if exists(path) else f"version = {FORMAT_VERSION}\n"
    saved, _ = PROGRESS_FILE.salvage(path)
    return extended(text, "finished", sorted(progress - saved)).encode()


PROGRESS_FILE: StoredFile[Progress] = StoredFile("progress.toml", frozenset, read_progress, _encode)
