"""Finds and loads fighters: the game's own, and any in the player's folder."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.fight.checks import mistakes_in, mistakes_in_moves
from game.fight.commands import with_time_for_sequences
from game.fight.data import MOST_MOVES, NAME_PATTERN, FighterData, Move, Stance
from game.fight.defence import with_defence
from game.storage.assets import assets_dir
from game.storage.files import Faults, list_folder
from game.storage.home import home_dir
from game.storage.tables import NAME_RULE, convert, convert_each, in_small_letters, read_table
from input_core.files.reading import BadFile, reading
from input_core.wording import nearest

FORMAT_VERSION = 3  # earlier versions lack some fields, and are read in the same way
SIZE_LIMIT = 200_000  # bytes; Crane's file is about 5,000
FILE_NAME = "fighter.toml"
_FIRST_CAST = ("crane", "ox", "tiger")  # a player's fighter has never been able to take these names
_SECOND_NAME = "built_in_"
GIANT = _SECOND_NAME + "giant"  # the tale's last rival, who is in no list of fighters
_AS_TYPED = ("title", "style", "command")


def players_entries() -> list[Path]:
    """All that is in the player's `fighters/`, except what is ignored. Raises BadFile."""
    return _entries(home_dir())


def _entries(root: Path) -> list[Path]:
    return [path for path in list_folder(root / "fighters") if not path.name.startswith((".", "_"))]


def _every_folder() -> list[Path]:
    """The fighters of release 1.0.0, then the player's own, then the game's later ones."""
    built_in, own = _built_in_folders(), []
    with suppress(BadFile):  # the roster reports it
        own = list(filter(_may_be_a_folder, players_entries()))
    first = [folder for folder in built_in if folder.name in _FIRST_CAST]
    return [*first, *own, *(folder for folder in built_in if folder not in first)]


@cache
def _built_in_folders() -> tuple[Path, ...]:
    return tuple(filter(Path.is_dir, _entries(assets_dir())))


def _may_be_a_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return True  # loading it will say what is wrong


def fighter_folders() -> dict[str, Path]:
    """Each fighter's folder, by name. Of two with one name, the earlier keeps it.

    A player may have used a name before the game did. The game's fighter then takes another.
    """
    folders: dict[str, Path] = {}
    for folder in _every_folder():
        name = folder.name.lower()
        while name in folders and folder in _built_in_folders():
            name = _SECOND_NAME + name
        folders.setdefault(name, folder)
    return folders


def hidden_folders() -> list[Path]:
    """The folders whose name another fighter already has."""
    in_use = set(fighter_folders().values())
    return [folder for folder in _every_folder() if folder not in in_use]


def fighter_names() -> list[str]:
    """Every fighter's name. No file is read, so loading one may still fail."""
    return list(fighter_folders())


def built_in_name(name: str) -> str:
    """The name that loads one of the game's own fighters, even if a player's has its usual one."""
    folder = assets_dir() / "fighters" / name
    return next((key for key, each in fighter_folders().items() if each == folder), name)


def fighter_folder(name: str) -> Path:
    if name == GIANT:
        return assets_dir() / "tale" / "giant"
    folders = fighter_folders()
    if name.lower() not in folders:
        raise BadFile(f"no fighter is called '{name}'{nearest(name, folders)}")
    return folders[name.lower()]


def files_stamp(name: str) -> object:
    """A value that changes whenever a file in this fighter's folder does."""
    if name in (*_FIRST_CAST, GIANT):
        return None
    try:
        if (folder := fighter_folder(name)) in _built_in_folders():
            return None
        with reading(name):
            files = {path: path.stat() for path in list_folder(folder) if path.exists()}
    except BadFile as error:
        return str(error)
    return {path: (file.st_mtime_ns, file.st_size, file.st_mode) for path, file in files.items()}


def load_fighter(name: str, folder: Path | None = None) -> FighterData:
    """A caller that knows the fighter's `folder` saves a search of them all."""
    path = (folder or fighter_folder(name)) / FILE_NAME
    if not path.is_relative_to(assets_dir()):
        return read_fighter(path)
    fighter = _read_own(path)
    return fighter if fighter.name == name.lower() else replace(fighter, name=name.lower())


def read_fighter(path: Path) -> FighterData:
    """Loads a fighter file from anywhere. The fighter is named after its folder."""
    table = _read_table(path)
    folder = path.absolute().parent.name
    if not re.match(NAME_PATTERN, folder.lower()):
        raise BadFile(f"{path}: rename the folder '{folder}': {NAME_RULE}")
    faults, typed_moves = Faults(), table.get("moves")
    if isinstance(typed_moves, dict) and len(typed_moves) > MOST_MOVES:
        raise BadFile(f"{path}: field 'moves': a fighter may have up to {MOST_MOVES} moves")
    moves = convert_each(table, "move", Move, path, faults)
    convert_each(table, "stance", Stance, path, faults)
    with faults.noted():
        fighter = convert(table, FighterData, folder.lower(), str(path))
    if not faults:
        faults.add(f"{path}: {each}" for each in mistakes_in(fighter))
    elif isinstance(typed_moves, dict):
        faults.add(f"{path}: {each}" for each in mistakes_in_moves(moves, typed_moves))
    faults.raise_any()
    return with_defence(with_time_for_sequences(fighter))


def names_in(path: Path) -> tuple[list[str], list[str]]:
    """The names of a fighter file's moves and of its stances, even if their fields are wrong."""
    table = _read_table(path)
    moves, stances = table.get("moves"), table.get("stances")
    if not isinstance(moves, dict):
        raise BadFile(f"{path}: field 'moves': expected tables like [moves.NAME]")
    return [*moves], [*stances] if isinstance(stances, dict) else []


def _read_table(path: Path) -> dict[str, Any]:
    table = read_table(path, SIZE_LIMIT, FORMAT_VERSION)
    return dict(in_small_letters(table, path, _AS_TYPED))


_read_own = lru_cache(read_fighter)  # a player's files are read afresh: they may be editing them
