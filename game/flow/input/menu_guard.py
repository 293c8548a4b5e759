"""Keeps a player who is still fighting from choosing anything in a menu.

Menus share their controls with the fight: down moves the cursor, and Kick confirms. So when a
menu comes up in mid-fight, the fireball that someone was throwing would choose "Quit". Ignoring
input for a fixed time does not help, because people go on pressing for as long as they like.

Instead, menus ignore a player's device until it has been left alone for a while. Start, Enter,
Esc and the mouse play no part in a fight, so they always work.
"""

from game.flow.input import actions
from game.storage.settings import HALVES
from input_core import Action, Bindings, FocusChanged, InputSystem, Pad, Seats

REST_TICKS = 135  # over two seconds, so that no gap within two seconds of fighting is a rest
# Someone who comes back to the window means to play on. If a pad's first press after that is
# confirm, this much rest is enough.
_REST_AFTER_FOCUS = 25
_NOT_FOR_FIGHTING = ("pause", "look_stick")


class MenuGuard:
    """Knows which devices the menus ignore. It goes by their names, since players change seats."""

    def __init__(self, system: InputSystem, seats: Seats) -> None:
        self._system, self._seats = system, seats
        self._numbered_seats = list(enumerate(seats))
        self._ignored_until: dict[str, int] = {}  # a tick, for each guarded device
        self._last_used: dict[str, int] = {}  # the last tick with a fighting control down
        self._raised_on = self._entrance_ends = 0  # ticks
        self._came_back: set[str] = set()  # pads not yet touched since the focus returned
        self._halves_may_steer = False
        self._masks: dict[int, tuple[Bindings, int]] = {}  # for `_fighting_controls`

    def raise_over_play(self, entrance_ticks: int = 0) -> None:
        """Guard everyone, because a menu has come up over play.

        A screen that ends play has an entrance, in which it ignores everyone. A player who had
        already stopped fighting waits only for that.
        """
        now = self._system.now
        self._raised_on, self._entrance_ends = now, now + entrance_ticks
        self._ignored_until, self._came_back, self._halves_may_steer = {}, set(), False
        for device in filter(None, map(self._device, (0, 1))):
            has_stopped = now - self._last_used.get(device, -REST_TICKS) >= REST_TICKS
            wait = entrance_ticks if entrance_ticks and has_stopped else REST_TICKS
            self._ignored_until[device] = now + wait

    def trust(self, seat: int | None) -> None:
        """Stop guarding the player who asked for the menu. Seat None means Esc was pressed."""
        seated = [*filter(None, map(self._device, (0, 1)))]
        if seat is not None and self._device(seat):
            asking = [self._device(seat)]
        else:  # whoever is at the keyboard, or plays alone
            asking = [each for each in seated if each in HALVES or len(seated) == 1]
        # With two on the keyboard, either may have asked. Both move the cursor, and Enter chooses.
        self._halves_may_steer = len(asking) > 1
        if len(asking) == 1:
            self._ignored_until.pop(asking[0], None)

    def update(self, over_a_match: bool) -> None:
        """Advance one tick, after input is read. Over a match, fighting on restarts the wait."""
        now, devices, guarded = self._system.now, self._system.devices, self._ignored_until
        if guarded:
            self._end_guards(over_a_match)
        for seat, each in self._numbered_seats:
            # This reads the device itself, because the fight's actions are frozen under a menu.
            if not each.device or not (physical := devices.get(each.device.physical[0])):
                continue
            down = physical.held | physical.pressed
            if down and down & self._fighting_controls(seat, each.player.bindings):
                device = each.device.name
                self._last_used[device] = now
                if device in guarded:
                    self._came_back.discard(device)
                    if over_a_match:
                        guarded[device] = now + REST_TICKS

    def lets_through(self, seat: int | None, action: Action) -> bool:
        """Whether menus obey this action from this player now."""
        if self.is_in_entrance:
            return False
        if seat is None or not self.wait(seat):
            return True
        steers = action in (actions.UP, actions.DOWN) and self._device(seat) in HALVES
        return steers and self._halves_may_steer

    @property
    def is_in_entrance(self) -> bool:
        return self._system.now < self._entrance_ends

    def wait(self, seat: int) -> int:
        """The ticks of rest that are left before menus obey this player; 0 if they do now."""
        return max(0, self._ignored_until.get(self._device(seat), 0) - self._system.now)

    def is_still_fighting(self, seat: int) -> bool:
        """Whether this player is guarded, and has used their controls since the menu came up."""
        last_used = self._last_used.get(self._device(seat), -1)
        return bool(self.wait(seat)) and last_used > self._raised_on

    def _end_guards(self, over_a_match: bool) -> None:
        was_away = self._system.now - self._raised_on >= _REST_AFTER_FOCUS  # not just a flicker
        if was_away and FocusChanged(True) in self._system.news:
            self._came_back = set(self._ignored_until) - set(HALVES)
        for seat in (0, 1):
            device = self._device(seat)
            if device in self._ignored_until and self._guard_ends(seat, device, over_a_match):
                del self._ignored_until[device]

    def _guard_ends(self, seat: int, device: str, over_a_match: bool) -> bool:
        now, player = self._system.now, self._seats[seat].player
        if not self.wait(seat) or not (over_a_match or self.is_still_fighting(seat)):
            return True  # they have rested, or were not fighting and the match is gone
        if player[actions.START].triggered:
            # Start can be bound to an attack.
            return not Pad.START.bit & self._fighting_controls(seat, player.bindings)
        rested = now - max(self._raised_on, self._last_used.get(device, 0)) >= _REST_AFTER_FOCUS
        return device in self._came_back and rested and player[actions.CONFIRM].triggered

    def _fighting_controls(self, seat: int, bindings: Bindings) -> int:
        """A bitmask. It is asked for on most ticks, so it is kept until the bindings change."""
        known, controls = self._masks.get(seat, (None, 0))
        if bindings is not known:
            slots = (slot for slot in bindings if slot not in _NOT_FOR_FIGHTING)
            controls = sum({bindings[slot].bit for slot in slots})
            self._masks[seat] = bindings, controls
        return controls

    def _device(self, seat: int) -> str:
        device = self._seats[seat].device
        return device.name if device else ""
