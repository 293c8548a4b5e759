"""The two seats, the keyboard's halves and the desk: who reads which controls, bound how."""

from typing import NamedTuple

from game.fight.fight import Fight
from game.flow.input import actions
from game.flow.input.menu_guard import MenuGuard
from game.flow.input.player_controller import Contexts, PlayerController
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
    Player,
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
        players = {
            0: self.seats[0].player,
            1: self.seats[1].player,
            None: system.add_player("shared keyboard", []),
        }
        self.controllers = {seat: PlayerController(player) for seat, player in players.items()}
        self.guard = MenuGuard(system, self.seats)
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        """Call it when the settings change, and when anyone sits down or leaves."""
        self._settings = settings
        self.seats.keyboards = [self._half(name) for name in HALVES]
        for index in (0, 1):
            if (name := self.device(index)) in HALVES:
                self.seats.sit(index, self.seats.keyboards[HALVES.index(name)])
            self.controllers[index].configure(settings.player(index), self.bindings(index))
        seated = [half for half in self.seats.keyboards if half.name in map(self.device, (0, 1))]
        free = [each for each in (*Key, *Mouse) if not any(one.shows(each) for one in seated)]
        self.player(None).devices = (LogicalDevice("desk", free),)

    def player(self, seat: int | None) -> Player:
        return self.controllers[seat].player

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
        table = self.player(index).bindings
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

    def sync_contexts(
        self,
        fight: Fight | None,
        sides: tuple[int, ...] = (),
        menu: bool = False,
        extra: Contexts = (),
    ) -> None:
        """Set everyone's contexts. `sides` are the seats that fight; `extra` are the screen's."""
        first, second, shared = self.controllers.values()
        above = (actions.MENU, *extra) if menu else extra
        first.sync_contexts(fight, 0 if 0 in sides else None, above, menu)
        second.sync_contexts(fight, 1 if 1 in sides else None, above, menu)
        above = (actions.WINDOW, actions.DESK_MENU, *extra) if menu else (actions.WINDOW, *extra)
        shared.sync_contexts(fight, None, above, menu)

    def intents(self) -> list[Intent]:
        """What menus were asked on this tick, by anyone who is not still fighting."""
        return [
            Intent(seat, state.action)
            for seat, controller in self.controllers.items()
            for state in controller.player.active
            if state.action in _MENU_ACTIONS
            and (state.triggered if state.action in _REPEATING else state.pressed)
            and self.guard.lets_through(seat, state.action)
        ]

    def _half(self, name: str) -> LogicalDevice:
        table = self.half_bindings(name)
        mouse = [Mouse.MOTION] if name == HALVES[0] else []
        joins = [table[slot] for slot in _JOINING_SLOTS]
        return LogicalDevice(name, [*table.values(), *mouse], joins=joins)
