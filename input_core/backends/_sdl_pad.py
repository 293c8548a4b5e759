"""One open pad or joystick, and what its SDL events mean."""

import sys

import pygame
from pygame._sdl2 import controller

from input_core.backends._sdl_library import family_at
from input_core.backends._sdl_mappings import mapping_for
from input_core.devices.events import (
    BatteryChanged,
    ControlChanged,
    DeviceEvent,
    Plugged,
    RawChanged,
)
from input_core.devices.joystick import SDL_AXES, SDL_BUTTONS, Y_AXES

_BUTTONS = dict(enumerate(SDL_BUTTONS.values()))
_AXES = dict(enumerate(SDL_AXES.values()))
_FULL_SCALE = 32767
_HAT_DIRECTIONS = {1: (0, 1), 2: (1, 0), 4: (0, -1), 8: (-1, 0)}
# "medium" is in neither, so a battery that hovers at the border warns once.
_IS_LOW = {"low": True, "full": False, "max": False, "wired": False}
if sys.platform != "win32":  # XInput also says "empty" of a pad that reports no battery
    _IS_LOW["empty"] = True


class OpenPad:
    """A pad that SDL has open. With no `mapping`, it reports its own numbered elements."""

    def __init__(self, name: str, index: int) -> None:
        self.name = name
        self.handle = pygame.joystick.Joystick(index)
        self.model = self.handle.get_guid()
        self.mapping = mapping_for(self.model)
        # SDL sends controller events, already translated, for as long as this is kept.
        self._controller = controller.Controller(index) if self.mapping else None
        self._family = family_at(index)
        self._hats: dict[str, bool] = {}
        self._battery_low = False

    def announce(self) -> Plugged:
        product = self.handle.get_name() or ""
        return Plugged(self.name, self._family, product, "" if self.mapping else self.model)

    def check_battery(self) -> list[DeviceEvent]:
        low = _IS_LOW.get(self.handle.get_power_level(), self._battery_low)
        if low == self._battery_low:
            return []
        self._battery_low = low
        return [BatteryChanged(self.name, low)]

    def translate(self, event: pygame.event.Event) -> list[DeviceEvent]:
        if self._controller:
            return self._translate_known(event)
        return [RawChanged(self.name, *report) for report in self._raw_reports(event)]

    def _translate_known(self, event: pygame.event.Event) -> list[DeviceEvent]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                if event.button in _BUTTONS:  # not paddles or a touchpad
                    down = event.type == pygame.CONTROLLERBUTTONDOWN
                    return [ControlChanged(self.name, _BUTTONS[event.button], float(down))]
            case pygame.CONTROLLERAXISMOTION:
                axis, position = _AXES[event.axis], max(-1.0, event.value / _FULL_SCALE)
                return [ControlChanged(self.name, axis, -position if axis in Y_AXES else position)]
        return []

    def _raw_reports(self, event: pygame.event.Event) -> list[tuple[str, float]]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                return [(f"b{event.button}", float(event.type == pygame.JOYBUTTONDOWN))]
            case pygame.JOYAXISMOTION:
                return [(f"a{event.axis}", max(-1.0, event.value))]
            case pygame.JOYHATMOTION:
                return self._hat_reports(event.hat, *event.value)
        return []

    def _hat_reports(self, hat: int, x: int, y: int) -> list[tuple[str, float]]:
        reports = []
        for bit, (along_x, along_y) in _HAT_DIRECTIONS.items():
            element, down = f"h{hat}.{bit}", x * along_x + y * along_y > 0
            if down != self._hats.get(element, False):
                self._hats[element] = down
                reports.append((element, float(down)))
        return reports
