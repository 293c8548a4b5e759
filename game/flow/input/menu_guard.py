"""Keeps a player who is still fighting from choosing anything in a menu.

Menus share their controls with the fight: down moves the cursor, and Kick confirms. So when a
menu comes up in mid-fight, the fireball that someone was throwing would choose "Quit". Ignoring
input for a fixed time does not help, because people go on pressing for as long as they like.

Instead, each player's device is guarded: menus ignore it until it has been left alone for a
while. Start, Enter, Esc and the mouse play no part in a fight, so they always work.
"""

from game.flow.input import actions
from game.storage.settings import HALVES
from input_core import Action, Control, FocusChanged, InputSystem, Pad, Seats

REST_TICKS = 135  # over two seconds, so that no gap within two seconds of fighting is a rest
# Someone who comes back to the window means to play on. If a pad's first press after that is
# confirm, this much rest is enough.
_REST_AFTER_FOCUS = 25
_NOT_FOR_FIGHTING = ("pause", "look_stick")


class MenuGuard:
    """It goes by device names, so a guard follows a player who changes seats."""

    def __init__(self, system: InputSystem, seats: Seats) -> None:
        self._system, self._seats = system, seats
        self._until: dict[str, int] = {}  # guarded devices, and the tick when each will be heard
        self._touched: dict[str, int] = {}  # the last tick on which each device was in use
        self._raised_on = self._entrance_ends = 0
        self._came_back: set[str] = set()  # pads not yet touched since the focus returned
        self._may_steer = False

    def raise_over_play(self, entrance_ticks: int = 0) -> None:
        """Guard everyone, because a menu has come up over play.

        A screen that ends play has an entrance, in which it hears nobody. A player who had
        already stopped fighting waits only for that.
        """
        now = self._system.now
        self._raised_on, self._entrance_ends = now, now + entrance_ticks
        self._until, self._came_back, self._may_steer = {}, set(), False
        for device in self._devices().values():
            has_stopped = now - self._touched.get(device, -REST_TICKS) >= REST_TICKS
            wait = entrance_ticks if entrance_ticks and has_stopped else REST_TICKS
            self._until[device] = now + wait

    def trust(self, seat: int | None) -> None:
        """Hear whoever asked for the menu. Seat None is the desk: someone pressed Esc."""
        devices = self._devices()
        if seat in devices:
            asking = [devices[seat]]
        else:  # whoever is at the keyboard, or plays alone
            asking = [each for each in devices.values() if each in HALVES or len(devices) == 1]
        # Of two on one keyboard, either may have. Both then move the cursor, and Enter chooses.
        self._may_steer = len(asking) > 1
        if not self._may_steer:
            for device in asking:
                self._until.pop(device, None)

    def update(self, over_a_match: bool) -> None:
        """Call it each tick, after input is read. Once the match is left, guards run out."""
        now, devices = self._system.now, self._devices()
        was_away = now - self._raised_on >= _REST_AFTER_FOCUS  # not just a flicker of the focus
        if self._until and was_away and FocusChanged(True) in self._system.news:
            self._came_back = set(self._until) - set(HALVES)
        for seat, device in devices.items():
            if device in self._until and self._has_stopped(seat, device, over_a_match):
                del self._until[device]
            if self._is_fighting(seat):
                self._touched[device] = now
                self._came_back.discard(device)
                if device in self._until and over_a_match:
                    self._until[device] = now + REST_TICKS

    def lets_through(self, seat: int | None, action: Action) -> bool:
        if self.is_in_entrance:
            return False
        if seat is None or not self.wait(seat):
            return True
        steers = action in (actions.UP, actions.DOWN) and self._device(seat) in HALVES
        return steers and self._may_steer

    @property
    def is_in_entrance(self) -> bool:
        return self._system.now < self._entrance_ends

    def wait(self, seat: int) -> int:
        """The ticks of rest that are left before menus hear this player; 0 if they do now."""
        return max(0, self._until.get(self._device(seat), 0) - self._system.now)

    def is_still_fighting(self, seat: int) -> bool:
        """Whether this player is guarded, and has used their controls since the menu came up."""
        device = self._device(seat)
        return bool(self.wait(seat)) and self._touched.get(device, -1) > self._raised_on

    def _has_stopped(self, seat: int, device: str, over_a_match: bool) -> bool:
        now, player = self._system.now, self._seats[seat].player
        if now >= self._until[device] or not (over_a_match or self.is_still_fighting(seat)):
            return True
        if player[actions.START].pressed:
            return Pad.START not in self._fighting_controls(seat)  # it can be bound to an attack
        rested = now - max(self._raised_on, self._touched.get(device, 0)) >= _REST_AFTER_FOCUS
        return device in self._came_back and rested and player[actions.CONFIRM].pressed

    def _is_fighting(self, seat: int) -> bool:
        """This reads the device itself, because the fight's actions are frozen under a menu."""
        logical = self._seats[seat].device
        device = self._system.devices.get(logical.physical[0]) if logical else None
        down = device.held | device.pressed if device else 0
        return bool(down) and any(down & each.bit for each in self._fighting_controls(seat))

    def _fighting_controls(self, seat: int) -> list[Control]:
        bindings = self._seats[seat].player.bindings
        return [bindings[slot] for slot in bindings if slot not in _NOT_FOR_FIGHTING]

    def _devices(self) -> dict[int, str]:
        return {seat: device for seat in (0, 1) if (device := self._device(seat))}

    def _device(self, seat: int) -> str:
        device = self._seats[seat].device
        return device.name if device else ""
