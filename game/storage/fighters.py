"""Finds and loads fighters: the game's own, and any in the player's folder."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game.fight.checks import BadFighter, check_fighter
from game.fight.data import NAME_PATTERN, FighterData, Move
from game.storage.assets import assets_dir
from game.storage.files import BadFile, list_folder, nearest, reading
from game.storage.home import home_dir
from game.storage.tables import NAME_RULE, convert, in_small_letters, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 200_000  # bytes; Crane's file is about 5,000
FILE_NAME = "fighter.toml"
_AS_TYPED = ("title", "style", "command")


def players_entries() -> list[Path]:
    """All that is in the player's `fighters/`, except what is ignored. Raises BadFile."""
    return _entries(home_dir())


def _entries(root: Path) -> list[Path]:
    return [path for path in list_folder(root / "fighters") if not path.name.startswith((".", "_"))]


def _every_folder() -> list[Path]:
    entries = _entries(assets_dir())
    with suppress(BadFile):  # the roster reports it
        entries += players_entries()
    return list(filter(_may_be_a_folder, entries))


def _may_be_a_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return True  # loading it will say what is wrong


def _folders() -> dict[str, Path]:
    """Each fighter's folder, by name. Built-in ones win, so a script means the same everywhere."""
    folders: dict[str, Path] = {}
    for folder in _every_folder():
        folders.setdefault(folder.name.lower(), folder)
    return folders


def hidden_folders() -> list[Path]:
    """The folders whose name another fighter already has."""
    in_use = set(_folders().values())
    return [folder for folder in _every_folder() if folder not in in_use]


def fighter_names() -> list[str]:
    """Every fighter's name. No file is read, so loading one may still fail."""
    return list(_folders())


def fighter_folder(name: str) -> Path:
    folders = _folders()
    if name.lower() not in folders:
        raise BadFile(f"no fighter is called '{name}'{nearest(name, folders)}")
    return folders[name.lower()]


def files_stamp(name: str) -> object:
    """A value that changes whenever a file in this fighter's folder does."""
    if name in _built_in_names():
        return None
    try:
        with reading(name):
            files = {
                path: path.stat() for path in list_folder(fighter_folder(name)) if path.exists()
            }
    except BadFile as error:
        return str(error)
    return {path: (file.st_mtime_ns, file.st_size, file.st_mode) for path, file in files.items()}


@cache
def _built_in_names() -> frozenset[str]:
    return frozenset(path.name for path in _entries(assets_dir()))


def load_fighter(name: str) -> FighterData:
    path = fighter_folder(name) / FILE_NAME
    return _read_own(path) if path.is_relative_to(assets_dir()) else read_fighter(path)


def read_fighter(path: Path) -> FighterData:
    """Loads a fighter file from anywhere. The fighter is named after its folder."""
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path, _AS_TYPED)
    folder = path.absolute().parent.name
    if not re.match(NAME_PATTERN, folder.lower()):
        raise BadFile(f"{path}: rename the folder '{folder}': {NAME_RULE}")
    if isinstance(moves := table.get("moves"), dict):
        table["moves"] = {
            name: convert(move, Move, name, f"{path}: move '{name}'")
            for name, move in moves.items()
        }
    fighter = convert(table, FighterData, folder.lower(), str(path))
    try:
        check_fighter(fighter)
    except BadFighter as error:
        raise BadFile(f"{path}: {error}") from error
    return fighter


_read_own = lru_cache(read_fighter)  # a player's files are read afresh: they may be editing them
