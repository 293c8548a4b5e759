"""What a watcher sees of a blow, in the pixels."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageStat

from game.storage.fighters import GIANT
from game.storage.puppet_data import Aura, Backdrop, Dye, Light, Scatter, Trail
from game.view.kit.canvas import Canvas
from game.view.puppets.puppet import Puppet
from tests.people.on_screen import OnScreen
from tests.people.tale import open_chapter, skip_scene
from tests.view.colour_blindness import SIGHTS, contrast
from tests.view.puppets import figures
from tests.window.proofreader import Proofreader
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


@pytest.mark.parametrize("health", [90, 500])
def test_the_health_that_is_left_is_the_brightest_part_of_its_bar_to_any_eye(health):
    picture = OnScreen().fight(health=(health, 1000)).renderer.picture()
    left, lost, case = (
        ImageStat.Stat(picture.crop(area)).mean
        for area in ((545, 54, 570, 78), (170, 54, 350, 78), (170, 47, 570, 51))
    )
    assert min(contrast(left, dark, sight) for dark in (lost, case) for sight in SIGHTS) > 4.5


@pytest.mark.parametrize(("health", "warnings"), [(251, 0), (250, 1), (1, 1)])
def test_danger_is_spelt_out_on_the_last_quarter(health, warnings, monkeypatch):
    people, proofreader = OnScreen((16, 9)).fight(health=(1000, health)), Proofreader(monkeypatch)
    people.renderer.picture()
    assert proofreader.read.count("D A N G E R") == warnings


@pytest.mark.parametrize("distance", ["close", "marks"])
@pytest.mark.parametrize("kind", ["cannon", "staff", "peach"])
def test_a_prompted_prop_is_drawn_after_the_fighter_who_would_hide_it(kind, distance, monkeypatch):
    people = OnScreen((16, 9)).fight(distance=distance, props=False, props_at_feet=((kind, 0),))
    drawn, picture = [], "barrel" if kind == "cannon" else kind
    monkeypatch.setattr(Puppet, "draw", lambda *_, **__: drawn.clear())
    monkeypatch.setattr(
        Canvas, "put", lambda _, name, *__, alpha=1, **___: drawn.append((name, alpha))
    )
    people.renderer.picture()
    # It is always beside the prompt. In front of the fighter, it would hide a close fight.
    assert drawn.count((picture, 1)) == (1 if distance == "close" else 2)


def test_monkey_grows_into_the_giant_and_is_left_small_when_it_is_beaten():
    def size():
        people.renderer.picture()
        return people.renderer.theatre.context.troupe.role(GIANT, 1).puppet.placement[3]

    people = skip_scene(open_chapter(OnScreen((16, 9)), 6))
    assert size() == 1
    people.until("fight")
    assert size() == 2
    fight = people.app.fight
    fight.wins, fight.clock_ticks, fight.fighters[1].health = (1, 0), 1, 1
    people.wait(200)
    assert size() < 1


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
