"""The `stage` line, and recordings of a match on each stage."""

import pytest

from game.scripting.parse.script import load_script, parse_script
from game.scripting.play.runner import Runner
from game.scripting.record.session import recorded_game
from game.storage.assets import load_stage, stage_names
from input_core import Pad
from input_core.recording.words import RecordingError
from tests.people.people import People


def fight_after(script):
    runner = Runner(script)
    runner.play()
    assert not runner.failures()
    return runner.run.app.fight


@pytest.mark.parametrize("start", ["fight", "intro", "dojo"])
def test_a_script_chooses_its_stage(start):
    script = parse_script(f"start {start}\nstage river\nend 1", "test")
    assert fight_after(script).setup.stage == load_stage("river")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("stage rivre", "nearest is 'river'"),
        ("stage river\nstage mountain", "contradicts 'stage river'"),
        ("start title\nstage river", "would do nothing"),
        ("distance 1500\nstage mountain", "to 1400 apart"),
    ],
)
def test_a_wrong_stage_line_is_refused(text, message):
    with pytest.raises(RecordingError, match=message):
        parse_script(text, "test")


@pytest.mark.parametrize("stage", stage_names())
def test_the_far_distance_fits_between_the_walls(stage):
    fight = fight_after(parse_script(f"stage {stage}\nend 5", "test"))
    usual = fight_after(parse_script("end 5", "test"))
    assert [each.x for each in fight.fighters] == [each.x for each in usual.fighters]


@pytest.mark.parametrize("stage", stage_names())
def test_a_bug_report_plays_the_same_fight_on_the_same_stage(home, stage):
    with recorded_game(home) as app:
        people = People(app).join()
        people.fight(stage=load_stage(stage), distance="marks")
        people.hold(4, ticks=200)
        people.hold()
        people.tap(Pad.START).choose("Tools", "Save a bug report")
    [report] = (home / "reports").iterdir()
    fight = fight_after(load_script(report))
    assert (fight.setup.stage.name, fight.state_hash()) == (stage, app.fight.state_hash())
