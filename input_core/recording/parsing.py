"""Reads an event line, such as `pad1 press west`, into what it does to the virtual devices."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from urllib.parse import unquote

from input_core.devices.controls import Control, Mouse
from input_core.devices.events import KEYBOARD, MOUSE, Family, RawChanged
from input_core.recording import names
from input_core.recording.line_devices import LineDevices
from input_core.recording.names import FURTHEST, WINDOW
from input_core.recording.words import RecordingError, Words

Act = Callable[[LineDevices], None]

_PRESSES = ("press", "release", "tap")
_PAD_VERBS = (*_PRESSES, "dpad", "stick", "trigger", "axis", "plug", "unplug", "battery", "raw")
_MOUSE_VERBS = ("move", "point", "wheel", "click", "press", "release")


def parse_event(line: str, place: str = "") -> Act:
    """Read an event line that has no tick. Call the result to do it. Raises `RecordingError`."""
    try:
        return _parse(line)
    except RecordingError as error:
        Words(line, place).fail(str(error))


@lru_cache(4096)  # a long recording repeats a few lines
def _parse(line: str) -> Act:
    words = Words(line)
    device = words.take("a device")
    read = {KEYBOARD: _keyboard, MOUSE: _mouse, WINDOW: _window}.get(device)
    act = read(words) if read else _pad(words, unquote(device))
    words.finish()
    return act


def _keyboard(words: Words) -> Act:
    return _presses(words, KEYBOARD, words.one_of(_PRESSES, "what the keyboard does"), names.KEYS)


def _mouse(words: Words) -> Act:
    verb = words.one_of(_MOUSE_VERBS, "what the mouse does")
    if verb == "wheel":
        return _moves(MOUSE, Mouse.WHEEL, words.number("notches", -FURTHEST, FURTHEST))
    if verb not in ("move", "point"):
        return _presses(words, MOUSE, verb, names.MOUSE_BUTTONS)
    x, y = (words.number(axis, -FURTHEST, FURTHEST) for axis in "xy")
    if verb == "move":
        return _moves(MOUSE, Mouse.MOTION, x, y)
    return lambda devices: devices.backend.mouse.point(x, y)


def _window(words: Words) -> Act:
    focused = words.one_of(("blur", "focus"), "what the window does") == "focus"
    return lambda devices: devices.backend.focus(focused)


def _pad(words: Words, pad: str) -> Act:
    match verb := words.one_of(_PAD_VERBS, "what the pad does"):
        case "dpad":
            digit = words.whole("a direction", 1, 9)
            return lambda devices: devices.pad(pad).dpad(digit)
        case "stick":
            stick = words.look_up(names.STICKS, "a stick")
            return _moves(pad, stick, words.number("x", -1, 1), words.number("y", -1, 1))
        case "trigger":
            trigger = words.look_up(names.TRIGGERS, "a trigger")
            return _moves(pad, trigger, words.number("its travel", 0, 1))
        case "axis":
            axis = words.look_up(names.PAD_AXES, "an axis")
            return _moves(pad, axis, words.number("its position", -1, 1))
        case "plug":
            family = words.look_up(names.FAMILIES, "a family") if words else Family.GENERIC
            model = words.matching("[0-9a-f]{32}", "an unknown joystick's GUID") if words else ""
            return lambda devices: devices.pad(pad).plug(family, model)
        case "unplug":
            return lambda devices: devices.pad(pad).unplug()
        case "battery":
            low = words.one_of(("low", "ok"), "the battery's state") == "low"
            return lambda devices: devices.pad(pad).battery(low)
        case "raw":
            element = words.matching(r"[ab][0-9]{1,3}|h[0-9]\.[1248]", "such as b3, a2 or h0.4")
            position = words.number("its position", -1, 1)
            return lambda devices: devices.backend.send(RawChanged(pad, element, position))
    return _presses(words, pad, verb, names.PAD_BUTTONS)


def _presses(words: Words, device: str, verb: str, known: Mapping[str, Control]) -> Act:
    controls: list[Control] = []
    while words or not controls:
        controls.append(words.look_up(known, "a key" if device == KEYBOARD else "a button"))
    if verb == "press":
        return lambda devices: devices[device].press(*controls)
    if verb == "release":
        return lambda devices: devices[device].release(*controls)
    return lambda devices: devices.tap(device, *controls)


def _moves(device: str, control: Control, *position: float) -> Act:
    return lambda devices: devices[device].move(control, *position)
