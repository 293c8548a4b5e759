"""The drawn game never flashes more than three times a second, however fast Start is pressed."""

import pytest
from PIL import Image

from game.fight.data import FULL_METER
from input_core import Pad
from tests.people.on_screen import OnScreen
from tests.people.tale import open_chapter, skip_scene
from tests.view.stage.flashes import most_flashes_in_a_second
from tests.window.tour import STOPS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]

LINEAR = [round(255 * (level / 255) ** 2.2) for level in range(256)] * 3


class LightMeter(OnScreen):
    """Once it is switched on, it keeps the light in each ninth of the screen on every tick."""

    readings = None

    def __init__(self):
        super().__init__((160, 90))

    def switch_on(self):
        self.readings = []

    def tick(self, events):
        super().tick(events)
        if self.readings is not None:
            light = self.renderer.picture().point(LINEAR).convert("L")
            self.readings.append(light.resize((3, 3), Image.BOX).tobytes())

    def flashes_a_second(self):
        ninths = zip(*self.readings, strict=True)
        return max(most_flashes_in_a_second([level / 255 for level in each]) for each in ninths)


def supers_back_to_back(people):
    people.fight("crane", "tiger", training=True).switch_on()
    for _ in range(100):
        for fighter, pad in zip(people.app.fight.fighters, people.pads, strict=True):
            fighter.meter = FULL_METER
            pad.dpad(2)
            people.tap(Pad.RIGHT_SHOULDER, on=pad)


def a_flurry_and_a_knock_out(people):
    people.fight("ox", "ox", distance="close", health=(1000, 150)).switch_on()
    people.tap(*[Pad.WEST] * 60)
    people.until("intro")


def the_giant_is_mobbed_and_falls(people):
    skip_scene(open_chapter(people, 6, "ox")).until("fight")
    fight = people.app.fight
    hero, giant = fight.fighters
    fight.wins, giant.health, hero.x = (1, 0), 200, giant.x - 220
    people.switch_on()
    while fight.phase == "fight":
        hero.health = 1000
        people.one.dpad(6 if giant.x > hero.x else 4)
        people.tap(Pad.WEST)
    people.wait(170)


def a_super_that_lands(name):
    def scene(people):
        people.fight(name, "ox", distance="close", meter=(FULL_METER, 0)).switch_on()
        people.play("2S*2").wait(170)

    return pytest.param(scene, id=f"{name}'s super")


@pytest.mark.parametrize(
    "scene",
    [
        supers_back_to_back,
        a_flurry_and_a_knock_out,
        the_giant_is_mobbed_and_falls,
        *map(a_super_that_lands, ("crane", "ox", "tiger")),
    ],
)
def test_no_ninth_of_the_screen_flashes_more_than_three_times_a_second(scene):
    scene(people := LightMeter())
    assert 0 < people.flashes_a_second() <= 3


def in_a_super(people):
    people.fight(distance="close", meter=(FULL_METER, 0)).switch_on()
    people.play("2S*2")


def at_a_knock_out(people):
    people.fight(distance="close", health=(1000, 1)).switch_on()
    people.tap(Pad.WEST).until("ko").wait(6)


def at_the_last_knock_out(people):
    people.fight(distance="close", health=(1000, 1)).switch_on()
    people.app.fight.wins = 1, 1
    people.tap(Pad.WEST).until("ko").wait(6)


def at_the_title(people):
    pass


@pytest.mark.parametrize("period", [2, 7, 13])
@pytest.mark.parametrize(
    "scene", [at_the_title, in_a_super, at_a_knock_out, at_the_last_knock_out, STOPS["dojo"]]
)
def test_nor_does_it_however_fast_start_is_pressed(scene, period):
    scene(people := LightMeter())
    if people.readings is None:
        people.switch_on()
    for _ in range(130 // period):
        people.press(Pad.START).release(Pad.START, period - 1)
    assert people.flashes_a_second() <= 3
