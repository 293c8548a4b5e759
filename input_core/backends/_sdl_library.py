"""Starting SDL, and the few calls into it that pygame does not wrap."""

import ctypes
import os
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame._sdl2 import controller

from input_core.devices.events import Family

# It must be the very copy that pygame loaded. Linux and macOS also look for a name in the
# libraries that a module links to; Windows looks only in the file itself.
library = ctypes.CDLL(
    str(Path(pygame.__file__).with_name("SDL2.dll"))
    if sys.platform == "win32"
    else pygame.joystick.__file__
)

# SDL makes the controller events out of the joystick ones, so it needs both.
_PAD_EVENTS = (
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
)
_INIT_JOYSTICK = 0x200
_OVERRIDE = 2  # the one priority of hint that beats an environment variable
_FAMILIES = {  # by SDL_GameControllerType
    **dict.fromkeys((1, 2), Family.XBOX),
    **dict.fromkeys((3, 4, 7), Family.PLAYSTATION),
    **dict.fromkeys((5, 11, 12, 13), Family.SWITCH),
}


def start(windowless: bool) -> None:
    # Name a Switch pad's buttons by position, like everyone else's, and not by their letters.
    library.SDL_SetHint(b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS", b"0")
    # Focus is judged later, by the system, which must still learn of what is let go meanwhile.
    library.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    # Windows can stop sending raw input for pads until it is restarted. XInput has no such fault.
    library.SDL_SetHint(b"SDL_JOYSTICK_RAWINPUT", b"0")
    # Over Bluetooth, PlayStation 4 and 5 pads rumble only in the mode that this asks for.
    library.SDL_SetHint(b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", b"1")
    if windowless:
        # Or SIGTERM becomes a quit event that nobody reads.
        library.SDL_SetHint(b"SDL_NO_SIGNAL_HANDLERS", b"1")
        # On Windows, Xbox pads report in window messages, and SDL has no window to pump.
        library.SDL_SetHint(b"SDL_JOYSTICK_THREAD", b"1")
        # pygame gives no events without video, and a real driver would take the host's.
        library.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", b"dummy", _OVERRIDE)
        pygame.display.init()
        library.SDL_ResetHint(b"SDL_VIDEODRIVER")
    pygame.joystick.init()
    controller.init()


def is_running() -> bool:
    """False once a pygame host has quit a module that pads need."""
    return bool(pygame.joystick.get_init() and controller.get_init())


def keep_joysticks_running() -> None:
    """Each `pygame.joystick.quit()` takes one of SDL's references, and `init()` gives none back."""
    library.SDL_InitSubSystem(_INIT_JOYSTICK)


def events_kept_back() -> list[pygame.event.Event]:
    """The pads' events that a pygame host left in the queue. Any that it blocked are let in."""
    if not pygame.display.get_init():
        return []
    if pygame.event.get_blocked(_PAD_EVENTS):
        pygame.event.set_allowed(_PAD_EVENTS)
    return pygame.event.get(_PAD_EVENTS, pump=False)


def instance_ids() -> list[int]:
    """By device index. An index shifts when another pad leaves; an instance id never does."""
    count = pygame.joystick.get_count()
    return [library.SDL_JoystickGetDeviceInstanceID(index) for index in range(count)]


def family_at(index: int) -> Family:
    return _FAMILIES.get(library.SDL_GameControllerTypeForIndex(index), Family.GENERIC)
