from game.scripting.parse.script import load_script
from game.scripting.play.runner import Runner
from tests.window.pictures import SCRIPT


def test_the_readmes_fight_still_plays_out_as_its_script_says():
    runner = Runner(load_script(SCRIPT))
    runner.play()
    assert runner.script.expectations and runner.failures() == []
