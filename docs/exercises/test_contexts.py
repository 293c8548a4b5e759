import pytest
from contexts import Scenes, jump, pause, play

from input_core import Pad


@pytest.fixture
def scenes(input_rig):
    input_rig.use(play)
    scenes = Scenes(input_rig.player)
    scenes.begin("dialogue")
    return scenes


def test_a_scene_stops_the_jump_but_not_the_pause(input_rig, scenes):
    input_rig.tap(Pad.SOUTH, Pad.START)
    assert (input_rig.when(jump), input_rig.when(pause)) == ([], [0])


def test_control_comes_back_when_the_last_scene_ends(input_rig, scenes):
    scenes.begin("earthquake")
    scenes.end("dialogue")
    input_rig.tap(Pad.SOUTH)
    scenes.end("earthquake")
    input_rig.tap(Pad.SOUTH)
    assert input_rig.when(jump) == [2]


def test_a_press_that_is_held_across_the_end_is_no_jump(input_rig, scenes):
    input_rig.press(Pad.SOUTH)
    scenes.end("dialogue")
    input_rig.step(5)
    assert input_rig.when(jump) == []
