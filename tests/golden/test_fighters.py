import shutil
import tomllib
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from game.fight.data import Body, Charge, FighterData, Grab, Move, Shot, Stance
from game.storage.fighters import FORMAT_VERSION, fighter_folder, load_fighter, read_fighter
from game.storage.puppets import load_picture, load_puppet
from game.storage.roster import every_mistake
from tests.fight.play import play, steps

HERE = Path(__file__).parent
FIRST = HERE / "fighter-1" / "heron" / "fighter.toml"


def as_written(loaded, written):
    """The loaded value in the file's own shape, with only the fields that the file gives."""
    if isinstance(written, dict):
        fields = asdict(loaded) if isinstance(loaded, Struct) else loaded
        return {key: as_written(fields[key], value) for key, value in written.items()}
    if isinstance(written, list):
        return [as_written(*pair) for pair in zip(loaded, written, strict=True)]
    return loaded


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("fighter-*/*/fighter.toml")), ids=lambda path: path.parents[1].name
)
def test_it_opens_from_a_players_folder_with_nothing_lost(home, path):
    shutil.copytree(path.parents[1], home / "fighters")
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    del written["version"]
    assert as_written(load_fighter(path.parent.name), written) == written
    assert load_puppet(fighter_folder(path.parent.name)).attacks["spear"].strike == ("spear_out",)


def test_todays_sample_has_every_field():
    [path] = HERE.glob(f"fighter-{FORMAT_VERSION}/*/fighter.toml")
    fighter = tomllib.loads(path.read_text(encoding="utf-8"))
    moves = fighter["moves"].values()
    blows = [hit for move in moves for hit in (*move.get("hits", ()), move.get("shot", {}))]
    grabs = [move.get("grab", {}) for move in moves]
    found = {FighterData: [fighter], Body: [fighter["body"]], Move: moves, Shot: blows, Grab: grabs}
    found |= {Stance: fighter["stances"].values(), Charge: [m.get("charge", {}) for m in moves]}
    for kind, tables in found.items():
        assert set(kind.__struct_fields__).difference(*tables) <= {"name"}


def test_a_field_that_is_left_out_still_means_the_same():
    moves = read_fighter(FIRST).moves
    punch, grab = moves["punch"], moves["throw"].grab
    [hit] = punch.hits
    assert (punch.kind, punch.stance, punch.landing) == ("normal", "stand", 3)
    assert (hit.active, hit.chip, hit.level, hit.weight) == (3, 0, "mid", "light")
    assert (hit.stun, hit.freeze, hit.push) == ((18, 14), 10, 40)
    assert (hit.times, hit.every, hit.exposed, grab.active, grab.recovery) == (1, 6, 6, 3, 18)


@pytest.mark.parametrize(
    ("line", "apart", "hits"),
    [
        (steps(10, "63214", then="P"), 400, ["spear"]),
        ("10:2 12:5 14:2K", 200, ["stilt_kick"]),
        ("0:1 46:6K 58:5H", 350, ["snatch"]),
        ("10:8 12:5 " + steps(16, "236", then="P"), 380, ["pebble", "pebble"]),
    ],
)
def test_its_commands_still_give_its_moves(line, apart, hits):
    duel = play(line, fighters=(read_fighter(FIRST), load_fighter("ox")), at=(-apart, 0))
    assert duel.names("hit") == hits


def test_a_folder_as_new_fighter_first_wrote_it_is_sound():
    folder = HERE / "new-fighter-1" / "gibbon"
    assert every_mistake(folder) == []
    assert load_picture(load_puppet(folder), 0).width == 1280


def test_every_field_of_the_first_puppet_format_opens():
    puppet = load_puppet(HERE / "puppet-1")
    written = tomllib.loads((HERE / "puppet-1" / "puppet.toml").read_text(encoding="utf-8"))
    del written["version"], written["borrow"]
    written["animations"]["taunt"]["keys"][0] += [0, 0]  # the defaults
    written["effects"]["super"]["title"] = "falling axe"  # it is shown in capitals
    loaded = asdict(puppet) | asdict(puppet.build)
    assert as_written(loaded, written) == written
