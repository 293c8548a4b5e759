"""The two seats, the keyboard's halves and the desk: who reads which controls, bound how."""

from typing import NamedTuple

from game.fight.fight import Fight
from game.flow import actions
from game.flow.controls import Contexts, Controls
from game.flow.guard import Guard
from game.storage.settings import HALVES, Settings
from input_core import (
    AZERTY_LAYOUT,
    US_LAYOUT,
    Action,
    Bindings,
    Control,
    Family,
    InputSystem,
    Key,
    LogicalDevice,
    Mouse,
    Pad,
    Prompt,
    Seats,
    label,
)

_JOINING_SLOTS = ("punch", "kick", "heavy", "throw", "special")
_MENU_SLOTS = {"confirm": "punch", "back": "kick"} | {
    way: way for way in ("up", "down", "left", "right")
}
_FIXED_ON_PADS: dict[str, Control] = {"confirm": Pad.SOUTH, "back": Pad.EAST}
_FIXED_AT_THE_DESK: dict[str, Control] = {"confirm": Key.ENTER, "back": Key.ESCAPE}
_MENU_ACTIONS = frozenset(
    {actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT}
    | {actions.CONFIRM, actions.BACK, actions.START, actions.CLICK}
)
_REPEATING = (actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT)


class Intent(NamedTuple):
    """Something asked of a menu."""

    seat: int | None  # None for the desk
    action: Action


class Seating:
    """The desk is whatever no seat has of the keyboard and mouse: Enter, Esc, a free half."""

    def __init__(self, system: InputSystem, settings: Settings) -> None:
        self.seats = Seats(system, 2)
        self.controls = [Controls(seat.player) for seat in self.seats]
        self.desk = Controls(system.add_player("desk", []))
        self.everyone = [*self.controls, self.desk]
        self.guard = Guard(system, self)
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        """Call it when the settings change, and when anyone sits down or leaves."""
        self._settings = settings
        self.seats.keyboards = [self._half(name) for name in HALVES]
        for index in (0, 1):
            if (name := self.device(index)) in HALVES:
                self.seats.sit(index, self.seats.keyboards[HALVES.index(name)])
            self.controls[index].configure(settings.player(index), self.bindings(index))
        seated = [half for half in self.seats.keyboards if half.name in map(self.device, (0, 1))]
        free = [each for each in (*Key, *Mouse) if not any(one.shows(each) for one in seated)]
        self.desk.player.devices = (LogicalDevice("desk", free),)

    def device(self, index: int) -> str | None:
        """`pad1`, `keys2` and so on."""
        device = self.seats[index].device
        return device.name if device else None

    def sit(self, index: int, device: str) -> None:
        half = next((each for each in self.seats.keyboards if each.name == device), None)
        self.seats.sit(index, half or device)
        self.configure(self._settings)

    def leave(self, index: int, *, reserve: bool = False) -> None:
        self.seats.leave(index, reserve=reserve)
        self.configure(self._settings)

    def swap(self) -> None:
        self.seats.swap(0, 1)
        self.configure(self._settings)

    def keep_only(self, index: int | None) -> None:
        """For playing alone: this player, or else the first, has the first seat to themselves."""
        if index == 1 or not self.device(0):
            self.seats.swap(0, 1)
        self.leave(1)

    def bindings(self, index: int) -> Bindings:
        """Those of the device in this seat; with none there, the seat's for a pad."""
        name = self.device(index)
        return self.half_bindings(name) if name in HALVES else self._settings.player(index).pad

    def half_bindings(self, half: str) -> Bindings:
        prefix, table = f"{half}.", self._settings.keys
        own = {slot.removeprefix(prefix): table[slot] for slot in table if slot.startswith(prefix)}
        return Bindings(own | {f"menu_{use}": own[slot] for use, slot in _MENU_SLOTS.items()})

    def prompt(self, index: int | None, slot: str) -> Prompt | None:
        """The glyph for a slot, or for a menu's `confirm` or `back`, on that seat's own device."""
        if index is None:
            control = _FIXED_AT_THE_DESK.get(slot)
            return control and self.prompt_for(control)
        table = self.controls[index].player.bindings
        if self.device(index) in HALVES:
            control = (
                Key.ESCAPE if slot == "pause" else table.get(slot) or table.get(f"menu_{slot}")
            )
        else:
            control = table.get(slot) or _FIXED_ON_PADS.get(slot)
        return control and self.prompt_for(control, self.seats[index].family)

    def prompt_for(self, control: Control, family: Family = Family.KEYBOARD) -> Prompt:
        layout = AZERTY_LAYOUT if self._settings.keyboard == "azerty" else US_LAYOUT
        return Prompt(control, family, label(control, family, layout))

    def follow(
        self, fight: Fight | None, sides: tuple[int, ...], menu: bool, extra: Contexts
    ) -> None:
        """`sides` are the seats that play in the fight. A menu over a fight pauses it."""
        above = (actions.MENU, *extra) if menu else extra
        for index, controls in enumerate(self.controls):
            controls.follow(fight, index if index in sides else None, above, menu)
        above = (actions.DESK_MENU, *extra) if menu else extra
        self.desk.follow(fight, None, (actions.WINDOW, *above), menu)

    def intents(self) -> list[Intent]:
        """What menus were asked on this tick, by anyone who is not still fighting."""
        return [
            Intent(seat, state.action)
            for seat, controls in zip((0, 1, None), self.everyone, strict=True)
            for state in controls.player.active
            if state.action in _MENU_ACTIONS
            and (state.triggered if state.action in _REPEATING else state.pressed)
            and self.guard.lets_through(seat, state.action)
        ]

    def _half(self, name: str) -> LogicalDevice:
        table = self.half_bindings(name)
        mouse = [Mouse.MOTION] if name == HALVES[0] else []
        joins = [table[slot] for slot in _JOINING_SLOTS]
        return LogicalDevice(name, [*table.values(), *mouse], joins=joins)
