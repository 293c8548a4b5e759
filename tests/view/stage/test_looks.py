"""Each stage's scenery, against the baked sheets."""

import json
from collections import Counter

import pytest

from game.view.stage.looks import LOOKS
from game.view.unpacking import BAKED


def pictures_in(sheet):
    return set(json.loads((BAKED / f"{sheet}.json").read_bytes()))


@pytest.mark.parametrize("stage", LOOKS)
def test_a_stage_uses_the_pictures_of_its_own_sheet_and_no_others(stage):
    look = LOOKS[stage]
    assert {look.ground, *(each.picture for each in look.scenery)} == pictures_in(look.sheet)


def test_no_sheet_replaces_a_picture_of_another():
    sheets = {path.stem for path in BAKED.glob("*.json")} - {"letters"}
    names = Counter(name for sheet in sheets for name in pictures_in(sheet))
    assert [name for name, count in names.items() if count > 1] == []
