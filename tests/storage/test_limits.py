"""The work on a file grows no faster than the file does. It is counted here, not timed."""

import difflib
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.storage.assets import assets_dir
from game.storage.files import MOST_FAULTS
from game.storage.roster import every_mistake, load_roster

CRANE = assets_dir() / "fighters" / "crane"
PUPPET = 'version = 1\nborrow = "ox"\n'


@pytest.fixture
def heron(home):
    (folder := home / "fighters" / "heron").mkdir(parents=True)
    shutil.copy(CRANE / "fighter.toml", folder)
    return folder


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(None) or real(*given))
    return calls


def add(file, heading, line, times):
    with file.open("a", encoding="utf-8") as opened:
        opened.write(heading + "".join(f"\n{line.format(number)}" for number in range(times)))


def test_too_many_moves_are_refused_before_any_is_read(heron):
    add(heron / "fighter.toml", "[moves]", "m{}.tick = 1", 9000)
    [mistake] = every_mistake(heron)
    assert mistake.endswith("field 'moves': a fighter may have up to 100 moves")


@pytest.mark.parametrize(
    ("name", "heading", "line"),
    [
        ("fighter.toml", "[moves.mine]", "f{} = 1"),
        ("fighter.toml", "[stances]", "s{}.wlak = 1"),
        ("puppet.toml", PUPPET + "[poses]", "p{0}.like = 'zz'"),
        ("puppet.toml", PUPPET + "[effects]", "e{}.flock = true"),
        ("guide.toml", "version = 1\n[moves]", "m{} = 1"),
    ],
)
def test_thousands_of_mistakes_get_no_more_hints_than_are_listed(
    heron, monkeypatch, capsys, name, heading, line
):
    add(heron / name, heading, line, 3000)
    searches = counting(monkeypatch, difflib.SequenceMatcher, "__init__")
    assert main(["check-fighter", "heron"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == MOST_FAULTS + 1 and lines[-1].endswith("the search stopped there")
    assert len(searches) < 4 * MOST_FAULTS


def test_a_wrong_pose_is_looked_for_once_however_many_are_like_it(heron, monkeypatch):
    add(heron / "puppet.toml", PUPPET + "[poses]\nbase.like = 'stnad'", "p{}.like = 'base'", 500)
    searches = counting(monkeypatch, difflib.SequenceMatcher, "__init__")
    assert len(every_mistake(heron)) == len(searches) == 1


def test_more_fighters_do_not_mean_more_looks_at_each_folder(heron, monkeypatch):
    load_roster()  # the game's own are read once
    looks = counting(monkeypatch, Path, "is_dir")
    load_roster()
    for_one = len(looks)
    for number in range(19):
        shutil.copytree(heron, heron.with_name(f"egret{number}"))
    looks.clear()
    assert len(load_roster().fighters) == 24 and len(looks) <= 20 * for_one
