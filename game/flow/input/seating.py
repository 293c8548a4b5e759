"""Device assignment: which player reads which controls, and with what bindings."""

from typing import NamedTuple

from game.fight.fight import Fight
from game.flow.input import actions
from game.flow.input.actions import BACK, CLICK, CONFIRM, DOWN, LEFT, RIGHT, START, UP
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
    MappingContext,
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
_MENU_PAD_CONTROLS = (
    *(Pad.SOUTH, Pad.EAST, Pad.LEFT_X, Pad.LEFT_Y),
    *(Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT),
)
_MENU_ACTIONS = (UP, DOWN, LEFT, RIGHT, CONFIRM, BACK, START, CLICK)
_SHARED_MENU = (actions.WINDOW, actions.MOUSE_MENU, actions.KEYBOARD_MENU)
_FIXED = {"confirm": CONFIRM, "back": BACK, "pause": actions.PAUSE}  # these may have no slot


class Intent(NamedTuple):
    """A menu action that fired, and whose it was."""

    seat: int | None  # None for the shared keyboard
    action: Action
    is_repeat: bool = False  # it comes of a direction that is being held, and not of a new press


class Seating:
    """The game's three players of input: seats 0 and 1, and the shared keyboard, as seat None.

    A press on a pad or on a half of the keyboard takes a seat. The shared keyboard is what no seat
    has of the keyboard and mouse: Enter, Esc, the mouse buttons and any free half.
    """

    def __init__(self, system: InputSystem, settings: Settings) -> None:
        self.seats = Seats(system, 2)
        players = {
            0: self.seats[0].player,
            1: self.seats[1].player,
            None: system.add_player("shared keyboard", []),
        }
        self.controllers = {seat: PlayerController(player) for seat, player in players.items()}
        self.configure(settings)

    def configure(self, settings: Settings) -> None:
        """Apply the settings to each player. Call it too when anyone sits down or leaves."""
        self._settings = settings
        self._prompts: dict[object, Prompt | None] = {}  # they are drawn on every frame
        self.seats.keyboards = [self._half(name) for name in HALVES]
        for index in (0, 1):
            if (name := self.device(index)) in HALVES:
                self.seats.sit(index, self.seats.keyboards[HALVES.index(name)])
            self.controllers[index].configure(settings.player(index), self.bindings(index))
        seated = [half for half in self.seats.keyboards if self.is_seated(half.name)]
        free = [each for each in (*Key, *Mouse) if not any(one.shows(each) for one in seated)]
        self.player(None).devices = (LogicalDevice("shared keyboard", free),)
        for each in self.controllers.values():
            each.player.layout = AZERTY_LAYOUT if settings.keyboard == "azerty" else US_LAYOUT

    def player(self, seat: int | None) -> Player:
        return self.controllers[seat].player

    def device(self, index: int) -> str | None:
        """The name of the device in a seat, such as `pad1` or `keys2`."""
        device = self.seats[index].device
        return device.name if device else None

    @property
    def is_empty(self) -> bool:
        """Whether everyone has left. A player whose pad is lost has not: their seat is kept."""
        return not any(seat.device or seat.reserved for seat in self.seats)

    def is_seated(self, device: str) -> bool:
        return device in (self.device(0), self.device(1))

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

    def keep_only(self, index: int) -> None:
        """Move this seat's device to seat 0, for the same person, and empty the other seat."""
        if index == 1 or not self.device(0):
            self.seats.swap(0, 1)
        self.leave(1)

    def bindings(self, index: int) -> Bindings:
        """The seat's preset with its changes: a keyboard half's, or else a pad's."""
        if (name := self.device(index)) in HALVES:
            return self.half_bindings(name)
        pad = self._settings.player(index).pad
        # The button that pauses also resumes, unless menus have another use for it.
        start = Pad.START if pad["pause"] in _MENU_PAD_CONTROLS else pad["pause"]
        return Bindings({**pad, "menu_start": start})

    def half_bindings(self, half: str) -> Bindings:
        prefix, table = f"{half}.", self._settings.keys
        own = {slot.removeprefix(prefix): table[slot] for slot in table if slot.startswith(prefix)}
        return Bindings(own | {f"menu_{use}": own[slot] for use, slot in _MENU_SLOTS.items()})

    def prompt(self, seat: int | None, name: str) -> Prompt | None:
        """What this player presses for a slot, or for a menu's `confirm` or `back`."""
        if seat is not None and (control := self.player(seat).bindings.get(name)):
            return self.prompt_for(control, self.seats[seat].family)
        menu = actions.KEYBOARD_MENU if seat is None else actions.MENU
        context = actions.IN_A_MATCH if name == "pause" else menu
        return self.action_prompt(seat, _FIXED[name], context) if name in _FIXED else None

    def action_prompt(
        self, seat: int | None, action: Action, context: MappingContext
    ) -> Prompt | None:
        """The player's own control for an action, or else the shared keyboard's."""
        player = self.player(seat)
        key = seat, action, context, player.in_hand.device
        if key not in self._prompts:
            own = player.prompt(action, context)
            self._prompts[key] = own or self.player(None).prompt(action, context)
        return self._prompts[key]

    def prompt_for(self, control: Control, family: Family = Family.KEYBOARD) -> Prompt:
        """The prompt for one particular control."""
        return Prompt(control, family, label(control, family, self.player(None).layout))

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
        above = (_SHARED_MENU if menu else (actions.WINDOW,)) + extra
        shared.sync_contexts(fight, None, above, menu)

    def intents(self) -> list[Intent]:
        """This tick's menu actions, from everyone. `AppState.intents` says whose count."""
        return [
            Intent(seat, state.action, is_repeat=not state.started)
            for seat, controller in self.controllers.items()
            for state in controller.player.active
            if state.action in _MENU_ACTIONS and state.triggered
        ]

    def _half(self, name: str) -> LogicalDevice:
        table = self.half_bindings(name)
        mouse = [Mouse.MOTION] if name == HALVES[0] else []
        joins = [table[slot] for slot in _JOINING_SLOTS]
        return LogicalDevice(name, [*table.values(), *mouse], joins=joins)
