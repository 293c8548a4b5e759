import random
from typing import get_args

import pytest

from game.storage.puppet_data import Light
from game.view.stage.lamp import Lamp
from tests.view.stage.flashes import most_flashes_in_a_second


def light_over(ticks, prod, steady=False):
    """The light at the middle and at the edge of the cloth on each tick."""
    lamp, middle, edge = Lamp(), [], []
    for tick in range(ticks):
        prod(lamp, tick)
        lamp.step(steady)
        red, green, blue = lamp.filter
        middle.append(lamp.brightness * (0.21 * red + 0.72 * green + 0.07 * blue))
        edge.append(middle[-1] * (1 - lamp.gloom))
    return middle, edge


def test_the_counter_of_flashes_sees_a_strobe():
    assert most_flashes_in_a_second([tick // 6 % 2 for tick in range(120)]) >= 4.5


@pytest.mark.parametrize("period", [1, 5, 12, 19, 22, 24, 37, 41, 50, 111])
@pytest.mark.parametrize("effect", [Lamp.flare_up, Lamp.gutter])
def test_no_rhythm_of_supers_or_knock_outs_flashes_more_than_three_times_a_second(effect, period):
    for light in light_over(600, lambda lamp, tick: tick % period or effect(lamp)):
        assert most_flashes_in_a_second(light) <= 3


@pytest.mark.parametrize("seed", range(5))
def test_nor_does_any_mixture_of_them(seed):
    chance = random.Random(seed)

    def prod(lamp, _):
        if chance.random() < 0.02:
            lamp.flare_up(chance.choice(get_args(Light)))
        if chance.random() < 0.01:
            chance.choice([lamp.gutter, lamp.recover])()

    for light in light_over(1500, prod):
        assert most_flashes_in_a_second(light) <= 3


def test_a_super_and_a_knock_out_change_the_light_for_a_while():
    flared, _ = light_over(200, lambda lamp, tick: tick or lamp.flare_up("moon"))
    guttered, _ = light_over(200, lambda lamp, tick: tick or lamp.gutter())
    assert flared[15] < 0.7 and guttered[20] < 0.9
    assert flared[-1] == pytest.approx(1, abs=0.03) == guttered[-1]


def test_a_steady_lamp_never_changes():
    middle, edge = light_over(200, lambda lamp, _: (lamp.flare_up(), lamp.gutter()), steady=True)
    assert middle == edge == pytest.approx([1] * 200)
