"""What the players have chosen. Options, the settings file and scripts all change it by name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from game.storage.assets import keyboard_presets, pad_presets
from input_core import (
    Bindings,
    Control,
    Key,
    MappingError,
    Opposites,
    Pad,
    read_layout,
)
from input_core.recording.words import printed_on_a_pad
from input_core.wording import nearest

PLAYERS = ("p1", "p2")
HALVES = ("keys1", "keys2")
RESERVED: tuple[Control, ...] = (
    *(Key.ENTER, Key.NUM_ENTER, Key.ESCAPE, Key.F11),  # menus and the window keep these
    *(Key.LEFT_META, Key.RIGHT_META, Pad.GUIDE),  # the system keeps these
    Key.PAUSE,  # it sends no release on Windows, so it cannot be held
)

Value = bool | int | float | str


class BadSetting(ValueError):
    """A setting's name or value is wrong. The caller adds the file and the line to the message."""


class Range(NamedTuple):
    """The numbers that a setting takes: from zero to `top`. Menus move by `step`."""

    top: float
    step: float


class Option(NamedTuple):
    """What a setting may be. With a `label`, Options has a row for it."""

    allowed: tuple[Value, ...] | Range
    label: str = ""
    help: str = ""


def option(
    default: Any, allowed: tuple[Value, ...] | Range, label: str = "", help: str = ""
) -> Any:
    """Declares a setting. The file, scripts and the Options screen all follow from this."""
    return field(default=default, metadata={"option": Option(allowed, label, help)})


SWITCH = (False, True)
_PERCENT = Range(100, 10)


@dataclass(frozen=True)
class PlayerSettings:
    preset: str = option("standard", tuple(pad_presets()))
    # The Controls screen has these three, because modifiers in `flow/input/actions.py` name them.
    invert_right_stick: bool = option(False, SWITCH)  # up and down
    invert_right_stick_x: bool = option(False, SWITCH)
    dead_zone: float = option(0.2, Range(0.9, 0.05))  # of the stick that looks and aims
    rumble: float = option(100, _PERCENT, "Rumble", "How hard the pad shakes when you are hit.")
    hold_to_mash: bool = option(
        False, SWITCH, "Hold in place of mash", "Holding a button counts as mashing it."
    )
    socd: str = option(
        "neutral",
        tuple(rule.value for rule in Opposites),
        "Opposite directions",
        "What left with right, or up with down, means.",
    )
    pad: Bindings = field(default_factory=lambda: pad_presets()["standard"])

    @property
    def options(self) -> dict[str, bool | float]:
        """Every switch and number, for `Player.options`. A modifier reads the one that it names."""
        values = {name: getattr(self, name) for name in PLAYERS_OPTIONS}
        return {name: value for name, value in values.items() if not isinstance(value, str)}


@dataclass(frozen=True)
class Settings:
    """Every setting. It is immutable: `changed` makes a copy."""

    p1: PlayerSettings = field(default_factory=PlayerSettings)
    p2: PlayerSettings = field(default_factory=PlayerSettings)
    props: bool = option(True, SWITCH, "Props", "The staff, the peach, the gates and the cannon.")
    sound_volume: float = option(80, _PERCENT, "Sound")
    music_volume: float = option(60, _PERCENT, "Music")
    full_screen: bool = option(False, SWITCH, "Full screen", "F11 does the same, on any screen.")
    less_shake_and_flash: bool = option(False, SWITCH, "Less shake and flash")
    game_speed: str = option(
        "full", ("full", "slower", "half"), "Game speed", "Motions get more time too."
    )
    low_lag: bool = option(True, SWITCH, "Low lag", "Turn it off if the picture stutters.")
    keyboard: str = option(
        "qwerty",
        tuple(keyboard_presets()),
        "Keyboard",
        "What is printed on your keys. Resets both players' keys.",
    )
    keys: Bindings = field(default_factory=lambda: keyboard_presets()["qwerty"])
    rounds_to_win: int = option(2, (1, 2, 3))
    clock: int | str = option(99, (30, 60, 99, "off"))  # seconds in a round
    cpu_level: str = option("easy", ("easy", "casual", "normal", "tough", "hard"))
    joysticks: Mapping[str, str] = field(default_factory=dict)  # a layout for each model's GUID

    @property
    def round_seconds(self) -> int | None:
        """The length of a round, or None if there is no clock."""
        return self.clock if isinstance(self.clock, int) else None

    def player(self, index: int) -> PlayerSettings:
        return self.p2 if index else self.p1

    def value(self, name: str) -> Any:
        """The value of the setting with this name, which is one of `ALLOWED`."""
        who, _, option = name.rpartition(".")
        return getattr(getattr(self, who) if who else self, option)

    def changed(self, name: str, value: object) -> "Settings":
        """A copy with one change. The value may be text, as a script has it."""
        name, text = name.lower(), str(value).strip().lower()
        match name.split("."):
            case [option] if option in PLAYERS_OPTIONS:
                return self.changed(f"p1.{option}", text).changed(f"p2.{option}", text)
            case ["p1" | "p2", "preset"] if text in keyboard_presets():
                return self.changed("keyboard", text)
            case ["joysticks", model] if re.fullmatch("[0-9a-f]{32}", model):
                return replace(self, joysticks={**self.joysticks, model: _layout(name, text)})
            case _ if name not in NAMES:
                raise BadSetting(f"no setting is called '{name}'{nearest(name, NAMES)}")
            case [who, "pad", slot]:
                pad = _rebound(getattr(self, who).pad, slot, text, Pad)
                return self.with_player(who, pad=pad)
            case ["keys1" | "keys2", _]:
                return replace(self, keys=_rebound(self.keys, name, text, Key))
            case [who, "preset"]:
                preset = _allowed(name, text)
                return self.with_player(who, preset=preset, pad=pad_presets()[preset])
            case [who, option]:
                return self.with_player(who, **{option: _allowed(name, text)})
            case ["keyboard"]:
                preset = _allowed(name, text)
                return replace(self, keyboard=preset, keys=keyboard_presets()[preset])
            case _:
                return replace(self, **{name: _allowed(name, text)})

    def items(self) -> Iterator[tuple[str, Value]]:
        """The names and values which, applied in order to the defaults, give these settings."""
        yield from ((name, self.value(name)) for name in ALLOWED)
        for index, who in enumerate(PLAYERS):
            player = self.player(index)
            yield from _rebindings(f"{who}.pad.", player.pad, pad_presets()[player.preset])
        yield from _rebindings("", self.keys, keyboard_presets()[self.keyboard])
        yield from ((f"joysticks.{model}", layout) for model, layout in self.joysticks.items())

    def bindings(self) -> dict[str, str]:
        """Every slot's control, whether it is the preset's or the player's own."""
        tables = {"p1.pad.": self.p1.pad, "p2.pad.": self.p2.pad, "": self.keys}
        return {
            prefix + slot: control.id
            for prefix, table in tables.items()
            for slot, control in table.items()
        }

    def by_name(self) -> dict[str, Value]:
        """The value of every setting."""
        return {**dict(self.items()), **self.bindings()}

    def with_player(self, who: str, **changes: Any) -> "Settings":
        player: dict[str, Any] = {who: replace(getattr(self, who), **changes)}
        return replace(self, **player)


