"""The keyboard, mouse and focus of a host's own pygame window."""

import pygame

from input_core.backends._scancodes import USB
from input_core.devices.controls import Mouse
from input_core.devices.events import (
    KEYBOARD,
    MOUSE,
    ControlChanged,
    DeviceEvent,
    FocusChanged,
    PointerMoved,
)

_BUTTONS = {
    pygame.BUTTON_LEFT: Mouse.LEFT,
    pygame.BUTTON_MIDDLE: Mouse.MIDDLE,
    pygame.BUTTON_RIGHT: Mouse.RIGHT,
    pygame.BUTTON_X1: Mouse.BACK,
    pygame.BUTTON_X2: Mouse.FORWARD,
}


def translate_window_event(event: pygame.event.Event) -> list[DeviceEvent]:
    match event.type:
        case pygame.KEYDOWN | pygame.KEYUP if event.scancode in USB:
            down = event.type == pygame.KEYDOWN
            return [ControlChanged(KEYBOARD, USB[event.scancode], float(down))]
        case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
            down = event.type == pygame.MOUSEBUTTONDOWN
            button = _BUTTONS[event.button]
            return [PointerMoved(*event.pos), ControlChanged(MOUSE, button, float(down))]
        case pygame.MOUSEMOTION:
            right, downward = event.rel
            return [
                PointerMoved(*event.pos),
                ControlChanged(MOUSE, Mouse.X, right),
                ControlChanged(MOUSE, Mouse.Y, -downward),
            ]
        case pygame.MOUSEWHEEL:
            # `y` counts whole notches only. An event that the host posted may have no more.
            return [ControlChanged(MOUSE, Mouse.WHEEL, getattr(event, "precise_y", event.y))]
        case pygame.WINDOWFOCUSGAINED | pygame.WINDOWFOCUSLOST:
            return [FocusChanged(event.type == pygame.WINDOWFOCUSGAINED)]
    return []
