"""Event lines. The library reads a device's; those of a player or the game are read here."""

from collections.abc import Callable, Iterable
from itertools import repeat
from typing import NamedTuple

from game.fight.record import BUTTONS
from game.scripting.devices import ScriptDevices
from game.scripting.parse import names
from game.storage.settings import PLAYERS, BadSetting, Settings
from input_core import KEYBOARD, MOUSE
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame, to_frames
from input_core.recording import parse_event
from input_core.recording.words import LAST_TICK, RecordingError, Words

SUBJECTS = (*names.PADS, KEYBOARD, MOUSE, "window", *PLAYERS, "game")

Act = Callable[[ScriptDevices], object]
Plan = Callable[[], Iterable[InputFrame]]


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
        devices.place = self.place  # equal lines share one `act`, so it cannot know its own
        self.act(devices)


def read_event(words: Words) -> EventLine:
    text, subject = words.left(), words.one_of(SUBJECTS, "a device, a player or 'game'")
    if subject in (*PLAYERS, "game"):
        act = _game(words) if subject == "game" else _player(words, PLAYERS.index(subject))
        words.finish()
    else:
        act = parse_event(text, words.place)
        words.take_rest()
    return EventLine(words.place, text, subject, act)


def changed(settings: Settings, words: Words, name: str, value: str) -> Settings:
    """The settings with one change. A bad one is reported at this line."""
    try:
        return settings.changed(name, value)
    except BadSetting as error:
        words.fail(str(error))


def _player(words: Words, seat: int) -> Act:
    verb = words.one_of(("do", "hold", "choose"), "what the player does")
    if verb == "choose":
        label = words.phrase("a menu row's label")
        return lambda devices: devices.rows_to_choose.append((seat, label, devices.place))
    afresh = verb == "do"
    plan = _performance(words) if afresh else _hold(words)

    def begin(devices: ScriptDevices) -> None:
        if not devices.app.seating.device(seat):
            raise RecordingError(f"{devices.place}: {PLAYERS[seat]} has no device on this tick")
        devices.players[seat].begin(plan(), afresh=afresh)

    return begin


def _performance(words: Words) -> Plan:
    """Parse the rest of a `do` line: `236P`, or `pace 4 236P` for four ticks a step."""
    step_ticks = words.whole("the ticks of a step", 1, 600) if words.take_if("pace") else 2
    if words.take_if("mash", "hold"):
        words.fail("'do' takes a notation: mash with 'do P,P,P,P,P', and hold with 'hold H 30'")
    notation = words.notation(BUTTONS)
    return lambda: to_frames(notation, step_ticks)


def _hold(words: Words) -> Plan:
    """Parse the rest of a `hold` line: `6 30` or `2K 30`."""
    held = Words(words.take("what to hold, such as 6 or 2K"), words.place)
    notation = held.notation(BUTTONS)
    if len(notation.steps) > 1 or notation.circles or notation.sequence:
        words.refuse(str(held), "one direction and any buttons, such as 6 or 2K")
    hands = InputFrame(notation.steps[0].direction if notation.steps else NEUTRAL, notation.buttons)
    ticks = words.whole("how many ticks", 1, LAST_TICK)
    return lambda: repeat(hands, ticks)


def _game(words: Words) -> Act:
    verb = words.one_of(("set", "swap_sides", "relaunch"), "what the game does")
    if verb == "relaunch":
        return ScriptDevices.relaunch
    if verb == "set":
        name, value = words.take("a setting"), words.take("its value")
        changed(Settings(), words, name, value)
        return lambda devices: devices.app.change_setting(name, value)

    def swap_sides(devices: ScriptDevices) -> None:
        if devices.app.match is None:
            raise RecordingError(
                f"{devices.place}: there is no match on this tick, so no sides to swap"
            )
        devices.app.match.swap_sides()

    return swap_sides
