"""What the players have chosen. Options, the settings file and scripts all change it by name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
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


SWITCH = (False, True)
_PERCENT = Range(100, 10)
_FOR_EACH: dict[str, tuple[Value, ...] | Range] = {
    "preset": tuple(pad_presets()),
    "invert_right_stick": SWITCH,
    "invert_right_stick_x": SWITCH,
    "dead_zone": Range(0.9, 0.05),
    "rumble": _PERCENT,
    "hold_to_mash": SWITCH,
    "socd": tuple(rule.value for rule in Opposites),
}
ALLOWED: dict[str, tuple[Value, ...] | Range] = {
    "keyboard": tuple(keyboard_presets()),
    "props": SWITCH,
    "sound_volume": _PERCENT,
    "music_volume": _PERCENT,
    "full_screen": SWITCH,
    "low_lag": SWITCH,
    "less_shake_and_flash": SWITCH,
    "game_speed": ("full", "slower", "half"),
    "rounds_to_win": (1, 2, 3),
    "clock": (30, 60, 99, "off"),
    "cpu_level": ("easy", "normal", "hard"),
    **{f"{who}.{name}": allowed for who in PLAYERS for name, allowed in _FOR_EACH.items()},
}
_PAD_SLOTS = [f"{who}.pad.{slot}" for who in PLAYERS for slot in pad_presets()["standard"]]
NAMES = (*ALLOWED, *_PAD_SLOTS, *keyboard_presets()["qwerty"])


@dataclass(frozen=True)
class PlayerSettings:
    preset: str = "standard"
    invert_right_stick: bool = False  # up and down
    invert_right_stick_x: bool = False
    dead_zone: float = 0.2  # of the stick that looks and aims
    rumble: float = 100
    hold_to_mash: bool = False
    socd: str = "neutral"
    pad: Bindings = field(default_factory=lambda: pad_presets()["standard"])

    @property
    def options(self) -> dict[str, bool | float]:
        """Those that the input system applies, as `Player.options` has them."""
        names = ("invert_right_stick", "invert_right_stick_x", "dead_zone")
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class Settings:
    """Every setting. It is immutable: `changed` makes a copy."""

    p1: PlayerSettings = field(default_factory=PlayerSettings)
    p2: PlayerSettings = field(default_factory=PlayerSettings)
    keyboard: str = "qwerty"
    keys: Bindings = field(default_factory=lambda: keyboard_presets()["qwerty"])
    props: bool = True
    sound_volume: float = 80
    music_volume: float = 60
    full_screen: bool = False
    low_lag: bool = True
    less_shake_and_flash: bool = False
    game_speed: str = "full"
    rounds_to_win: int = 2
    clock: int | str = 99  # seconds in a round, or "off"
    cpu_level: str = "easy"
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
            case [option] if option in _FOR_EACH:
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
