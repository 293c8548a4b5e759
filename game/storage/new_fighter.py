"""Starts a player's own fighter, as a copy of one of the game's with a sheet to paint over."""

import re
from io import BytesIO
from pathlib import Path

import tomlkit

from game.fight.commands import command_of
from game.fight.data import NAME_PATTERN, FighterData
from game.storage import guides
from game.storage.assets import assets_dir
from game.storage.fighters import FILE_NAME, players_entries, read_fighter
from game.storage.home import home_dir
from game.storage.paint_sheet import paint_sheet
from game.storage.puppets import load_picture, load_puppet
from game.storage.tables import NAME_RULE
from input_core.files.reading import BadFile
from input_core.files.writing import write_folder
from input_core.gestures import Form
from input_core.wording import nearest

_SHEET_NAME = "sheet.png"
_WINDOWS_DEVICES = r"con|prn|aux|nul|(com|lpt)\d"
_TEST = '''\
"""Tests of {title}. docs/testing.md explains `duel`.

Run `pytest` in this folder, or `uv run pytest THIS_FOLDER` in a clone of the game.
"""

from pathlib import Path

import pytest


@pytest.fixture
def match(duel):
    name = duel.add_fighter(Path(__file__).parent)
    duel.setup(f"fighters {{name}} ox", "distance close")
    return duel


def test_a_punch_lands(match):
    match.p1.do("P")
    match.step(30)
    assert match.p1.moves == ["punch"]
    assert match.p2.health < 1000


@pytest.mark.parametrize(
    ("command", "move"),
    [
{specials}
    ],
)
def test_a_special_comes_out(match, command, move):
    match.p1.do(command)
    match.step(5)
    assert match.p1.moves[0] == move
'''


def make_fighter(name: str, like: str) -> Path:
    """Writes a new folder among the player's fighters, and returns it. Raises BadFile."""
    name, like = name.lower(), like.lower()
    models = {path.parent.name: path.parent for path in assets_dir().glob(f"*/*/{FILE_NAME}")}
    if like not in models:
        raise BadFile(f"--like: the game has no fighter called '{like}'{nearest(like, models)}")
    if not re.match(NAME_PATTERN, name):
        raise BadFile(f"a fighter cannot be called {name!r}: {NAME_RULE}")
    if re.fullmatch(_WINDOWS_DEVICES, name):
        raise BadFile(f"a fighter cannot be called '{name}': Windows allows no such folder")
    if name in models:
        raise BadFile(f"the game has a fighter called '{name}' already; choose another name")
    for entry in players_entries():
        if entry.name.lower() == name:
            raise BadFile(f"{entry}: is there already, and was left as it is; choose another name")
    folder = home_dir() / "fighters" / name
    files = _files(name, models[like])
    try:
        write_folder(folder, files)
    except OSError as error:
        raise BadFile(f"{folder}: not made: {error.strerror}") from error
    return folder


def _files(name: str, model: Path) -> dict[str, bytes]:
    title = name.replace("_", " ").title()
    rules = _document(model / FILE_NAME)
    rules["title"] = title
    puppet = load_puppet(model)
    sheet, places = paint_sheet(load_picture(puppet, 0), puppet.pieces)
    sheet.save(picture := BytesIO(), "PNG", compress_level=1)
    texts = {
        FILE_NAME: rules.as_string(),
        "puppet.toml": _puppet(model),
        "pieces.toml": (
            f"# Where each piece is in {_SHEET_NAME}. Painting needs no change here.\n"
            f"version = 1\ndetail = {puppet.detail}\n\n"
            "[pieces]  # left, top, width, height, and the pivot from the piece's top left\n"
            + "".join(f"{piece} = {list(place)}\n" for piece, place in places.items())
        ),
        f"test_{name}.py": _test(title, read_fighter(model / FILE_NAME)),
    }
    if (model / guides.FILE_NAME).exists():
        texts[guides.FILE_NAME] = (model / guides.FILE_NAME).read_text(encoding="utf-8")
    return {_SHEET_NAME: picture.getvalue()} | {file: text.encode() for file, text in texts.items()}


def _document(path: Path) -> tomlkit.TOMLDocument:
    return tomlkit.parse(path.read_text(encoding="utf-8"))


def _puppet(model: Path) -> str:
    puppet = _document(model / "puppet.toml")
    puppet["pictures"] = [_SHEET_NAME]
    puppet.pop("red_dye", None)
    for effect in puppet.get("effects", {}).values():
        effect.pop("title", None)  # a super is then named after the new fighter
    return puppet.as_string()


def _test(title: str, fighter: FighterData) -> str:
    specials = [
        f'        ("{move.command}", "{move.name}"),'
        for move in fighter.moves.values()
        if move.kind == "special" and move.stance == "stand"
        if not move.follow_up and command_of(move).form is Form.MOTION
    ]
    return _TEST.format(title=title, specials="\n".join(specials))
