"""A scene is a real cutscene, and every scene's data can be acted by every hero."""

from typing import get_args

import pytest
from msgspec.structs import replace

from game.fight.record import IDLE
from game.flow.input import actions
from game.flow.tale.journey import Journey
from game.flow.tale.screenplay import Screenplay
from game.storage.assets import assets_dir
from game.storage.fighters import load_fighter
from game.storage.puppets import load_puppet
from game.storage.tables import convert
from game.storage.tale.scenes import Scene, load_scene
from game.storage.tale.story import GUEST, load_story
from game.view.sound import Cue
from input_core import FocusChanged, Key, Pad
from input_core.files.reading import BadFile
from tests.people import People, at_the_main_menu
from tests.people.tale import end_fight, open_chapter, skip_scene

SCENES = sorted(path.stem for path in (assets_dir() / "tale" / "scenes").iterdir())


def test_a_scene_locks_the_controls_and_the_fight_after_it_frees_them():
    people = open_chapter(at_the_main_menu())
    people.one.dpad(6)
    people.press(Pad.WEST, 5)
    assert people.app.seating.controllers[0].record() == IDLE
    skip_scene(people).until("fight").release(Pad.WEST).tap(Pad.WEST).wait(3)
    assert people.seen("move") == ["punch"]


@pytest.mark.parametrize("button", [Pad.SOUTH, Key.ENTER])
def test_each_tap_brings_the_next_line_and_the_last_ends_the_scene(button):
    people = open_chapter(at_the_main_menu())
    scene = people.screen
    for line in scene.screenplay.lines:
        assert scene.screenplay.line_at(people.tap(button).wait(30).screen.age) == line
    assert people.tap(button).wait(30).screen.name == "intro"


@pytest.mark.parametrize("button", [Pad.SOUTH, Key.ENTER])
def test_a_hold_skips_a_scene(button):
    people = open_chapter(at_the_main_menu())
    assert people.press(button, 25).screen.name == "scene"
    assert people.wait(10).screen.name == "intro"
    assert people.wait(60).screen.name == "intro"  # one hold skips one thing


def test_a_button_held_since_the_fight_does_not_skip_the_scene_after_it():
    people = skip_scene(open_chapter(at_the_main_menu())).until("fight").press(Pad.SOUTH)
    assert end_fight(people, winner=0).wait(90).screen.name == "scene"


def test_a_scene_waits_while_the_window_has_no_focus():
    people = open_chapter(at_the_main_menu())
    scene, age = people.screen, people.screen.age
    assert people.wait(300, FocusChanged(False)).screen.name == "pause"
    assert scene.age == age


def test_quitting_in_a_scene_leaves_no_lock_behind():
    people = open_chapter(People()).pause().choose("Quit the tale")
    assert (
        people.join(people.two)
        .fight()
        .press(Pad.WEST)
        .app.seating.player(0)[actions.PUNCH]
        .triggered
    )


def test_every_scene_is_on_some_road():
    roads = load_story().roads.values()
    assert sorted({chapter.scene for road in roads for chapter in road}) == SCENES


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_uses_only_acts_that_every_puppet_has_and_sounds_that_exist(name, home):
    scene = load_scene(name)
    (bare := home / "bare").mkdir(parents=True)
    puppet = load_puppet(bare)
    cues = [cue for shot in scene.shots for cue in shot.cues]
    acts = {each.act for each in (*scene.cast.values(), *cues)} | {cue.then for cue in cues}
    assert acts - {None} <= {*puppet.poses, *puppet.animations}
    assert {cue.sound for cue in cues} - {""} <= {*get_args(Cue)}


@pytest.mark.parametrize("road", load_story().roads)
def test_no_hero_meets_a_shot_whose_line_is_missing(road):
    hero = replace(load_fighter("ox"), name="heron") if road == GUEST else load_fighter(road)
    for place in range(len(load_story().roads[road])):
        screenplay = Screenplay(Journey(hero, "easy", 0, hero, place))
        assert len(screenplay.lines) == sum(bool(shot.line) for shot in screenplay.scene.shots)
        assert all(start < screenplay.length for start, _ in screenplay.cues)


def test_a_cue_for_someone_who_is_not_in_the_cast_is_refused():
    table = {"title": "", "stage": "river", "cast": {}, "shots": [{"cues": [{"who": "heor"}]}]}
    with pytest.raises(BadFile, match="'heor' is not in the cast"):
        convert(table, Scene, "ford", "ford.toml")
