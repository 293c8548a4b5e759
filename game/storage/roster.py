"""The fighters that can be chosen, and what is wrong with the player's own."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.fight.data import FighterData
from game.storage import guides
from game.storage.assets import assets_dir
from game.storage.fighters import (
    FILE_NAME,
    fighter_folders,
    hidden_folders,
    load_fighter,
    names_in,
    players_entries,
    read_fighter,
)
from game.storage.files import MOST_FAULTS, Faults, Mistakes, exists, list_folder
from game.storage.puppets import load_puppet, picture_faults, unused_entries
from input_core.files.reading import BadFile

_NAME_TAKEN = "another fighter has this name; rename the folder"
_FILE_NAMES = (FILE_NAME, "puppet.toml", "pieces.toml", guides.FILE_NAME)


class Roster(NamedTuple):
    fighters: list[FighterData]
    faults: list[str]  # messages for the player


def load_roster() -> Roster:
    """Load every fighter. One that cannot be used is left out; a harmless mistake is only noted."""
    fighters, faults = [], [*_misplaced()]
    for name, folder in fighter_folders().items():
        try:
            faults += _misnamed(folder)
            load_puppet(folder)
            fighters.append(fighter := load_fighter(name, folder))
            if not folder.is_relative_to(assets_dir()):
                unused = unused_entries(folder, fighter.moves, fighter.stances)
                faults += islice(unused, MOST_FAULTS)
        except BadFile as error:
            more = isinstance(error, Mistakes) and len(error.messages) > 1
            hint = f". For the other mistakes, run: lantern-duel check-fighter {name}"
            faults.append(f"{error}{hint if more else ''}")
    return Roster(fighters, faults)


def every_mistake(folder: Path) -> list[str]:
    """All that is wrong in a fighter's folder: its rules, puppet, pictures and guide."""
    faults = Faults()
    with suppress(Mistakes):  # there are more than can be listed
        _find_mistakes(folder, faults)
    return faults


def _find_mistakes(folder: Path, faults: Faults) -> None:
    moves = None
    if folder in hidden_folders():
        faults.append(f"{folder}: {_NAME_TAKEN}")
    with faults.noted():
        faults += _misnamed(folder)
    with faults.noted():
        read_fighter(folder / FILE_NAME)
    with faults.noted():
        load_puppet(folder)
    with faults.noted():
        picture_faults(folder).raise_any()
    with suppress(BadFile):  # a file that cannot be read is listed already
        moves, stances = names_in(folder / FILE_NAME)
        faults.add(unused_entries(folder, moves, stances))
    with faults.noted():
        if exists(folder / guides.FILE_NAME):
            guides.read_guide_file(folder / guides.FILE_NAME, moves)


def _misplaced() -> Iterator[str]:
    for folder in hidden_folders():
        yield f"{folder}: {_NAME_TAKEN}"
    try:
        for path in players_entries():
            if ".toml" in path.name.lower():
                yield f"{path}: not read; a fighter needs a folder, as in fighters/NAME/{FILE_NAME}"
    except BadFile as error:
        yield str(error)


def _misnamed(folder: Path) -> Iterator[str]:
    """A message for each file with nearly the right name, such as Notepad's `puppet.toml.txt`."""
    for path in list_folder(folder):
        for name in _FILE_NAMES:
            alike = name, f"{name}.txt", f"{name}.toml", name.replace(".toml", ".txt")
            if path.name.lower() in alike and not exists(folder / name):
                yield f"{path}: not read; rename it to {name}"
