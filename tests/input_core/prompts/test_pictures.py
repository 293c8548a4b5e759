"""The pictures of controls that come with the library."""

from itertools import product

import pytest
from PIL import Image

from input_core import Family, Key, Mouse, Pad
from input_core.devices.labels import AZERTY_LAYOUT, US_LAYOUT, label
from input_core.prompts.pictures import FOLDER, direction_picture, picture_of

MODIFIERS = ("Ctrl", "Shift", "Alt", "Meta")


def picture(control, family=Family.KEYBOARD, sign=0, layout=US_LAYOUT):
    return picture_of(control, family, label(control, family, layout), sign)


def test_every_control_has_a_picture_and_every_picture_is_used():
    asked = product((*Pad, *Key, *Mouse), Family, (-1, 0, 1), (US_LAYOUT, AZERTY_LAYOUT))
    used = {picture(*each) for each in asked}
    used |= {direction_picture(digit) for digit in range(10)}
    used |= {picture_of(Key.LEFT_CTRL, Family.KEYBOARD, name) for name in MODIFIERS}
    used |= {picture_of(Key.A, Family.KEYBOARD, label) for label in (*"ÄÅÇÉÑÖÜ", "")}
    assert used == set(FOLDER.iterdir())


@pytest.mark.parametrize("family", Family)
def test_no_two_controls_look_alike(family):
    controls = (*Pad, *Key, *Mouse)
    assert len({picture(each, family).read_bytes() for each in controls}) == len(controls)


@pytest.mark.parametrize("axis", [Pad.LEFT_X, Pad.RIGHT_Y, Mouse.X, Mouse.Y, Mouse.WHEEL])
def test_each_half_of_an_axis_has_its_own_picture(axis):
    assert len({picture(axis, Family.XBOX, sign).read_bytes() for sign in (-1, 0, 1)}) == 3


def test_a_keys_picture_follows_its_label():
    assert picture(Key.W, layout=AZERTY_LAYOUT) == picture(Key.Z)


@pytest.mark.parametrize("printed", ["Ц", "", "../w", "\n"])
def test_a_label_with_no_picture_shows_a_blank_key(printed):
    assert picture_of(Key.W, Family.KEYBOARD, printed).name == "key.png"


def test_the_pictures_are_small_squares_on_a_clear_background():
    for path in FOLDER.iterdir():
        with Image.open(path) as image:
            assert image.size == (64, 64) and image.convert("RGBA").getpixel((0, 0))[3] == 0
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 400_000
