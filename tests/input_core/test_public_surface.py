"""What a release promises. `public_surface.txt` may gain lines, and a call may gain optional
parameters at its end. Nothing else in it may change.

`python -m tests.input_core.test_public_surface` prints the surface as it is now.
"""

import ast
import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import pytest

import input_core
import input_core.directions
import input_core.gestures

PROMISED = Path(__file__).with_name("public_surface.txt")
OFFERED = {
    "input_core": input_core.__all__,
    "input_core.gestures": input_core.gestures.__all__,
    "input_core.directions": input_core.directions.__all__,
    "input_core.backends.pyglet": ["PygletBackend"],
    "input_core.backends.sdl": ["SdlBackend"],
    "input_core.backends.virtual": [
        *("VirtualBackend", "VirtualDevice", "VirtualMouse", "VirtualPad", "VirtualHands")
    ],
    "input_core.testing.rig": ["InputRig"],
}
# These can be imported, for annotations or `except`, but their constructors are not promised.
MADE_BY_THE_LIBRARY = {
    *("Player", "ActionState", "Sample", "Mask", "Lock", "SeatChange"),
    *("MappingError", "NotationError", "VirtualDevice", "VirtualMouse", "VirtualPad"),
    *("BufferedCommand", "NearMiss", "Notation", "Progress", "Span", "Step"),
}
# A program is handed these, and never imports them: their members are promised, not their places.
HANDED_OUT = {
    "input_core.actions.handlers": ["HandlerStack"],
    "input_core.devices.device": ["Device"],
    "input_core.devices.rumble": ["Rumble", "Motors"],
    "input_core.gestures.history": ["Span"],
    "input_core.gestures.near_miss": ["NearMiss"],
    "input_core.gestures.notation": ["Notation", "Step"],
    "input_core.inspector": ["Journey"],
    "input_core.players.seats": ["Seat"],
    "input_core.remapping.learner": ["Question"],
}


def parameters(function):
    """Names, order and plain defaults: what a call depends on."""
    shown = []
    for each in inspect.signature(function).parameters.values():
        plain = each.default in (each.empty, None) or isinstance(
            each.default, int | float | str | Enum
        )
        if each.name != "self":
            shown.append(
                each.replace(annotation=each.empty, default=each.default if plain else ...)
            )
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


def defined_in(kind):
    yield from (*vars(kind), *inspect.get_annotations(kind))
    for node in ast.walk(ast.parse(dedent(inspect.getsource(kind)))):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if stored and ast.unparse(node.value) == "self":
            yield node.attr


def members(kind):
    """Those with no underscore, less what a public base class has promised already."""
    own, inherited = set(), set()
    for base in kind.__mro__:
        if base.__module__.startswith("input_core"):
            is_public_base = base is not kind and base.__name__ in input_core.__all__
            (inherited if is_public_base else own).update(defined_in(base))
    return sorted(name for name in own - inherited if not name.startswith("_"))


def describe(title, thing, made_by_users):
    is_class = inspect.isclass(thing)
    called = inspect.isfunction(thing) or (is_class and not issubclass(thing, Enum))
    yield title + (parameters(thing) if called and made_by_users else "")
    for name in members(thing) if is_class else ():
        member = inspect.getattr_static(thing, name, None)
        if isinstance(member, thing):  # a control's id is stored in players' settings
            yield f"{title}.{name} = {getattr(member, 'id', member.value)!r}"
        else:
            yield f"{title}.{name}{parameters(member) if inspect.isfunction(member) else ''}"


def surface():
    for table in (OFFERED, HANDED_OUT):
        for module, names in table.items():
            for name in names:
                title = f"{module}.{name}" if table is OFFERED else f"<{name}>"
                made_by_users = table is OFFERED and name not in MADE_BY_THE_LIBRARY
                thing = getattr(import_module(module), name)
                yield from describe(title.removeprefix("input_core."), thing, made_by_users)


def test_nothing_promised_has_changed_and_nothing_else_is_public():
    assert list(surface()) == PROMISED.read_text(encoding="utf-8").splitlines()


def test_a_name_that_is_not_offered_is_not_there():
    with pytest.raises(ImportError):
        from input_core import Router  # noqa: F401
    assert dir(input_core) == sorted(input_core.__all__)


if __name__ == "__main__":
    print(*surface(), sep="\n")
