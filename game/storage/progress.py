"""`progress.toml`: the lessons that the player has finished."""

from pathlib import Path

from game.storage.files import BadFile, exists, nearest
from game.storage.home import StoredFile
from game.storage.tables import in_small_letters, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 20_000  # bytes

Progress = frozenset[str]  # the lessons' names; one that this release lacks is kept all the same


def read_progress(path: Path) -> Progress:
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path)
    finished = table.pop("finished", [])
    for field in table:
        raise BadFile(f"{path}: field '{field}': no such field{nearest(field, ['finished'])}")
    if not isinstance(finished, list) or not all(isinstance(name, str) for name in finished):
        raise BadFile(f"{path}: field 'finished': must be a list of names, such as [\"move\"]")
    return frozenset(finished)


def _encode(_before: Progress, progress: Progress, path: Path) -> bytes:
    """Adds to the file that is there: a second copy of the game may have written it meanwhile."""
    import tomlkit  # slow to load, and most launches finish no lesson

    saved = read_progress(path) if exists(path) else Progress()
    return tomlkit.dumps({"version": FORMAT_VERSION, "finished": sorted(progress | saved)}).encode()


PROGRESS_FILE: StoredFile[Progress] = StoredFile("progress.toml", frozenset, read_progress, _encode)
