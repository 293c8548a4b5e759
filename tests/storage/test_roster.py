"""A player's own fighters on the select screen, when their files are not as they should be."""

import shutil
from pathlib import Path

import pytest

from game.flow.app import App
from game.storage.assets import assets_dir
from game.storage.fighters import files_stamp
from game.storage.home import Home
from game.storage.puppets import load_puppet
from game.storage.roster import load_roster
from input_core import Pad
from tests.people import People
from tests.storage.disks import forbidding

HERON = Path(__file__).parents[1] / "golden" / "fighter-1" / "heron"


@pytest.fixture
def heron(home):
    return Path(shutil.copytree(HERON, home / "fighters" / "heron"))


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def names(fighters):
    return [fighter.name for fighter in fighters]


def notices_within(people, ticks):
    return {notice.text for _ in range(ticks) for notice in people.wait().app.notices}


def test_sound_fighters_get_no_notice(heron):
    shutil.copytree(assets_dir() / "fighters" / "tiger", heron.with_name("lion"))
    (heron.parent / "test_heron.py").touch()
    (heron / "puppet.toml.txt").touch()
    fighters, faults = load_roster()
    assert (names(fighters)[3:], faults) == (["heron", "lion", "monkey"], [])


def test_a_players_monkey_can_be_chosen_beside_the_games(heron):
    heron.rename(heron.with_name("monkey"))
    people = People().join().choose("Versus CPU").tap(*[Pad.DPAD_RIGHT] * 3)
    people.go_to("Opponent").tap(*[Pad.DPAD_LEFT] * 3).choose("Begin")
    assert [each.title for each in people.app.fight.setup.fighters] == ["Heron", "Monkey"]
    assert notices_within(people, 5) == set()
    assert files_stamp("monkey") and not files_stamp("built_in_monkey")


def test_a_players_monkey_is_the_one_in_their_scripts(heron, duel):
    heron.rename(heron.with_name("monkey"))
    duel.setup("fighters monkey ox", "distance close")
    assert duel.p1.combo("63214P").damage == 120  # Heron's spear


@pytest.mark.parametrize(
    "place",
    ["", "fighters", "fighters/heron", "fighters/heron/fighter.toml", "fighters/heron/puppet.toml"],
)
def test_a_fighter_that_may_not_be_read_is_left_out_with_a_notice(home, heron, place):
    with forbidding(home / place):
        people = People().join().choose("Versus")
        assert "heron" not in names(people.app.screen.roster)
        [notice] = notices_within(people, 5)
        assert str(home / place) in notice and "Permission denied" in notice
        files_stamp("heron")  # the view asks for it on every frame


@pytest.mark.parametrize("place", ["", "replays"])
def test_replays_that_may_not_be_listed_get_a_notice(home, place):
    with forbidding(home / place):
        people = People(App(Home(home))).join().choose("Replays")
        assert any("replays cannot be listed" in text for text in notices_within(people, 5))


@pytest.mark.parametrize("mode", ["Versus", "Versus CPU"])
def test_each_of_many_broken_fighters_is_reported(home, mode):
    for number in range(5):
        (home / "fighters" / f"broken{number}").mkdir(parents=True)
    seen = sorted(notices_within(People().join().choose(mode), 800))
    assert len(seen) == 5
    for number, text in enumerate(seen):
        assert text.startswith(f"({number + 1} of 5)") and f"broken{number}" in text


def test_letter_case_makes_no_difference_in_either_file(heron):
    clean = load_roster(), load_puppet(heron)
    edit(heron / "fighter.toml", "version", "Version")
    for word in ("version", "borrow", "pictures", "attacks", "spear", "stand", "lean", "lead_hand"):
        edit(heron / "puppet.toml", word, word.capitalize())
    assert (load_roster(), load_puppet(heron)) == clean


@pytest.mark.parametrize(
    ("new", "nearest"),
    [("[attacks]\nspeaar =", "spear"), ('[animations.idel]\nkeys = [[0, "stand"]]\n#', "idle")],
)
def test_an_entry_that_is_never_played_gets_a_notice(heron, new, nearest):
    edit(heron / "puppet.toml", "[attacks]\nspear =", new)
    fighters, [fault] = load_roster()
    assert "heron" in names(fighters)
    assert "is never played" in fault and f"the nearest is '{nearest}'" in fault


@pytest.mark.parametrize(
    ("name", "wrong", "advice"),
    [
        ("puppet.toml", "heron/puppet.toml.txt", "rename it to puppet.toml"),
        ("puppet.toml", "heron/puppet.txt", "rename it to puppet.toml"),
        ("fighter.toml", "heron/fighter.toml.toml", "rename it to fighter.toml"),
        ("fighter.toml", "heron.toml", "a fighter needs a folder"),
    ],
)
def test_a_file_with_the_wrong_name_or_place_gets_a_notice(heron, name, wrong, advice):
    moved = (heron / name).rename(heron.parent / wrong)
    assert load_roster().faults[0].startswith(f"{moved}: not read; {advice}")
