"""The plugin's `--input-coverage` and `--input-failures`, in a stranger's project."""

import re
import subprocess
import sys

import pytest

from game.cli import main
from input_core import Recording

TESTS = """
import pytest
from input_core import *

JUMP, DUCK, HORN, SPARE = Action("jump"), Action("duck"), Action("<horn>"), Action("spare")
FOOT = MappingContext("foot").map(JUMP, Key.SPACE, Pad.SOUTH).map(DUCK, Slot("duck", [Key.C]))
CAR = MappingContext("car").map(HORN, "h")

def test_rig(input_rig):
    input_rig.use(FOOT)
    input_rig.watch(ticks=lambda: input_rig.tick // 2)
    input_rig.tap("space", ticks=3)
    assert input_rig.when(JUMP) == [], "<b>it jumped</b>"

def test_duel(duel):
    duel.setup("distance close")
    duel.p1.do("236P")
    duel.expect("0..30 p1 move uppercut")

def test_assert(duel):
    duel.p1.hold("6", 5)
    assert duel.p1.meter == 100

@pytest.mark.parametrize("level", ["caves/1", "hills/1"])
def test_explore(input_rig, level):
    def start(rig):
        rig.use(FOOT)
        return rig
    input_rig.explore(start, lambda rig: not rig[JUMP].triggered, controls=[Key.SPACE])

def test_passes(input_rig):
    input_rig.explore(lambda rig: rig.use(CAR), controls=[Key.C], ticks=9, patience=0.1)
"""


@pytest.fixture(scope="module", params=["-n0", pytest.param("-n2", marks=pytest.mark.slow)])
def project(request, tmp_path_factory):
    """Its folder, and what pytest printed there."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "test_it.py").write_text(TESTS)
    (folder / "kick.script").write_text("10 pad2 tap south\nexpect 10 p2 move punch")
    (folder / "theirs.script").write_text("# A bug.\nrecording 1\n0 pad1 plug\n10 pad1 tap west")
    options = ["--input-coverage", "--input-failures", "out", "--explore-runs=7", request.param]
    command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", *options]
    return folder, subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout


def test_a_strangers_recording_is_not_collected_whatever_its_suffix(project):
    assert "6 failed, 1 passed" in project[1] and "theirs" not in project[1]


def test_coverage_names_what_no_test_reached(project):
    report = project[1].partition("input that no test reached")[2].partition("\n=")[0]
    kinds = re.findall(r"^(\w+): \d+ of \d+ reached((?:\n  .*)*)", report, re.MULTILINE)
    missed = {kind: set(re.split(r",?\n +|, ", names)) for kind, names in kinds}
    assert {"duck", "<horn>", "spare"} <= missed["actions"] and "jump" not in missed["actions"]
    assert {"foot: jump from south", "foot: duck from slot duck"} <= missed["mappings"]
    assert "foot: jump from space" not in missed["mappings"]
    assert "car" in missed["contexts"] and "foot" not in missed["contexts"]
    assert "crane.uppercut" in missed["moves"] and "crane.kick" in missed["moves"]
    assert not {"crane.fireball", "ox.kick"} & missed["moves"]
    assert "pause" in missed["screens"] and "fight" not in missed["screens"]


def test_a_failure_is_saved_as_a_file_that_plays_it_again(project, capsys):
    out = project[0] / "out"
    lines = (0, "keyboard press space"), (3, "keyboard release space")
    unfinished = ("what_should_happen",)  # its `assert` was not about a state, so it cannot pass
    assert Recording.load(out / "test_it.test_rig.recording") == Recording(lines, 3, unfinished)
    assert main(["run", str(out / "test_it.test_assert.script")]) == 1
    assert "expect always 4 p1 meter 100" in capsys.readouterr().err
    assert main(["run", str(out / "test_it.test_duel.script")]) == 1
    assert "expect 0..30 p1 move uppercut" in capsys.readouterr().err
    assert len([*out.iterdir()]) == 12


def test_the_page_has_the_three_groups_of_lanes_and_loads_nothing(project):
    def page(test):
        return (project[0] / "out" / f"test_it.{test}.html").read_text("utf-8")

    for test, lanes in {
        "test_rig": {"keyboard space", "player jump", "context: player foot", "game ticks"},
        "test_assert": {"p1 meter"},
        "test_duel": {"pad1 west", "pad1 dpad_down", "p1 move", "game screen"},
    }.items():
        assert {"Input", "Actions", "Outcome", *lanes} <= {*re.findall(">([^<]+)<", page(test))}
        assert not re.search(" src=|href=|url\\(|<b>", page(test))
    assert 'title="ticks 0 to 2' in page("test_rig")


def test_each_exploring_test_keeps_its_finding_beside_it(project):
    found = [*(project[0] / "found").glob("test_it.test_explore*")]
    assert [Recording.load(each).lines for each in found] == [((0, "keyboard press space"),)] * 2


def test_a_search_that_passes_says_what_it_reached(project):
    assert re.search(r"test_passes: 7 runs and .* reached 1 value: 'car'", project[1])
