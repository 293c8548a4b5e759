"""Event lines, such as `pad1 press west`, and what each does to the virtual devices."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import repeat
from typing import NamedTuple

from game.fight.record import BUTTONS
from game.scripting import names
from game.scripting.devices import Devices
from game.scripting.words import LAST_TICK, ScriptError, Words
from game.storage.settings import PLAYERS, BadSetting, Settings, control_hint
from input_core import Control, Family, Mouse, RawChanged
from input_core.devices.events import KEYBOARD, MOUSE
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame, to_frames

SUBJECTS = (*names.PADS, KEYBOARD, MOUSE, "window", *PLAYERS, "game")
_PRESSES = ("press", "release", "tap")
_PAD_VERBS = (*_PRESSES, "dpad", "stick", "trigger", "axis", "plug", "unplug", "battery", "raw")
_FAMILIES = {family.value: family for family in Family if family is not Family.KEYBOARD}
FURTHEST = 1_000_000  # pixels or notches

Act = Callable[[Devices], object]
Plan = Callable[[], Iterable[InputFrame]]


class _CannotAct(Exception):
    """The message gives the cause. An `Act` does not know its line: equal lines share one."""


class EventLine(NamedTuple):
    place: str
    text: str  # without its tick
    subject: str
    act: Act

    @property
    def plugs(self) -> bool:
        return self.text.startswith(f"{self.subject} plug")

    def play(self, devices: Devices) -> None:
        try:
            self.act(devices)
        except _CannotAct as error:
            raise ScriptError(f"{self.place}: {error}") from None


def read_event(words: Words) -> EventLine:
    text, subject = words.left(), words.one_of(SUBJECTS, "a device, a player or 'game'")
    if subject in names.PADS:
        act = _pad(words, subject)
    elif subject in PLAYERS:
        act = _player(words, PLAYERS.index(subject))
    else:
        act = {KEYBOARD: _keyboard, MOUSE: _mouse, "window": _window, "game": _game}[subject](words)
    words.finish()
    return EventLine(words.place, text, subject, act)


def changed(settings: Settings, words: Words, name: str, value: str) -> Settings:
    try:
        return settings.changed(name, value)
    except BadSetting as error:
        words.fail(str(error))


def _presses(words: Words, device: str, verb: str, known: Mapping[str, Control]) -> Act:
    what = "a key" if device == KEYBOARD else "a button"
    controls: list[Control] = []
    while words or not controls:
        if (name := words.take(what)) not in known:
            words.refuse(name, what, control_hint(name, known))
        controls.append(known[name])
    if verb == "press":
        return lambda devices: devices[device].press(*controls)
    if verb == "release":
        return lambda devices: devices[device].release(*controls)
    return lambda devices: devices.tap(device, controls)


def _moves(device: str, control: Control, *position: float) -> Act:
    return lambda devices: devices[device].move(control, *position)


def _pad(words: Words, pad: str) -> Act:
    match verb := words.one_of(_PAD_VERBS, "what the pad does"):
        case "dpad":
            digit = words.whole("a direction", 1, 9)
            return lambda devices: devices.pad(pad).dpad(digit)
        case "stick":
            stick = names.STICKS[words.one_of(names.STICKS, "a stick")]
            return _moves(pad, stick, words.number("x", -1, 1), words.number("y", -1, 1))
        case "trigger":
            trigger = names.TRIGGERS[words.one_of(names.TRIGGERS, "a trigger")]
            return _moves(pad, trigger, words.number("its travel", 0, 1))
        case "axis":
            axis = names.PAD_AXES[words.one_of(names.PAD_AXES, "an axis")]
            return _moves(pad, axis, words.number("its position", -1, 1))
        case "plug":
            return _plug(words, pad)
        case "unplug":
            return lambda devices: devices.unplug(pad)
        case "battery":
            low = words.one_of(("low", "ok"), "the battery's state") == "low"
            return lambda devices: devices.pad(pad).battery(low)
        case "raw":
            element = _shaped(words, r"[ab][0-9]{1,3}|h[0-9]\.[1248]", "such as b3, a2 or h0.4")
            event = RawChanged(pad, element, words.number("its position", -1, 1))
            return lambda devices: devices.backend.send(event)
    return _presses(words, pad, verb, names.PAD_BUTTONS)


def _plug(words: Words, pad: str) -> Act:
    family = _FAMILIES[words.one_of(_FAMILIES, "a family")] if words else Family.GENERIC
    model = _shaped(words, "[0-9a-f]{32}", "an unknown joystick's GUID") if words else ""
    return lambda devices: devices.plug(pad, family, model)


def _shaped(words: Words, pattern: str, what: str) -> str:
    if not re.fullmatch(pattern, word := words.take(what)):
        words.refuse(word, what)
    return word


def _keyboard(words: Words) -> Act:
    return _presses(words, KEYBOARD, words.one_of(_PRESSES, "what the keyboard does"), names.KEYS)


def _mouse(words: Words) -> Act:
    verbs = ("move", "point", "wheel", "click", "press", "release")
    verb = words.one_of(verbs, "what the mouse does")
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


def _player(words: Words, seat: int) -> Act:
    afresh = words.one_of(("do", "hold"), "what the player does") == "do"
    plan = _performance(words) if afresh else _hold(words)

    def begin(devices: Devices) -> None:
        if not devices.app.seating.device(seat):
            raise _CannotAct(f"{PLAYERS[seat]} has no device on this tick")
        devices.players[seat].begin(plan(), afresh=afresh)

    return begin


def _performance(words: Words) -> Plan:
    """`236P`, or `pace 4 236P` for four ticks a step."""
    step_ticks = words.whole("the ticks of a step", 1, 600) if words.take_if("pace") else 2
    if words.take_if("mash", "hold"):
        words.fail("'do' takes a notation: mash with 'do P,P,P,P,P', and hold with 'hold H 30'")
    notation = words.notation(BUTTONS)
    return lambda: to_frames(notation, step_ticks)


def _hold(words: Words) -> Plan:
    """`6 30` or `2K 30`."""
    held = Words(words.take("what to hold, such as 6 or 2K"), words.place)
    notation = held.notation(BUTTONS)
    if len(notation.steps) > 1 or notation.circles or notation.sequence:
        words.refuse(str(held), "one direction and any buttons, such as 6 or 2K")
    hands = InputFrame(notation.steps[0].direction if notation.steps else NEUTRAL, notation.buttons)
    ticks = words.whole("how many ticks", 1, LAST_TICK)
    return lambda: repeat(hands, ticks)


def _game(words: Words) -> Act:
    if words.one_of(("set", "swap_sides"), "what the game does") == "set":
        name, value = words.take("a setting"), words.take("its value")
        changed(Settings(), words, name, value)
        return lambda devices: devices.app.change_setting(name, value)

    def swap_sides(devices: Devices) -> None:
        if devices.app.match is None:
            raise _CannotAct("there is no match on this tick, so no sides to swap")
        devices.app.match.swap_sides()

    return swap_sides
