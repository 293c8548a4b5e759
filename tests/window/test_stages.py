"""Each stage's light and scenery, as drawn."""

from itertools import combinations, groupby
from math import dist

import pytest
from msgspec.structs import replace
from PIL import ImageStat

from game.storage.assets import load_stage, stage_names
from game.view.stage.looks import LOOKS
from input_core import Pad
from tests.people.on_screen import OnScreen

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]
SKY, MIDDLE = (50, 80, 590, 130), (280, 130, 360, 170)


def picture_of(stage):
    people = OnScreen((640, 360))
    people.fight(stage=stage, props=False)
    return people.renderer.picture()


def test_each_stage_has_its_own_light_and_is_bright_behind_the_fighters():
    assert tuple(LOOKS) == stage_names()
    pictures = [picture_of(load_stage(name)) for name in stage_names()]
    skies = [ImageStat.Stat(picture.crop(SKY)).mean for picture in pictures]
    assert min(dist(*pair) for pair in combinations(skies, 2)) > 30
    for picture in pictures:
        assert ImageStat.Stat(picture.crop(MIDDLE).convert("L")).mean[0] > 190


def test_an_unknown_stage_looks_like_the_courtyard():
    unknown = replace(load_stage(), name="volcano")
    assert picture_of(unknown).tobytes() == picture_of(load_stage()).tobytes()


def test_the_stage_stays_under_a_pause():
    people = OnScreen((640, 360))
    theatre = people.renderer.theatre
    assert theatre.stage_name() == "courtyard"
    people.fight(stage=load_stage("river"))
    people.tap(Pad.START).choose("Options")
    assert theatre.stage_name() == "river"


def test_select_shows_the_chosen_stage_and_the_courtyard_for_a_random_one():
    people = OnScreen((640, 360))
    people.join().choose("Versus").go_to("Stage")
    theatre, shown = people.renderer.theatre, []
    for _ in range(3):
        people.tap(Pad.DPAD_RIGHT).wait(20)
        shown.append(theatre.stage_name())
    assert shown == ["river", "mountain", "courtyard"]


def test_running_through_the_stages_changes_the_light_at_most_three_times_a_second():
    people = OnScreen((640, 360))
    people.join().choose("Versus").go_to("Stage")
    theatre, end = people.renderer.theatre, people.app.now + 120
    shown = []
    while people.app.now < end:
        people.tap(Pad.DPAD_RIGHT)
        shown.append(theatre.stage_name())
    assert len(shown) > 12
    assert 2 <= len(list(groupby(shown))) <= 6
