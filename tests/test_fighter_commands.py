"""`new-fighter` and `check-fighter`, and the page of the manual that is built on them."""

import errno
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from game.cli import main
from game.storage.assets import assets_dir
from game.storage.puppets import load_picture, load_puppet
from game.storage.roster import every_mistake, load_roster
from input_core import Pad
from input_core.files.reading import BadFile
from tests.docs.pages import ROOT, read
from tests.people import People
from tests.storage.disks import refusing

BUILT_IN = sorted(path.name for path in (assets_dir() / "fighters").iterdir())
PAGE = ROOT / "docs" / "modding.md"


@pytest.fixture
def robo(home):
    assert main(["new-fighter", "Robo"]) == 0
    return home / "fighters" / "robo"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def python(folder, *arguments):
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


def mistakes(capsys, fighter):
    capsys.readouterr()
    status = main(["check-fighter", str(fighter)])
    lines = capsys.readouterr().out.splitlines()[:-1]
    assert status == bool(lines)
    return lines


def about_its_pivot(picture, piece):
    x, y = piece.left + piece.pivot_x, piece.top + piece.pivot_y
    cut = picture.crop((piece.left, piece.top, piece.left + piece.width, piece.top + piece.height))
    left, top, _, _ = box = cut.getbbox()
    return piece.left + left - x, piece.top + top - y, cut.crop(box).tobytes()