def _options_of(settings: Any) -> dict[str, Option]:
    return {each.name: each.metadata["option"] for each in fields(settings) if each.metadata}


PLAYERS_OPTIONS, SHARED_OPTIONS = _options_of(PlayerSettings), _options_of(Settings)
ALLOWED = {name: each.allowed for name, each in SHARED_OPTIONS.items()} | {
    f"{who}.{name}": each.allowed for who in PLAYERS for name, each in PLAYERS_OPTIONS.items()
}
_PAD_SLOTS = [f"{who}.pad.{slot}" for who in PLAYERS for slot in pad_presets()["standard"]]
NAMES = (*ALLOWED, *_PAD_SLOTS, *keyboard_presets()["qwerty"])


def merged(stored: Settings, before: Settings, after: Settings) -> Settings:
    """`stored`, with the changes that a player made in going from `before` to `after`.

    `stored` may hold edits that the game has not seen. They stay, unless the player changed the
    same setting or took the same control.
    """
    old, new = dict(before.items()), dict(after.items())
    options = [(name, new[name]) for name in ALLOWED if new[name] != old[name]]
    # A change of preset drops the bindings that the player knew of, and must not drop the others.
    unseen = [item for item in stored.items() if item[0] not in ALLOWED and item not in old.items()]
    expected = _with_changes(before, options).by_name()
    the_rest = [item for item in after.by_name().items() if item not in expected.items()]
    result = _with_changes(stored, [*options, *unseen, *the_rest])
    forgotten = before.joysticks.keys() - after.joysticks.keys()
    joysticks = {model: each for model, each in result.joysticks.items() if model not in forgotten}
    return replace(result, joysticks=joysticks)


def _with_changes(settings: Settings, changes: Iterable[tuple[str, Value]]) -> Settings:
    for name, value in changes:
        settings = settings.changed(name, value)
    return settings


def _allowed(name: str, text: str) -> Any:
    allowed = ALLOWED[name]
    if isinstance(allowed, Range):
        number = float(text) if re.fullmatch(r"\+?(\d+(\.\d*)?|\.\d+)(e-?\d+)?", text) else -1.0
        if not 0 <= number <= allowed.top:
            raise BadSetting(f"'{name}' is a number from 0 to {allowed.top}, not '{text}'")
        return int(number) if number.is_integer() else number
    choices = {str(choice).lower(): choice for choice in allowed}
    if text not in choices:
        cause = f"'{name}' is one of {', '.join(choices)}, not '{text}'"
        raise BadSetting(cause + nearest(text, choices, listed=True))
    return choices[text]


def _rebound(table: Bindings, slot: str, text: str, kind: type[Control]) -> Bindings:
    controls = {control.id: control for control in kind}
    if text not in controls:
        what = "key" if kind is Key else "pad control"
        hint = printed_on_a_pad(text, controls) or nearest(text, controls)
        raise BadSetting(f"no {what} is called '{text}'{hint}")
    if controls[text] in RESERVED:
        raise BadSetting(f"'{text}' is kept for the game itself, and cannot be bound")
    try:
        return table.rebound(slot, controls[text])
    except MappingError as error:
        raise BadSetting(str(error)) from error


def _rebindings(prefix: str, table: Bindings, preset: Bindings) -> Iterator[tuple[str, str]]:
    for slot, control in table.items():
        if control is not preset[slot]:
            yield prefix + slot, control.id


def _layout(name: str, text: str) -> str:
    try:
        read_layout(text)
    except MappingError as error:
        raise BadSetting(f"'{name}': {error}") from error
    return text
