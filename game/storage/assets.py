"""What the game ships in `assets/`: where it is, the binding presets and the stages."""

import tomllib
from functools import cache
from pathlib import Path

from game.fight.setup import Stage
from game.storage.tables import convert, read_table
from input_core import Bindings
from input_core.files.reading import BadFile
from input_core.wording import nearest

STAGE_FORMAT_VERSION = 1
STAGE_SIZE_LIMIT = 20_000  # bytes
DEFAULT_STAGE = "courtyard"


def assets_dir() -> Path:
    """The `assets/` folder: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parent.parent
    installed = package / "assets"
    return installed if installed.is_dir() else package.parent / "assets"


def _read_presets(name: str) -> dict[str, Bindings]:
    tables = tomllib.loads((assets_dir() / "presets" / name).read_text("utf-8"))
    first = next(iter(tables.values()))
    return {preset: Bindings(first | table) for preset, table in tables.items()}


@cache
def pad_presets() -> dict[str, Bindings]:
    return _read_presets("pads.toml")


@cache
def keyboard_presets() -> dict[str, Bindings]:
    """The presets for the whole keyboard, with slots such as `keys1.punch`."""
    return _read_presets("keyboards.toml")


def stage_names() -> tuple[str, ...]:
    """The stages, in the order that a player is offered them."""
    return (DEFAULT_STAGE, "river", "mountain")


def load_stage(name: str = DEFAULT_STAGE) -> Stage:
    """Load a stage: its width, the fighters' marks and where its props lie."""
    if name not in stage_names():
        raise BadFile(f"no stage is called '{name}'{nearest(name, stage_names())}")
    path = assets_dir() / "stages" / f"{name}.toml"
    return convert(read_table(path, STAGE_SIZE_LIMIT, STAGE_FORMAT_VERSION), Stage, name, str(path))


def win_lines(fighter: str) -> list[str]:
    """The things that this fighter may say after winning a match."""
    path = assets_dir() / "win_lines.toml"
    lines: dict[str, list[str]] = tomllib.loads(path.read_text("utf-8"))
    return lines.get(fighter, lines["anyone"])
