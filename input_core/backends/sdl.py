"""Pads through SDL (pygame-ce), beside any window or inside a host's own pygame loop.

It reads events and not the pads' state: a tap between two looks at the state would be lost.
"""

from collections.abc import Iterable, Mapping
from math import ceil
from pathlib import Path
from typing import Self

from input_core.backends import _sdl_library  # isort: skip  (first, to quiet pygame's greeting)

import pygame

from input_core.backends._sdl_mappings import Mappings, mapping_for
from input_core.backends._sdl_pad import OpenPad
from input_core.backends._sdl_window import translate_window_event
from input_core.devices.events import DeviceEvent, Unplugged
from input_core.devices.rumble import Motors

_NAMES = [f"pad{number}" for number in range(1, 9)]


class SdlBackend:
    """The backend for pads. They are named pad1 to pad8, and a ninth waits for a free name.

    Beside a window that is not pygame's, call `poll` once a frame, on the main thread. In a
    pygame loop, pass `pumps=False` and hand each frame's events to `translate`.
    `mappings_file` is given to `add_mappings`.
    """

    def __init__(
        self, mappings_file: Path | None = None, *, pumps: bool = True, ticks_per_second: int = 60
    ) -> None:
        _sdl_library.start(windowless=pumps)
        self._pumps = pumps
        self._ticks_per_second = ticks_per_second
        self._pads: dict[int, OpenPad] = {}  # by SDL's instance id
        self._mappings = Mappings()
        self._mappings_changed = False
        if mappings_file:
            self.add_mappings(mappings_file.read_text(encoding="utf-8-sig", errors="replace"))

    def poll(self) -> list[DeviceEvent]:
        """What has happened since the last call."""
        if not self._pumps:
            raise RuntimeError("with pumps=False, pass your loop's events to translate()")
        return self.translate(pygame.event.get())

    def translate(self, events: Iterable[pygame.event.Event]) -> list[DeviceEvent]:
        """Pads, and the keyboard, mouse and focus of a pygame window. Call it every frame."""
        if not _sdl_library.is_running():
            _sdl_library.start(windowless=self._pumps)
            self._mappings.add_again()
        translated: list[DeviceEvent] = []
        for event in events if self._pumps else (*events, *_sdl_library.events_kept_back()):
            pad = self._pads.get(getattr(event, "instance_id", -1))
            translated += pad.translate(event) if pad else translate_window_event(event)
        translated += self._look_for_pads()
        for pad in self._pads.values():
            translated += pad.check_battery()
        return translated

    def add_mappings(self, text: str, *, replace: bool = True) -> list[int]:
        """Give SDL the lines of a `gamecontrollerdb.txt`. Returns the numbers of any bad ones.

        With `replace` off, only pads that SDL does not know are added, which suits an old list.
        """
        self._mappings_changed = True
        return self._mappings.add_lines(text, replace)

    def set_layouts(self, layouts: Mapping[str, str | None]) -> None:
        """Set all of a player's own layouts, by the model's GUID. They win over SDL's mappings.

        None hides SDL's mapping, so that a `Learner` can ask about a pad that SDL maps wrongly.
        A pad whose mapping this changes is next seen to leave, and to come back.
        """
        self._mappings.set_layouts(layouts)
        self._mappings_changed = True

    def mapping_of(self, device: str) -> str | None:
        """The line that SDL reads a pad by. Its first field is the model's GUID."""
        return next((pad.mapping for pad in self._pads.values() if pad.name == device), None)

    def rumble(self, orders: Iterable[Motors]) -> None:
        """An order for a pad that has gone, or has no motors, does nothing."""
        for order in orders:
            milliseconds = ceil(order.ticks * 1000 / self._ticks_per_second)
            for pad in self._pads.values():
                if pad.name != order.device or not pad.handle.get_init():
                    continue
                if milliseconds > 0:
                    pad.handle.rumble(order.low, order.high, milliseconds)
                else:
                    pad.handle.stop_rumble()  # to SDL, no duration means for ever

    def close(self) -> None:
        """Stop all rumble and let go of the pads. SDL stays up for whoever else uses it."""
        if _sdl_library.is_running():  # the host may have quit pygame already
            self.rumble([Motors(name) for name in _NAMES])
            self.set_layouts({})
        self._pads.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _look_for_pads(self) -> list[DeviceEvent]:
        """Compare our pads with SDL's. Its plug events can be blocked, late or out of date."""
        events: list[DeviceEvent] = []
        present = _sdl_library.instance_ids()
        for instance_id in [each for each in self._pads if each not in present]:
            events.append(Unplugged(self._pads.pop(instance_id).name))
        for index, instance_id in enumerate(present):
            pad = self._pads.get(instance_id)
            if pad is None:
                events += self._open(index, self._free_name())
            elif self._mappings_changed and pad.mapping != mapping_for(pad.model):
                del self._pads[instance_id]
                events += [Unplugged(pad.name), *self._open(index, pad.name)]
            elif not pad.handle.get_init():  # the host restarted pygame's joystick module
                _sdl_library.keep_joysticks_running()
                pad.handle = pygame.joystick.Joystick(index)
        self._mappings_changed = False
        return events

    def _free_name(self) -> str | None:
        used = {pad.name for pad in self._pads.values()}
        return next((name for name in _NAMES if name not in used), None)

    def _open(self, index: int, name: str | None) -> list[DeviceEvent]:
        if name is None:
            return []
        try:
            pad = OpenPad(name, index)
        except pygame.error:  # it has left again, or we may not open it
            return []
        self._pads[pad.handle.get_instance_id()] = pad
        return [pad.announce()]
