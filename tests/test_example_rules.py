"""The rules of the examples in the docs, driven by the rig with no window."""

import re
import runpy
from pathlib import Path

import pytest

from input_core import Key, Pad
from input_core.testing.rig import InputRig

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"


def world_of(name):
    return runpy.run_path(str(EXAMPLES / name))["World"]()


@pytest.fixture
def platformer():
    world, rig = world_of("platformer_rules.py"), InputRig()
    rig.drive(world.input, world.tick)
    rig.tap(Key.SPACE)
    rig.tap(Pad.SOUTH)
    return world, rig


def test_the_sprint_chord_replaces_walking_and_gives_it_back(platformer):
    world, rig = platformer
    places = []
    for do, key in ((rig.press, Key.A), (rig.press, Key.LEFT_SHIFT), (rig.release, Key.LEFT_SHIFT)):
        do(key, ticks=10)
        places.append([hero.x for hero in world.heroes])
    assert places == [[370, 500], [310, 500], [280, 500]]


def test_a_jump_reaches_the_first_ledge(platformer):
    world, rig = platformer
    world.heroes[0].x = 160
    rig.tap(Key.SPACE, ticks=60)
    assert world.heroes[0].y == 150


def test_canceling_a_rebinding_leaves_the_menu_open(platformer):
    world, rig = platformer
    for key in (Key.ESCAPE, Key.DOWN, Key.DOWN, Key.ENTER, Key.ESCAPE):
        rig.tap(key, ticks=3)
    assert world.menu and not world.menu.capture
    rig.tap(Key.ESCAPE, ticks=3)
    assert not world.menu


def test_the_other_player_can_play_on_without_one_who_left_in_mid_rebinding(platformer):
    world, rig = platformer
    for button in (Pad.START, Pad.DPAD_DOWN, Pad.DPAD_DOWN, Pad.SOUTH):
        rig.tap(button)
    assert world.menu.capture
    rig.pad.unplug()
    rig.press(Key.D, ticks=5)
    assert (world.lost, world.menu, world.heroes[0].x) == ([1], None, 400)
    rig.tap(Key.ESCAPE)
    assert (world.lost, world.menu) == ([], None) and world.heroes[0].x > 400


@pytest.mark.parametrize("rate", [20, 60, 240])
def test_the_pygame_hero_goes_as_far_in_a_second_at_any_rate_and_angle(rate):
    world, rig = world_of("pygame_loop.py"), InputRig()
    rig.drive(world.input, lambda events: world.tick(events, 1 / rate))
    rig.press(Key.D, Key.S, ticks=rate)
    side = 180 / 2**0.5
    assert world.hero.topleft == pytest.approx((100 + side, 160 + side), abs=0.1)


def test_they_import_nothing_of_the_game_and_nothing_private():
    text = "".join(path.read_text(encoding="utf-8") for path in EXAMPLES.glob("*.py"))
    imported = re.findall(r"^(?:from|import) ((?:game|input_core)\S*)", text, re.MULTILINE)
    assert set(imported) == {"input_core"}
