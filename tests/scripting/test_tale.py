"""`start tale`, and the scripts that are saved in a tale."""

import pytest

from game.flow.tale.cutscene import Cutscene
from game.scripting.parse.script import load_script, parse_script
from game.scripting.play.runner import Runner
from game.scripting.record.session import recorded_game
from input_core import Pad
from input_core.recording.words import RecordingError
from tests.people import People
from tests.people.tale import fight_well, rest, skip_scene


def played(script):
    runner = Runner(script)
    runner.play()
    assert runner.failures() == []
    return runner.run.app


def test_a_script_starts_in_the_first_scene_and_skips_it_with_a_hold():
    lines = """start tale
        fighters tiger ox
        cpu p2 hard
        10 pad1 press south
        expect always 0..39 game screen scene
        expect always 41..100 game screen intro
        expect rules
        end 400"""
    app = played(parse_script(lines, "test"))
    assert [each.name for each in app.fight.setup.fighters] == ["tiger", "crane"]
    assert app.screen.cpus == {1: "normal"}


def test_a_script_can_start_at_a_later_chapter():
    lines = "start tale 4\n0 pad1 press south\nexpect always 40 game screen interlude"
    played(parse_script(lines, "test"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("start tale 8", "a chapter"),
        ("start tale\nhealth 1 1", "would do nothing with 'start tale'"),
        ("start tale\ncpu p1 hard", "the hero of the tale is a person"),
        ("start tale\nseat p2 pad2", "only p1 has a seat"),
    ],
)
def test_a_line_that_a_tale_cannot_use_is_refused(lines, cause):
    with pytest.raises(RecordingError, match=cause):
        parse_script(lines, "test")


def into_the_tale(app):
    people = People(app)
    return people.join(people.one).choose("The tale").tap(Pad.DPAD_RIGHT).choose("Begin")


@pytest.mark.slow
def test_a_bug_report_plays_again_through_a_fight_a_restart_and_a_challenge(home):
    with recorded_game(home) as app:
        people = skip_scene(into_the_tale(app))
        fight_well(people, seed=1)
        if people.screen.name == "continue":
            people.one.release(*Pad)
            rest(people).choose("Continue")
        people.wait(20).pause().choose("Restart").wait(20)
        rest(people.join(people.two)).tap(Pad.DPAD_RIGHT, Pad.SOUTH, on=people.two)
        people.until("fight").roll("236", Pad.WEST).wait(30).pause().choose(
            "Tools", "Save a bug report"
        )
    [report] = (home / "reports").iterdir()
    assert "start tale 1\n" in report.read_text() and "game hash" in report.read_text()
    again = played(load_script(report))
    assert again.fight.state_hash() == app.fight.state_hash()
    assert [each.name for each in again.screens] == [each.name for each in app.screens]


def test_a_crash_in_a_scene_happens_again_in_its_script(home, monkeypatch):
    def crash_late(scene):
        assert scene.age < 100, "planted"

    monkeypatch.setattr(Cutscene, "advance", crash_late)
    with pytest.raises(AssertionError, match="planted"), recorded_game(home) as app:
        into_the_tale(app).wait(30).pause().wait(9).choose("Resume").wait(200)
    [report] = (home / "reports").iterdir()
    with pytest.raises(AssertionError, match="planted"):
        Runner(load_script(report)).play()
