"""The names that the library promises. `python -m tests.input_core.surface` lists them."""

import ast
import inspect
from enum import Enum
from importlib import import_module
from textwrap import dedent

import input_core
import input_core.directions
import input_core.gestures

OFFERED = {
    "input_core": input_core.__all__,
    "input_core.gestures": input_core.gestures.__all__,
    "input_core.directions": input_core.directions.__all__,
    "input_core.backends.pyglet": ["PygletBackend"],
    "input_core.backends.sdl": ["SdlBackend"],
    "input_core.backends.virtual": [
        *("VirtualBackend", "VirtualDevice", "VirtualHands", "VirtualMouse", "VirtualPad")
    ],
    "input_core.recording": ["LineDevices", "format_event", "parse_event"],
    "input_core.testing.rig": ["InputRig"],
    "input_core.testing.exploring": ["Watchdog", "random_play", "shrink"],
    "input_core.testing.strategies": ["recordings"],
}
# These can be imported, for annotations or `except`, but their constructors are not promised.
MADE_BY_THE_LIBRARY = {
    *("Player", "ActionState", "Sample", "Restriction", "Mask", "Lock", "Seat", "SeatChange"),
    *("Device", "Rumble", "Motors", "HandlerStack", "Journey", "Question"),
    *(
        "MappingError",
        "NotationError",
        "RecordingError",
        "VirtualDevice",
        "VirtualMouse",
        "VirtualPad",
    ),
    *("Span", "NearMiss", "Notation", "Step", "BufferedCommand", "Progress"),
}
_SUBCLASSED = set(input_core.__all__) - {"Restriction"}  # bases whose members are listed once
SPECIAL_METHODS = {
    *("__getitem__", "__iter__", "__len__", "__bool__", "__call__", "__enter__", "__exit__")
}


def offered():
    """Each promised name, with its module and the thing itself."""
    for module, names in OFFERED.items():
        for name in names:
            yield module, name, getattr(import_module(module), name)


def members(kind):
    """A class's promised members, less those that a public base class has promised already."""
    own, inherited = set(), set()
    for base in kind.__mro__:
        if base.__module__.startswith("input_core"):
            is_public_base = base is not kind and base.__name__ in _SUBCLASSED
            (inherited if is_public_base else own).update(_defined_in(base))
    return sorted(n for n in own - inherited if not n.startswith("_") or n in SPECIAL_METHODS)


def surface():
    """A line for each name and member, with the parameters and defaults that a call depends on."""
    for module, name, thing in offered():
        title = f"{module}.{name}".removeprefix("input_core.")
        is_class = _is_our_class(thing)
        called = inspect.isfunction(thing) or (is_class and not issubclass(thing, Enum))
        yield title + (_parameters(thing) if called and name not in MADE_BY_THE_LIBRARY else "")
        for each in members(thing) if is_class else ():
            member = inspect.getattr_static(thing, each, None)
            if isinstance(member, thing):  # a control's id is stored in players' settings
                yield f"{title}.{each} = {getattr(member, 'id', member.value)!r}"
            else:
                yield f"{title}.{each}{_parameters(member) if inspect.isfunction(member) else ''}"


def _is_our_class(thing):
    return inspect.isclass(thing) and thing.__module__.startswith("input_core")


def _parameters(function):
    shown = []
    for each in inspect.signature(function).parameters.values():
        plain = each.default in (each.empty, None) or isinstance(
            each.default, int | float | str | Enum
        )
        if each.name != "self":
            default = each.default if plain else ...
            shown.append(each.replace(annotation=each.empty, default=default))
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


def _defined_in(kind):
    yield from (*vars(kind), *inspect.get_annotations(kind))
    for node in ast.walk(ast.parse(dedent(inspect.getsource(kind)))):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if stored and ast.unparse(node.value) == "self":
            yield node.attr


if __name__ == "__main__":
    print(*surface(), sep="\n")
