"""The devices as one client sees them: only its own, less what is masked or out of focus."""

from input_core.devices.controls import Control
from input_core.devices.device import Device


class Reading:
    """Each attribute but `devices` and `in_hand` is a word with one bit for each control."""

    def __init__(self) -> None:
        self.devices: dict[Device, int] = {}  # each with the controls that it shows
        self.in_hand: Device | None = None  # the one last pressed
        self.visible = 0
        self.down = 0  # held, or tapped within this tick
        self.kept = 0  # held since an earlier tick
        self.pressed = self.released = self.changed = 0

    @property
    def off_centre(self) -> int:
        word = 0
        for device, shown in self.devices.items():
            word |= device.off_centre & shown
        return word

    def look_at(self, devices: dict[Device, int]) -> tuple[int, int]:
        """Returns the controls in use that went with no release, and those that came unpressed."""
        lost = gained = self.visible = 0
        for device, shown in self.devices.items():
            in_use = device.held | device._changed | device.off_centre
            if device is self.in_hand and device not in devices:
                in_use = shown  # what it toggled on goes with it
            lost |= shown & (in_use & ~devices.get(device, 0) | device._dropped)
        for device, shown in devices.items():
            in_use = device.held | device.off_centre
            gained |= shown & (in_use & ~self.devices.get(device, 0) | device.spent)
            self.visible |= shown
        self.devices = devices
        return lost, gained

    def sample(self) -> None:
        kept = pressed = released = changed = 0
        for device, shown in self.devices.items():
            if device._echoes:
                shown &= ~self._doubled(device)
            if device._changed:
                changed |= device._changed & shown
                released |= device.released & shown
                kept |= device.held & shown & ~device.pressed
                if presses := device.pressed & shown:
                    pressed |= presses
                    self.in_hand = device
            elif device.held:
                kept |= device.held & shown
        if kept:  # the same button on a second pad makes no edge while the first still holds it
            pressed, released = pressed & ~kept, released & ~kept
        self.down, self.kept, self.changed = kept | pressed, kept, changed
        self.pressed, self.released = pressed, released

    def value(self, control: Control) -> float:
        """Of the device that pushes it furthest."""
        furthest = 0.0
        for device, shown in self.devices.items():
            if device._echoes:
                shown &= ~self._doubled(device)
            if shown & control.bit and abs(value := device.value(control)) > abs(furthest):
                furthest = value
        return furthest

    def _doubled(self, device: Device) -> int:
        """Its controls that only echo those of another pad in these hands."""
        doubled = 0
        for original, controls in device._echoes.items():
            doubled |= controls & self.devices.get(original, 0)
        return doubled
