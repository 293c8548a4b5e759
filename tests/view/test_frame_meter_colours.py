"""The frame meter's phases can be told apart, with any colour vision."""

from itertools import combinations

import pytest

from game.flow.dojo.frame_meter import Phase
from game.view.frame_meter import _COLOURS
from tests.view.colour_blindness import SIGHTS, contrast, difference


@pytest.mark.parametrize("sight", SIGHTS)
def test_hit_is_much_lighter_than_active_and_no_two_phases_are_alike(sight):
    assert contrast(_COLOURS[Phase.HIT], _COLOURS[Phase.ACTIVE], sight) > 3
    pairs = combinations(_COLOURS, 2)
    assert [(a, b) for a, b in pairs if difference(_COLOURS[a], _COLOURS[b], sight) < 55] == []
