"""Event lines, such as `pad1 press west`, and what each does to the virtual devices."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import repeat
from typing import NamedTuple

from game.fight.record import BUTTONS
from game.scripting.devices import ScriptDevices
from game.scripting.parse import names
from game.scripting.parse.tokens import LAST_TICK, ScriptError, Tokens
from game.storage.settings import PLAYERS, BadSetting, Settings, control_hint
from input_core import KEYBOARD, MOUSE, Control, Family, Mouse, RawChanged
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame, to_frames

SUBJECTS = (*names.PADS, KEYBOARD, MOUSE, "window", *PLAYERS, "game")
_PRESSES = ("press", "release", "tap")
_PAD_VERBS = (*_PRESSES, "dpad", "stick", "trigger", "axis", "plug", "unplug", "battery", "raw")
_FAMILIES = {family.value: family for family in Family if family is not Family.KEYBOARD}
FURTHEST = 1_000_000  # pixels or notches

Act = Callable[[ScriptDevices], object]
Plan = Callable[[], Iterable[InputFrame]]


class _CannotAct(Exception):
    """An event that cannot happen on this tick. `EventLine.play` adds the line's place.

    An `Act` cannot do that itself, because equal lines share one.
    """


class EventLine(NamedTuple):
    """One event line, parsed. `act` does it to the devices."""

    place: str
    text: str  # without its tick
    subject: str
    act: Act

    @property
    def plugs(self) -> bool:
        return self.text.startswith(f"{self.subject} plug")

    @property
    def unplugs(self) -> bool:
        return self.text == f"{self.subject} unplug"

    def play(self, devices: ScriptDevices) -> None:
        try:
            self.act(devices)
        except _CannotAct as error:
            raise ScriptError(f"{self.place}: {error}") from None


def read_event(tokens: Tokens) -> EventLine:
    text, subject = tokens.left(), tokens.one_of(SUBJECTS, "a device, a player or 'game'")
    if subject in names.PADS:
        act = _pad(tokens, subject)
    elif subject in PLAYERS:
        act = _player(tokens, PLAYERS.index(subject))
    else:
        act = {KEYBOARD: _keyboard, MOUSE: _mouse, "window": _window, "game": _game}[subject](
            tokens
        )
    tokens.finish()
    return EventLine(tokens.place, text, subject, act)


def changed(settings: Settings, tokens: Tokens, name: str, value: str) -> Settings:
    """The settings with one change. A bad one is reported at this line."""
    try:
        return settings.changed(name, value)
    except BadSetting as error:
        tokens.fail(str(error))


def _presses(tokens: Tokens, device: str, verb: str, known: Mapping[str, Control]) -> Act:
    what = "a key" if device == KEYBOARD else "a button"
    controls: list[Control] = []
    while tokens or not controls:
        if (name := tokens.take(what)) not in known:
            tokens.refuse(name, what, control_hint(name, known))
        controls.append(known[name])
    if verb == "press":
        return lambda devices: devices[device].press(*controls)
    if verb == "release":
        return lambda devices: devices[device].release(*controls)
    return lambda devices: devices.tap(device, controls)


def _moves(device: str, control: Control, *position: float) -> Act:
    return lambda devices: devices[device].move(control, *position)


def _pad(tokens: Tokens, pad: str) -> Act:
    match verb := tokens.one_of(_PAD_VERBS, "what the pad does"):
        case "dpad":
            digit = tokens.whole("a direction", 1, 9)
            return lambda devices: devices.pad(pad).dpad(digit)
        case "stick":
            stick = names.STICKS[tokens.one_of(names.STICKS, "a stick")]
            return _moves(pad, stick, tokens.number("x", -1, 1), tokens.number("y", -1, 1))
        case "trigger":
            trigger = names.TRIGGERS[tokens.one_of(names.TRIGGERS, "a trigger")]
            return _moves(pad, trigger, tokens.number("its travel", 0, 1))
        case "axis":
            axis = names.PAD_AXES[tokens.one_of(names.PAD_AXES, "an axis")]
            return _moves(pad, axis, tokens.number("its position", -1, 1))
        case "plug":
            return _plug(tokens, pad)
        case "unplug":
            return lambda devices: devices.unplug(pad)
        case "battery":
            low = tokens.one_of(("low", "ok"), "the battery's state") == "low"
            return lambda devices: devices.pad(pad).battery(low)
        case "raw":
            element = _shaped(tokens, r"[ab][0-9]{1,3}|h[0-9]\.[1248]", "such as b3, a2 or h0.4")
            event = RawChanged(pad, element, tokens.number("its position", -1, 1))
            return lambda devices: devices.backend.send(event)
    return _presses(tokens, pad, verb, names.PAD_BUTTONS)


def _plug(tokens: Tokens, pad: str) -> Act:
    family = _FAMILIES[tokens.one_of(_FAMILIES, "a family")] if tokens else Family.GENERIC
    model = _shaped(tokens, "[0-9a-f]{32}", "an unknown joystick's GUID") if tokens else ""
    return lambda devices: devices.plug(pad, family, model)


def _shaped(tokens: Tokens, pattern: str, what: str) -> str:
    if not re.fullmatch(pattern, word := tokens.take(what)):
        tokens.refuse(word, what)
    return word


def _keyboard(tokens: Tokens) -> Act:
    return _presses(tokens, KEYBOARD, tokens.one_of(_PRESSES, "what the keyboard does"), names.KEYS)


def _mouse(tokens: Tokens) -> Act:
    verbs = ("move", "point", "wheel", "click", "press", "release")
    verb = tokens.one_of(verbs, "what the mouse does")
    if verb == "wheel":
        return _moves(MOUSE, Mouse.WHEEL, tokens.number("notches", -FURTHEST, FURTHEST))
    if verb not in ("move", "point"):
        return _presses(tokens, MOUSE, verb, names.MOUSE_BUTTONS)
    x, y = (tokens.number(axis, -FURTHEST, FURTHEST) for axis in "xy")
    if verb == "move":
        return _moves(MOUSE, Mouse.MOTION, x, y)
    return lambda devices: devices.backend.mouse.point(x, y)


def _window(tokens: Tokens) -> Act:
    focused = tokens.one_of(("blur", "focus"), "what the window does") == "focus"
    return lambda devices: devices.backend.focus(focused)


def _player(tokens: Tokens, seat: int) -> Act:
    afresh = tokens.one_of(("do", "hold"), "what the player does") == "do"
    plan = _performance(tokens) if afresh else _hold(tokens)

    def begin(devices: ScriptDevices) -> None:
        if not devices.app.seating.device(seat):
            raise _CannotAct(f"{PLAYERS[seat]} has no device on this tick")
        devices.players[seat].begin(plan(), afresh=afresh)

    return begin


def _performance(tokens: Tokens) -> Plan:
    """Parse the rest of a `do` line: `236P`, or `pace 4 236P` for four ticks a step."""
    step_ticks = tokens.whole("the ticks of a step", 1, 600) if tokens.take_if("pace") else 2
    if tokens.take_if("mash", "hold"):
        tokens.fail("'do' takes a notation: mash with 'do P,P,P,P,P', and hold with 'hold H 30'")
    notation = tokens.notation(BUTTONS)
    return lambda: to_frames(notation, step_ticks)


def _hold(tokens: Tokens) -> Plan:
    """Parse the rest of a `hold` line: `6 30` or `2K 30`."""
    held = Tokens(tokens.take("what to hold, such as 6 or 2K"), tokens.place)
    notation = held.notation(BUTTONS)
    if len(notation.steps) > 1 or notation.circles or notation.sequence:
        tokens.refuse(str(held), "one direction and any buttons, such as 6 or 2K")
    hands = InputFrame(notation.steps[0].direction if notation.steps else NEUTRAL, notation.buttons)
    ticks = tokens.whole("how many ticks", 1, LAST_TICK)
    return lambda: repeat(hands, ticks)


def _game(tokens: Tokens) -> Act:
    if tokens.one_of(("set", "swap_sides"), "what the game does") == "set":
        name, value = tokens.take("a setting"), tokens.take("its value")
        changed(Settings(), tokens, name, value)
        return lambda devices: devices.app.change_setting(name, value)

    def swap_sides(devices: ScriptDevices) -> None:
        if devices.app.match is None:
            raise _CannotAct("there is no match on this tick, so no sides to swap")
        devices.app.match.swap_sides()

    return swap_sides
