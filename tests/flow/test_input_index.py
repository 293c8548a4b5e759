import pkgutil
import re

import pytest

import game.flow.input
from game.storage.fighters import load_fighter

INDEX = game.flow.input.__doc__
PLACE = r"[\w.]+:[\w.]*\w"
FEATURES = (
    "assignment, mash, A-B-A, circle, throw chord, Use, cutscene lock, disconnect, inversion, "
    "presets"
)


@pytest.mark.parametrize("feature", FEATURES.split(", "))
def test_the_index_gives_a_place_for_each_feature(feature):
    assert re.search(rf"^{feature}  .*{PLACE}", INDEX, re.MULTILINE)


def test_every_place_in_the_index_exists():
    places = set(re.findall(PLACE, INDEX)) - {"module:name"}
    assert places and all(map(pkgutil.resolve_name, places))


def test_every_command_in_the_index_is_in_a_fighters_file():
    commands = {move.command for move in load_fighter("ox").moves.values()}
    assert set() < set(re.findall(r'"(.+)"', INDEX)) <= commands
