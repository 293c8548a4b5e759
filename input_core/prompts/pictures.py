"""Finds the picture of a control among the PNG files in the `pictures` folder.

Each is 64 pixels square, with a clear background, and can be read on both dark and light.
"""

import re
import unicodedata
from functools import cache
from pathlib import Path

from input_core.devices import labels
from input_core.devices.controls import Control, Mouse, Pad
from input_core.devices.events import Family

FOLDER = Path(__file__).with_name("pictures")

_HALVES = {1: "_plus", -1: "_minus"}


def picture_of(control: Control, family: Family, label: str, sign: int = 0) -> Path:
    """The picture of a control. A `sign` of 1 or -1 asks for one half of an axis.

    A key's picture shows its `label`, or is blank if we have no picture of that. A key with a
    name, such as Ctrl, keeps its English one.
    """
    half = _HALVES.get(sign, "")
    if isinstance(control, Pad):
        generic = f"generic_{control.id}"
        names = [f"{family.value}_{control.id}", generic + half, generic]
    elif isinstance(control, Mouse):
        names = [control.id + half, control.id]
    else:
        in_english = labels.label(control)
        otherwise = in_english if len(in_english) > 1 and len(label) > 1 else ""
        names = [key_picture_name(label), key_picture_name(otherwise)]
    return next(_pictures()[name] for name in names if name in _pictures())


def direction_picture(direction: int) -> Path:
    """An arrow for a numpad digit (a dot for 5), or a full circle for 0."""
    return _pictures()[f"direction_{direction}"]


def key_picture_name(label: str) -> str:
    """A label as a name that any file system takes: "Page up" is `key_page_up`, "," `key_comma`."""
    spelled = re.sub(r"[^a-z0-9 ]", lambda sign: unicodedata.name(sign[0], "?"), label.lower())
    return "_".join(["key", *spelled.lower().split()])


@cache
def _pictures() -> dict[str, Path]:
    return {path.stem: path for path in FOLDER.glob("*.png")}
