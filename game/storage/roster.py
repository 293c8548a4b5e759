"""The fighters that can be chosen, and what is wrong with the player's own."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.fight.data import FighterData
from game.storage.assets import assets_dir
from game.storage.fighters import (
    FILE_NAME,
    fighter_folder,
    fighter_names,
    hidden_folders,
    load_fighter,
    players_entries,
)
from game.storage.files import BadFile, exists, list_folder
from game.storage.puppets import load_puppet, unused_entries

_FILE_NAMES = (FILE_NAME, "puppet.toml", "pieces.toml")


class Roster(NamedTuple):
    fighters: list[FighterData]
    faults: list[str]  # messages for the player


def load_roster() -> Roster:
    """Load every fighter. One that cannot be used is left out; a harmless mistake is only noted."""
    fighters, faults = [], [*_misplaced()]
    for name in fighter_names():
        try:
            folder = fighter_folder(name)
            faults += _misnamed(folder)
            load_puppet(folder)
            fighters.append(fighter := load_fighter(name))
            if not folder.is_relative_to(assets_dir()):
                faults += unused_entries(folder, fighter)
        except BadFile as error:
            faults.append(str(error))
    return Roster(fighters, faults)


def _misplaced() -> Iterator[str]:
    for folder in hidden_folders():
        yield f"{folder}: another fighter has this name; rename the folder"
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
            is_alike = path.name.lower() in (
                name,
                f"{name}.txt",
                f"{name}.toml",
                name.replace(".toml", ".txt"),
            )
            if is_alike and not exists(folder / name):
                yield f"{path}: not read; rename it to {name}"