@pytest.mark.slow
@pytest.mark.parametrize("like", BUILT_IN)
def test_a_new_fighter_is_sound_looks_like_its_model_and_passes_its_tests(home, capsys, like):
    assert main(["new-fighter", "iron_robo", "--like", like]) == 0
    assert mistakes(capsys, "iron_robo") == mistakes(capsys, like) == []
    fighters, faults = load_roster()
    assert (fighters[3].title, faults) == ("Iron Robo", [])
    folder = home / "fighters" / "iron_robo"
    new, old = load_puppet(folder), load_puppet(assets_dir() / "fighters" / like)
    sheet, picture = load_picture(new, 0), load_picture(old, 0)
    for name, piece in old.pieces.items():
        assert about_its_pivot(sheet, new.pieces[name]) == about_its_pivot(picture, piece)
    python(folder, "-m", "pytest")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["my robo"], "small letters, digits and underscores"),
        (["../robo"], "small letters, digits and underscores"),
        ([""], "small letters, digits and underscores"),
        (["Aux"], "Windows allows no such folder"),
        (["Monkey"], "the game has a fighter called 'monkey'"),
        (["robo", "--like", "tigr"], "the nearest is 'tiger'"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(home, capsys, arguments, cause):
    assert main(["new-fighter", *arguments]) == 2
    assert cause in capsys.readouterr().err and not home.exists()


def test_nothing_is_overwritten(home, capsys):
    (mine := home / "fighters" / "Robo").mkdir(parents=True)
    (mine / "sheet.png").write_text("mine")
    assert main(["new-fighter", "robo"]) == 2
    assert "is there already" in capsys.readouterr().err
    assert [path.read_text() for path in home.glob("fighters/*/*")] == ["mine"]


def test_a_full_disk_leaves_nothing_behind(home, capsys):
    with refusing(errno.ENOSPC):
        assert main(["new-fighter", "robo"]) == 2
    assert "not made: No space left" in capsys.readouterr().err
    assert list((home / "fighters").iterdir()) == []


def test_every_mistake_is_listed_once(robo, capsys):
    edit(robo / "fighter.toml", "walk = 6", 'walk = "fast"')
    with (robo / "fighter.toml").open("a") as file:
        file.write(
            '[moves.a]\ncommand = "22K"\nticks = 0\n'
            "hits = [{ at = 5, box = [1, 2], damge = 1 }, { at = 9, box = [0, 0, 9, 9] }]\n"
            '[moves.b]\ncommand = "2Q"\nticks = 9\ncancel = ["a", "kik"]\n'
        )
    edit(robo / "puppet.toml", "arm = 57", "arm = -1")
    edit(robo / "puppet.toml", "wings_up = {", "wings_up = { leen = 1,")
    edit(robo / "puppet.toml", 'strike = ["flock"]', 'strike = ["flok"]')
    edit(robo / "puppet.toml", 'dye = "jade"', 'dye = "jaid"')
    Image.new("RGBA", (64, 64)).save(robo / "sheet.png")
    beginnings = [
        "fighter.toml: move 'a': field 'ticks': must be a whole number",
        "fighter.toml: move 'a': field 'hits[0].box': must be [left,",
        "fighter.toml: move 'a': field 'hits[0].damge': no such field",
        "fighter.toml: move 'a': field 'hits[1].damage': is missing",
        "fighter.toml: field 'walk': must be a whole number",
        "fighter.toml: move 'b': field 'command': ",
        "fighter.toml: move 'b': field 'cancel': no move or kind is called 'kik'",
        "puppet.toml: field 'skeleton.arm': must be a number",
        "puppet.toml: pose 'wings_up': field 'leen': no such field",
        "puppet.toml: attack 'super': field 'strike': no pose is called 'flok'",
        "puppet.toml: effect 'spin_kick': field 'dye': must be one of",
        "sheet.png: pieces.toml puts the piece 'head' outside this picture, which is 64 by 64",
    ]
    found = mistakes(capsys, robo)
    assert [line[: len(each)] for line, each in zip(found, beginnings, strict=True)] == beginnings
    assert load_roster().faults[0].endswith("lantern-duel check-fighter robo")


def test_all_that_a_bare_puppet_lacks_is_listed_at_once(robo, capsys):
    (robo / "pieces.toml").unlink()
    (robo / "puppet.toml").write_text('version = 1\npictures = ["me.png"]')
    found = mistakes(capsys, "robo")
    for line, word in zip(found, ("portrait", "skeleton", "pieces.toml", "me.png"), strict=True):
        assert word in line


def test_a_new_fighter_has_its_models_guide_and_it_is_checked(robo, capsys):
    edit(robo / "guide.toml", "fireball", "firebal")
    [found] = mistakes(capsys, "robo")
    assert "guide.toml" in found and "fireball" in found


def test_a_mistake_in_the_rules_hides_none_in_the_other_files(robo, capsys):
    edit(robo / "fighter.toml", "walk = 6", 'walk = "fast"')
    edit(robo / "fighter.toml", "[moves.fireball]", "[moves.fire_ball]")
    edit(robo / "guide.toml", "uppercut.use", "uppercut.uze")
    edit(robo / "guide.toml", "spin_kick.use", "spin_kik.use")
    edit(robo / "guide.toml", 'title = "Smash"', 'titel = "Smash"')
    Image.new("RGB", (64, 64)).save(robo / "sheet.png")
    beginnings = [
        "fighter.toml: field 'walk': must be a whole number",
        "sheet.png: pieces.toml puts the piece 'head' outside this picture",
        "sheet.png: nothing in it is transparent",
        "puppet.toml: effect 'fireball' is never played",
        "guide.toml: move 'fireball': the fighter has no such move; the nearest is 'fire_ball'",
        "guide.toml: move 'spin_kik': the fighter has no such move; the nearest is 'spin_kick'",
        "guide.toml: move 'uppercut': field 'uze': no such field; the nearest is 'use'",
        "guide.toml: field 'combos[1].titel': no such field; the nearest is 'title'",
    ]
    found = mistakes(capsys, robo)
    assert [line[: len(each)] for line, each in zip(found, beginnings, strict=True)] == beginnings


def test_rules_that_are_not_toml_are_not_blamed_on_the_guide(robo, capsys):
    edit(robo / "fighter.toml", "walk = 6", "walk 6")
    edit(robo / "guide.toml", "uppercut.use", "uppercut.uze")
    rules, guide = mistakes(capsys, robo)
    assert rules.startswith("fighter.toml: not valid TOML") and "field 'uze'" in guide


@pytest.mark.parametrize(
    ("old", "new", "numbers", "cause"),
    [
        ('command = "214K"', 'command = "22K"', [3, 5], "Robo has no '214K'"),
        ("at = 8, box = [70, 185", "at = 20, box = [70, 185", [1, 5, 7], "misses by"),
    ],
)
def test_each_trial_that_a_changed_move_spoils_is_listed(
    robo, tmp_path, capsys, old, new, numbers, cause
):
    edit(robo / "fighter.toml", old, new)
    found = mistakes(capsys, shutil.move(robo, tmp_path / "elsewhere"))
    assert [line.split(": ")[:2] for line in found] == [
        ["guide.toml", f"combo {number}"] for number in numbers
    ]
    assert cause in found[1]


def test_a_borrowed_puppet_may_wear_one_picture_of_its_own(home):
    (folder := home / "fighters" / "robo").mkdir(parents=True)
    shutil.copy(assets_dir() / "fighters" / "crane" / "fighter.toml", folder)
    (folder / "puppet.toml").write_text('version = 1\nborrow = "crane"\npictures = ["me.png"]')
    Image.new("RGBA", (1024, 1024), (200, 50, 10, 255)).save(folder / "me.png")
    colours = [load_picture(load_puppet(folder), dye).getpixel((0, 0)) for dye in (0, 1)]
    assert colours == [(200, 50, 10, 255), (10, 50, 200, 255)]


@pytest.mark.parametrize(
    ("across", "down"), [(2, 2), (1.25, 1.25), (0.99, 0.99), (0.5, 0.5), (1.6, 1.2)]
)
def test_a_scaled_sheet_is_refused_with_its_right_size(robo, across, down):
    with Image.open(robo / "sheet.png") as sheet:
        scaled = sheet.resize((round(sheet.width * across), round(sheet.height * down)))
    scaled.save(robo / "sheet.png", compress_level=1)
    with pytest.raises(BadFile, match=f"save it at {sheet.width} by {sheet.height}") as error:
        load_picture(load_puppet(robo), 0)
    assert str(error.value) in every_mistake(robo)


@pytest.mark.parametrize("size", [(1280, 2000), (1290, 1706), (2560, 3392), (1260, 1676)])
def test_a_sheet_whose_canvas_alone_has_changed_is_sound(robo, size):
    with Image.open(robo / "sheet.png") as sheet:
        sheet.crop((0, 0, *size)).save(robo / "sheet.png", compress_level=1)
    assert every_mistake(robo) == []


def test_a_sheet_at_twice_the_size_is_sound_with_pieces_to_match(robo):
    with Image.open(robo / "sheet.png") as sheet:
        sheet.resize((sheet.width * 2, sheet.height * 2)).save(robo / "sheet.png", compress_level=1)
    pieces = load_puppet(robo).pieces.items()
    lines = [f"pieces.{name} = {[2 * each for each in place]}" for name, place in pieces]
    (robo / "pieces.toml").write_text("\n".join(["version = 1", "detail = 4", *lines]))
    assert every_mistake(robo) == []


def test_a_guide_that_notepad_renamed_is_reported(robo, capsys):
    (robo / "guide.toml").rename(robo / "guide.toml.txt")
    assert mistakes(capsys, "robo") == ["guide.toml.txt: not read; rename it to guide.toml"]
    assert "guide.toml.txt" in load_roster().faults[0]


def test_without_its_puppet_file_a_new_fighter_wears_cranes(home):
    assert main(["new-fighter", "yak", "--like", "ox"]) == 0
    (yak := home / "fighters" / "yak").joinpath("puppet.toml").unlink()
    assert load_puppet(yak) == load_puppet(assets_dir() / "fighters" / "crane")
    assert every_mistake(yak) == []


def test_an_edit_to_the_rules_shows_at_the_next_select_screen(robo):
    people = People().join().choose("Versus CPU")
    assert people.app.screen.roster[3].walk == 6
    edit(robo / "fighter.toml", "walk = 6", "walk = 9")
    people.tap(Pad.EAST).choose("Versus CPU")
    assert people.app.screen.roster[3].walk == 9


@pytest.mark.slow
@pytest.mark.only_on("linux", reason="Arcade draws headless only on Linux")
def test_the_manual_can_be_followed(home, capsys, monkeypatch):
    """Each indented command is run, and each block is added to the file named last before it."""
    monkeypatch.setenv("ARCADE_HEADLESS", "True")
    folder, page = home / "fighters" / "heron", read(PAGE).split("\n## Add a prop")[0]
    steps = re.finditer(r"^```(\w+)\n(.*?)^```|^    (\S[^\n]*)", page, re.MULTILINE | re.DOTALL)
    for step in steps:
        language, block, command = step.groups()
        if language in ("toml", "py"):
            name = re.findall(r"`(\w+\.(?:toml|py))`", page[: step.start()])[-1]
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(block)
        elif language == "text":
            shown = block.splitlines()
        elif command:
            program, *arguments = command.split()
            if program == "lantern-duel":
                assert main(arguments) == 0, capsys.readouterr()
            else:
                python(folder, *(arguments if program == "python" else ["-m", program]))
    python(folder, "-m", "pytest", "-k", "spear")
    edit(folder / "fighter.toml", "250], damage = 120", "250], damge = 120")
    edit(folder / "puppet.toml", '["spear_back"]', '["spear_bak"]')
    Image.open(folder / "sheet.png").convert("RGB").save(folder / "sheet.png")
    assert mistakes(capsys, "heron") == shown


def with_move(folder, command):
    with (folder / "fighter.toml").open("a") as file:
        file.write(f'\n[moves.secret]\nkind = "special"\ncommand = "{command}"\nticks = 46\n')


@pytest.mark.parametrize("pace", [2, 3, 6])
def test_the_textbooks_six_step_sequence_comes_out(robo, capsys, duel, pace):
    with_move(robo, "P,K,P,4,6,4")
    assert main(["check-fighter", "robo"]) == 0
    duel.setup(f"fighters {duel.add_fighter(robo)} ox")
    duel.p1.do("P,K,P,4,6,4", pace=pace)
    assert duel.p1.moves[-2:] == ["triple", "secret"]


def test_a_command_that_another_move_hides_is_reported_with_that_move(robo, capsys):
    with_move(robo, "P,K")
    assert main(["check-fighter", "robo"]) == 1
    printed = capsys.readouterr().out
    assert "move 'triple': field 'command': it never comes out; 'secret' comes out first" in printed
