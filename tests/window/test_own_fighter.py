"""A player's own fighter, from select into a fight."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from game.storage.assets import assets_dir
from game.storage.new_fighter import make_fighter
from game.storage.puppets import load_puppet
from game.view.unpacking import Unpacker
from input_core import Pad
from tests.people.on_screen import OnScreen
from tests.window.proofreader import Proofreader

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]

HERON = Path(__file__).parents[1] / "golden" / "fighter-1" / "heron"


def pick_their_own_fighter_and_fight():
    people = OnScreen((16, 9))
    people.join(people.one)
    people.choose("Versus CPU")
    people.tap(*[Pad.DPAD_RIGHT] * 3)  # past Crane, Ox and Tiger
    people.renderer.picture()
    people.choose("Begin")
    people.until("fight")
    people.renderer.picture()
    return people.app.fight.fighters[0].data.name


def test_it_is_drawn_with_its_own_puppet(home, graphics, monkeypatch):
    shutil.copytree(HERON, home / "fighters" / "heron")
    proofreader = Proofreader(monkeypatch)
    assert pick_their_own_fighter_and_fight() == "heron"
    assert "heron" not in graphics.excuses
    assert proofreader.faults == set()


def test_with_a_damaged_picture_the_understudy_plays_and_the_file_is_named(home, graphics):
    folder = shutil.copytree(assets_dir() / "fighters" / "ox", home / "fighters" / "yak")
    (folder / "dye0.webp").write_bytes(b"RIFF")
    assert pick_their_own_fighter_and_fight() == "yak"
    assert "dye0.webp: not a whole PNG or WebP picture" in graphics.excuses["yak"]
    assert graphics.role("yak").puppet.picture_path.parent.name == "crane"


def test_a_sheet_with_no_transparency_is_worn_and_the_file_is_named(graphics):
    sheet = make_fighter("slab", "crane") / "sheet.png"
    Image.open(sheet).convert("RGB").save(sheet, compress_level=1)
    assert graphics.role("slab").puppet.picture_path == sheet
    assert "sheet.png: nothing in it is transparent" in graphics.excuses["slab"]


def test_an_edit_to_its_puppet_shows_with_no_restart(home, graphics):
    file = shutil.copytree(HERON, home / "fighters" / "egret") / "puppet.toml"
    for typed, shown in [("tiger", "tiger"), ("oxx", "crane"), ("ox", "ox")]:
        file.write_text(f'version = 1\nborrow = "{typed}"')
        role = graphics.role("egret")
        assert role.puppet.picture_path.parent.name == shown
        assert ("egret" in graphics.excuses) == (typed != shown)
        assert graphics.role("egret") is role


def test_painting_the_sheet_shows_at_once_and_its_card_never_does(graphics):
    def count(colour):
        picture = people.renderer.picture().convert("RGB")
        return sum(n for n, each in picture.getcolors(10**7) if colour(*each))

    def magenta(red, green, blue):
        return min(red, blue) > green + 80

    folder = make_fighter("robo", "crane")
    people = OnScreen((640, 360))
    people.join(people.one)
    people.choose("Versus CPU")
    people.tap(*[Pad.DPAD_RIGHT] * 3)
    before = count(magenta)
    sheet = Image.open(folder / "sheet.png").copy()
    painted = Image.new("RGBA", sheet.size, "magenta")
    painted.putalpha(sheet.getchannel("A"))
    painted.save(folder / "sheet.png")
    assert count(magenta) > before + 1000
    for left, top, width, height, *_ in load_puppet(folder).pieces.values():
        painted.paste((0, 0, 0, 0), (left, top, left + width, top + height))
    painted.save(folder / "sheet.png")
    assert count(magenta) <= before and "robo" not in graphics.excuses


def test_a_puppet_that_was_unpacked_ahead_is_not_used_after_an_edit(home):
    file = shutil.copytree(HERON, home / "fighters" / "heron") / "puppet.toml"
    with closing(Unpacker()) as unpacker:
        unpacker.work_ahead()
        unpacker.costume("heron", 1)  # the last of the work
        file.write_text('version = 1\nborrow = "ox"')
        assert unpacker.costume("heron", 0).path.parent.name == "ox"
