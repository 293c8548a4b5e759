"""What a watcher sees of a blow, in the pixels."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageStat

from game.storage.puppet_data import Aura, Backdrop, Dye, Light, Scatter, Trail
from tests.people.on_screen import OnScreen
from tests.view.puppets import figures
from tests.window.tour.filmstrips import film, strips

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]

LEFT_CHEST, RIGHT_CHEST = (500, 400, 570, 520), (730, 400, 800, 520)


def mean_colour(people, area):
    return ImageStat.Stat(people.renderer.picture().crop(area)).mean


@pytest.mark.parametrize("name", figures.PUPPETS)
def test_in_a_mirror_match_player_one_is_the_redder(name):
    people = OnScreen().fight(name, name, distance="close", props=False)
    (red, _, blue), (other_red, _, other_blue) = (
        mean_colour(people, area) for area in (LEFT_CHEST, RIGHT_CHEST)
    )
    assert red - blue > other_red - other_blue + 10


def test_a_struck_puppet_is_darker_than_one_that_blocks():
    def light(blocks):
        people = OnScreen().fight("ox", "ox", distance="close", props=False)
        people.hold(5, "P", 4)
        people.two.dpad(6 if blocks else 5)
        people.until(lambda: people.app.fight.fighters[1].hitstop).wait(2)
        return sum(mean_colour(people, (740, 480, 800, 560)))

    assert light(blocks=False) < 0.8 * light(blocks=True)


CHOICES = {
    "aura": Aura,
    "backdrop": Backdrop,
    "dye": Dye,
    "light": Light,
    "scatter": Scatter,
    "trail": Trail,
}


@pytest.mark.parametrize("field", CHOICES)
def test_every_choice_that_an_effect_offers_draws_something_different(field, monkeypatch):
    effects, films = figures.puppet("tiger").effects, set()
    for choice in get_args(CHOICES[field]):
        monkeypatch.setitem(effects, "super", replace(effects["super"], **{field: choice}))
        people = OnScreen((320, 180)).fight("tiger", "ox", distance="close", meter=(100, 0))
        people.play("2S*2")
        films.add(b"".join(people.wait(22).renderer.picture().tobytes() for _ in range(2)))
    alike = field == "dye"  # player 1's "side" is vermilion
    assert len(films) == len(get_args(CHOICES[field])) - alike


@pytest.mark.parametrize("name", ["reaction_counter", "ko"])
def test_the_filmstrip_tool_makes_a_strip(name):
    assert film(strips()[name]).width == 2000
