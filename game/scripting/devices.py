"""The virtual devices that a script works, and each player's hands on them."""

from collections import deque
from collections.abc import Iterable

from game.flow.app import App
from game.scripting.names import BUTTONS
from game.storage.settings import HALVES
from input_core import Control, DeviceEvent, Family, Plugged
from input_core.backends.virtual import VirtualBackend, VirtualDevice, VirtualPad
from input_core.devices.events import KEYBOARD, MOUSE
from input_core.directions import RIGHT, axes, relative
from input_core.gestures.playback import InputFrame

_WAYS = ("left", "right", "down", "up")


class Devices:
    def __init__(self, app: App) -> None:
        self.app = app
        self.backend = VirtualBackend()
        self.pads: dict[str, VirtualPad] = {}  # those that the script has named
        self._plugged: set[str] = set()
        self.players = (Fingers(self, 0), Fingers(self, 1))
        self._tapped: list[tuple[str, list[Control]]] = []

    def __getitem__(self, name: str) -> VirtualDevice:
        if name == MOUSE:
            return self.backend.mouse
        return self.backend.keyboard if name == KEYBOARD else self.pad(name)

    def pad(self, name: str) -> VirtualPad:
        if name not in self.pads:
            self.pads[name] = self.backend.spare_pad(name)
        return self.pads[name]

    def plug(self, name: str, family: Family = Family.GENERIC, unknown_model: str = "") -> None:
        """It comes at rest, whatever was done to it while it was out."""
        if name not in self._plugged:
            self._plugged.add(name)
            self.pads[name] = self.backend.spare_pad(name)
            self.backend.send(Plugged(name, family, "Virtual pad", unknown_model))

    def unplug(self, name: str) -> None:
        self._plugged.discard(name)
        self.pad(name).unplug()

    def tap(self, name: str, controls: list[Control]) -> None:
        self[name].press(*controls)
        self._tapped.append((name, controls))

    def begin_tick(self) -> None:
        """Taps end before the tick's own lines, so that one can follow another at once."""
        while self._tapped:
            name, controls = self._tapped.pop(0)
            self[name].release(*controls)

    def poll(self) -> list[DeviceEvent]:
        return self.backend.poll()


class Fingers:
    """Plays notation through a player's device, bindings and facing, as they are on each tick."""

    def __init__(self, devices: Devices, seat: int) -> None:
        self._devices, self._seat = devices, seat
        self._plan: deque[InputFrame] = deque()
        self._latest: InputFrame | None = None
        self._down: list[tuple[str, Control]] = []

    @property
    def busy(self) -> bool:
        return bool(self._plan or self._latest)

    @property
    def is_on_last_tick(self) -> bool:
        return not self._plan

    def begin(self, plan: Iterable[InputFrame], *, afresh: bool) -> None:
        """In place of whatever they were doing. `afresh` first lifts any button that is down."""
        self._plan = deque(plan)
        if afresh and self._latest:
            self._hold(InputFrame(self._latest.direction))

    def move(self) -> InputFrame | None:
        """One tick of the plan, or else letting go. Returns the hands if they have changed."""
        before, self._latest = self._latest, self._plan.popleft() if self._plan else None
        self._hold(self._latest or InputFrame())
        return None if self._latest == before else self._latest or InputFrame()

    def _hold(self, hands: InputFrame) -> None:
        app = self._devices.app
        wanted, others = [], []
        if name := app.seating.device(self._seat):
            name, bindings = KEYBOARD if name in HALVES else name, app.seating.bindings(self._seat)
            facing = app.fight.fighters[self._seat].facing if app.fight else RIGHT
            x, y = axes(relative(hands.direction, facing))
            ways = [way for way, on in zip(_WAYS, (x < 0, x > 0, y < 0, y > 0), strict=True) if on]
            slots = [*ways, *(BUTTONS[button][0] for button in hands.buttons)]
            wanted = [(name, bindings[slot]) for slot in slots]
            # A direction that an earlier line left held would spoil the motion.
            held = app.input.devices[name].held
            others = [(name, bindings[way]) for way in _WAYS if bindings[way].bit & held]
        for device, control in dict.fromkeys([*self._down, *others]):
            if (device, control) not in wanted:
                self._devices[device].release(control)
        for device, control in wanted:
            if (device, control) not in self._down:
                self._devices[device].press(control)
        self._down = wanted
