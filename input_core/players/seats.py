"""Seats pair people with devices. A person is known by a press, never by an index or a GUID."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from typing import Literal, NamedTuple

from input_core.devices.controls import Control, Pad
from input_core.devices.device import Device
from input_core.devices.events import Family
from input_core.devices.logical import LogicalDevice
from input_core.players.player import Player
from input_core.system import InputSystem

JOIN_BUTTONS = (Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH, Pad.START)
ChangeKind = Literal["joined", "lost", "claimed", "switched"]


class OnLoss(Enum):
    PAUSE_ALL = "pause all"
    SUSPEND = "suspend"  # only the player who lost the device stops


class Seat:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.device: LogicalDevice | None = None
        self.reserved = False  # its device was lost, and it waits to be claimed
        self._physical: Device | None = None  # a pad that comes back is a new one of these

    @property
    def family(self) -> Family:
        return self._physical.family if self._physical else Family.GENERIC


class SeatChange(NamedTuple):
    seat: int
    kind: ChangeKind


class Seats:
    """A press on a free device takes a reserved seat or, while `open`, an empty one.

    Each of `keyboards` counts as a device. With `by_press` off, pads take empty seats in the
    order they were plugged in. With `roaming`, a lone player moves to any device they press.
    """

    def __init__(
        self,
        system: InputSystem,
        count: int = 2,
        *,
        keyboards: Iterable[LogicalDevice] = (),
        join_buttons: Iterable[Control] = JOIN_BUTTONS,
        by_press: bool = True,
        on_loss: OnLoss = OnLoss.PAUSE_ALL,
    ) -> None:
        self._system = system
        self._seats = [Seat(system.add_player(f"p{number + 1}", [])) for number in range(count)]
        self.keyboards = list(keyboards)
        self._join_buttons = tuple(join_buttons)
        self._by_press, self._on_loss = by_press, on_loss
        self.open = True
        self.roaming = False
        self.changes: list[SeatChange] = []  # on this tick
        system._before_players.append(self._tick)

    def __getitem__(self, index: int) -> Seat:
        return self._seats[index]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def can_play(self, index: int) -> bool:
        if self._on_loss is OnLoss.PAUSE_ALL and self._any_reserved():
            return False
        return self[index].device is not None

    def sit(self, index: int, device: LogicalDevice | str) -> None:
        """Seat a logical device, or a plugged-in pad by its name."""
        if isinstance(device, str):
            device = LogicalDevice(device, of=device, joins=self._join_buttons)
        if device.physical[0] not in self._system.devices:
            raise ValueError(f"'{device.physical[0]}' is not plugged in")
        seat = self[index]
        seat._physical = self._system.devices[device.physical[0]]
        seat.device, seat.reserved, seat.player.devices = device, False, (device,)

    def leave(self, index: int, *, reserve: bool = False) -> None:
        seat = self[index]
        seat._physical, seat.device, seat.reserved, seat.player.devices = None, None, reserve, ()

    def swap(self, first: int, second: int) -> None:
        """Exchange the devices. Contexts and bindings stay with the seats."""
        one, other = self[first], self[second]
        moves = [(first, other.device, other.reserved), (second, one.device, one.reserved)]
        for index, device, reserved in moves:
            if device:
                self.sit(index, device)
            else:
                self.leave(index, reserve=reserved)

    def _tick(self) -> None:
        hub = self._system._hub
        if self.changes:
            self.changes = []
        if hub.reshaped:
            self._notice_losses()
        if not self._by_press and self.open and not self._any_reserved():
            for pad in [each for each in hub.devices.values() if self._is_free_pad(each)]:
                if (index := self._first(lambda seat: not seat.device)) >= 0:
                    self._take(index, pad.name, "joined")
        for device in hub.stirred:
            wanted = device.pressed and (self.open or self.roaming or self._any_reserved())
            if wanted and hub.listens_to(device):
                self._answer_press(device)

    def _any_reserved(self) -> bool:
        return True in [seat.reserved for seat in self._seats]

    def _notice_losses(self) -> None:
        for index, seat in enumerate(self):
            pad = seat._physical
            if pad and self._system.devices.get(pad.name) is not pad:
                self.leave(index, reserve=True)
                self.changes.append(SeatChange(index, "lost"))

    def _answer_press(self, device: Device) -> None:
        for candidate in self._free_parts_of(device):
            pressed = device.pressed & candidate._joins & ~self._system._masked(device)
            if not pressed & ~self._echoes(device):
                continue
            seated = [index for index, seat in enumerate(self) if seat.device]
            if (index := self._first(lambda seat: seat.reserved)) >= 0:
                self._take(index, candidate, "claimed")
            elif self.roaming and len(seated) == 1:
                if self._is_pressing(seated[0]):
                    continue
                self._take(seated[0], candidate, "switched")
            elif self.open and (index := self._first(lambda seat: not seat.device)) >= 0:
                self._take(index, candidate, "joined")
            else:
                continue
            device._spend(pressed)  # the press that takes a seat does nothing else
            self._system._reroute_all()

    def _is_pressing(self, index: int) -> bool:
        """Then the seat stays where it is, or that press would be lost."""
        device, physical = self[index].device, self[index]._physical
        return bool(device and physical and (physical.pressed | physical.spent) & device._joins)

    def _free_parts_of(self, device: Device) -> list[LogicalDevice]:
        if self._is_free_pad(device):
            return [LogicalDevice(device.name, of=device.name, joins=self._join_buttons)]
        taken = {seat.device.name for seat in self if seat.device}
        free = (each for each in self.keyboards if each.name not in taken)
        return [each for each in free if device.name in each.physical]

    def _is_free_pad(self, device: Device) -> bool:
        plugged_in = self._system.devices.get(device.name) is device
        seated = any(seat._physical is device for seat in self)
        return device.family is not Family.KEYBOARD and plugged_in and not seated

    def _echoes(self, device: Device) -> int:
        """A remapping layer can show one pad as two, and then each press arrives from both."""
        word = 0
        for seat in self:
            if seat._physical and seat._physical is not device:
                word |= seat._physical.pressed | seat._physical.spent
                word |= device._echoes.get(seat._physical, 0)
        return word

    def _first(self, wanted: Callable[[Seat], bool]) -> int:
        return next((index for index, seat in enumerate(self) if wanted(seat)), -1)

    def _take(self, index: int, device: LogicalDevice | str, kind: ChangeKind) -> None:
        self.sit(index, device)
        self.changes.append(SeatChange(index, kind))
