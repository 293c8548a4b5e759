"""A message about a wrong name suggests only what is really near."""

from typing import Annotated

import msgspec
import pytest

from game.storage.settings import BadSetting, Settings
from game.storage.tables import convert
from input_core import Bindings, MappingError
from input_core.files.reading import BadFile
from input_core.wording import nearest


@pytest.mark.parametrize(
    ("typed", "known", "hint"),
    [
        ("jub", ["jab", "kick"], "; the nearest is 'jab'"),
        ("alt", ["left_alt", "space"], "; the nearest is 'left_alt'"),
        ("state", ["use", "move"], "; the choices are move, use"),
        ("400", ["marks", "close"], "; the choices are close, marks"),
        ("dummy", [f"pad{number}" for number in range(13)], ""),
        ("dummy", [], ""),
    ],
)
def test_a_far_name_gets_the_choices_if_they_are_few(typed, known, hint):
    assert nearest(typed, known) == hint


def test_a_setting_that_is_like_no_other_gets_no_suggestion():
    with pytest.raises(BadSetting, match=r"no setting is called 'dummy'$"):
        Settings().changed("dummy", "on")


def test_choices_are_listed_once():
    with pytest.raises(BadSetting, match=r"is one of [a-z_, ]+, not '400'$"):
        Settings().changed("p1.socd", "400")


@pytest.mark.parametrize(
    ("typed", "hint"), [("Ctrl", "the nearest is 'left_ctrl'"), ("fire", "names such as 'space'")]
)
def test_the_library_suggests_only_a_control_that_is_near(typed, hint):
    with pytest.raises(MappingError, match=hint):
        Bindings({"jump": typed})


@pytest.mark.parametrize(
    ("least", "most", "length"),
    [
        (2, 2, "2 items"),
        (1, 1, "1 item"),
        (1, 4, "1 to 4 items"),
        (None, 4, "up to 4 items"),
        (1, None, "1 or more items"),
    ],
)
def test_a_lists_length_is_said_plainly(least, most, length):
    pictures = Annotated[tuple[str, ...], msgspec.Meta(min_length=least, max_length=most)]
    kind = msgspec.defstruct("Puppet", [("name", str), ("pictures", pictures)])
    with pytest.raises(BadFile, match=rf"must be a \[list\] of {length}$"):
        convert({"pictures": 3}, kind, "heron", "puppet.toml")
