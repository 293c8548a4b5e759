"""SDL's table of mappings, which says for each model of pad which button is which.

Every line goes to SDL itself, so it means to us exactly what it means to SDL.
"""

import ctypes
import re
from collections.abc import Mapping

from input_core.backends._sdl_library import library
from input_core.devices.joystick import read_layout
from input_core.errors import MappingError


class _Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


library.SDL_GetPlatform.restype = ctypes.c_char_p
library.SDL_JoystickGetGUIDFromString.restype = _Guid
library.SDL_GameControllerMappingForGUID.restype = ctypes.c_void_p  # which we must free

_MODEL = re.compile(r"([0-9a-f]{32}|xinput|hidapi|default),", re.IGNORECASE)
_PLATFORM = re.compile(r"platform:([^,]*)")
_PLATFORMS = ("windows", "mac os x", "linux", "android", "ios", "tvos", "freebsd", "emscripten")
_BINDING = re.compile(r":[+-]?(a\d+|b\d+|h\d\.\d+)~?(,|$)")
_NOT_BINDINGS = re.compile(r"crc:\w+")


def mapping_for(model: str) -> str | None:
    """SDL's line for a GUID. One that binds nothing counts as none, as SDL cannot forget a line."""
    address = library.SDL_GameControllerMappingForGUID(
        library.SDL_JoystickGetGUIDFromString(model.encode())
    )
    if not address:
        return None
    line = ctypes.string_at(address).decode(errors="replace")
    library.SDL_free(ctypes.c_void_p(address))
    return line if _BINDING.search(_NOT_BINDINGS.sub("", line)) else None


class Mappings:
    """What one backend has put into the table."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._layouts: dict[str, str] = {}
        self._covered: dict[str, str | None] = {}  # the line that each layout took the place of

    def add_lines(self, text: str, replace: bool) -> list[int]:
        """Returns the numbers of the lines with a mistake. SDL still uses their sound fields."""
        mistaken, wanted = [], []
        for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
            if not line or line.startswith("#"):
                continue
            if (platform := _platform_of(line)) != _this_platform():
                if platform not in _PLATFORMS:
                    mistaken.append(number)
            elif not _MODEL.match(line) or line.count(",") < 2:
                mistaken.append(number)
            elif replace or not _is_known(line.partition(",")[0]):
                wanted.append(line)
                if _has_a_bad_field(line):
                    mistaken.append(number)
        # Only now, because SDL answers for a model with the line of a similar one.
        self._lines += wanted
        for line in wanted:
            _add(line)
        return mistaken

    def set_layouts(self, layouts: Mapping[str, str | None]) -> None:
        checked = {m: "" if text is None else read_layout(text) for m, text in layouts.items()}
        for model in self._layouts.keys() - checked.keys():
            _add(self._covered.pop(model) or f"{model},*,")
        for model, layout in checked.items():
            self._covered.setdefault(model, mapping_for(model))
            _add(f"{model},*,{layout},")
        self._layouts = checked

    def add_again(self) -> None:
        """For when SDL has been restarted, which empties the table."""
        for line in self._lines:
            _add(line)
        for model, layout in self._layouts.items():
            _add(f"{model},*,{layout},")


def _add(line: str) -> None:
    library.SDL_GameControllerAddMapping(line.encode())


def _is_known(model: str) -> bool:
    is_a_guid = len(model) == 32  # SDL has a line of its own for each of the other names
    return not is_a_guid or mapping_for(model) is not None


def _has_a_bad_field(line: str) -> bool:
    try:
        read_layout(line)
    except MappingError:
        return True
    return False


def _platform_of(line: str) -> str:
    """SDL's own loader would skip a line that names no platform. Here it is for all of them."""
    named = _PLATFORM.search(line)
    return named[1].strip().lower() if named else _this_platform()


def _this_platform() -> str:
    name: bytes = library.SDL_GetPlatform()
    return name.decode().lower()
