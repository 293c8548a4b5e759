"""Which of a player's devices they are using, for prompts and for noticing a lost pad.

The last press does not say. A player steers with a pad and taps F12 for a screenshot, or plays on
keys while a worn stick twitches on the desk. So prompts follow a deliberate move, and a loss
counts if the device was the one that worked the actions.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from input_core.devices.controls import Kind, Pad, bits_of, controls_in
from input_core.devices.device import Device

if TYPE_CHECKING:
    from input_core.player import Player

_DELIBERATE = 0.5  # of an axis
_AXES = bits_of(each for each in Pad if each.kind is not Kind.BUTTON)


class InHand:
    """Follows the device in one player's hands."""

    def __init__(self, player: Player) -> None:
        self.device: Device | None = None  # the one last moved, or given to them since
        self.is_lost = False
        self._player = player
        self._driving: list[Device] = []  # those that worked an action, on the last tick with any

    def follow_new_devices(self) -> None:
        owned = self._player.controls.owned()
        if owned and self.device not in owned:
            self.device, self.is_lost, self._driving = next(iter(owned)), False, []

    def update(self) -> None:
        """Advance one tick, after the player's actions."""
        player = self._player
        if player.system.news:
            plugged_in = player.system.devices.values()
            in_use = self._driving or filter(None, [self.device])
            self.is_lost |= any(each not in plugged_in for each in in_use)
            self._driving = [each for each in self._driving if each in plugged_in]
            if self.device not in plugged_in and not self.is_lost:
                self.device = next(iter(self._driving), None)
        for device in player.system.moved:
            if _was_moved_on_purpose(device, player.controls.own_controls(device)):
                self.device, self.is_lost = device, False
        if player.active and len(player.controls.readable) > 1:
            self._driving = self._devices_that_drive() or self._driving

    def _devices_that_drive(self) -> list[Device]:
        readable, driving = self._player.controls.readable, []
        for state in self._player.active:
            bits = state.bits if state.state else 0
            pushed = [each for each in readable if bits & (each.held | each.pressed)]
            driving += pushed or [each for each in readable if bits & each.off_centre]
        return driving


def _was_moved_on_purpose(device: Device, controls: int) -> bool:
    if device.pressed & controls & ~_AXES:
        return True
    moved = device.changed & controls & _AXES
    return bool(moved) and any(
        abs(device.value(axis)) >= _DELIBERATE for axis in controls_in(moved)
    )
