"""The virtual devices that a script works, and the playing of notation on them."""

from collections import deque
from collections.abc import Iterable

from game.fight.record import BUTTONS
from game.flow.app import App
from game.storage.settings import HALVES
from input_core import KEYBOARD, MOUSE, Control, DeviceEvent, Family, Plugged
from input_core.backends.virtual import VirtualBackend, VirtualDevice, VirtualHands, VirtualPad
from input_core.directions import RIGHT
from input_core.gestures import InputFrame

_WAYS = ("left", "right", "down", "up")


class ScriptDevices:
    """A script's keyboard, mouse and pads, by name."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.backend = VirtualBackend()
        self.pads: dict[str, VirtualPad] = {}  # those that the script has named
        self._plugged: set[str] = set()
        self.players = (NotationPlayer(self, 0), NotationPlayer(self, 1))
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
        """Plug a pad in. It starts at rest, whatever was done to it while it was unplugged."""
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
        """End the last tick's taps before this tick's lines, so that another tap can follow."""
        while self._tapped:
            name, controls = self._tapped.pop(0)
            self[name].release(*controls)

    def poll(self) -> list[DeviceEvent]:
        return self.backend.poll()


class NotationPlayer:
    """Plays notation through a player's device, bindings and facing, as they are on each tick."""

    def __init__(self, devices: ScriptDevices, seat: int) -> None:
        self._devices, self._seat = devices, seat
        self._plan: deque[InputFrame] = deque()
        self._latest: InputFrame | None = None
        self._hands = VirtualHands()

    @property
    def busy(self) -> bool:
        return bool(self._plan or self._latest)

    @property
    def is_on_last_tick(self) -> bool:
        return not self._plan

    def begin(self, plan: Iterable[InputFrame], *, afresh: bool) -> None:
        """Replace the frames that are left to play. `afresh` first releases any held button."""
        self._plan = deque(plan)
        if afresh and self._latest:
            self._hold(InputFrame(self._latest.direction))

    def move(self) -> InputFrame | None:
        """Play the next frame, or let go if there is none. Returns the frame if it changed."""
        before, self._latest = self._latest, self._plan.popleft() if self._plan else None
        self._hold(self._latest or InputFrame())
        return None if self._latest == before else self._latest or InputFrame()

    def _hold(self, frame: InputFrame) -> None:
        app = self._devices.app
        if not (name := app.seating.device(self._seat)):
            self._hands.release()
            return
        name, bindings = KEYBOARD if name in HALVES else name, app.seating.bindings(self._seat)
        directions, held = [bindings[way] for way in _WAYS], app.input.devices[name].held
        self._hands.hold(
            frame,
            self._devices[name],
            {button: bindings[BUTTONS[button].slot] for button in frame.buttons},
            app.fight.fighters[self._seat].facing if app.fight else RIGHT,
            directions=directions,
            # A direction that an earlier line left held would spoil the motion.
            let_go=[control for control in directions if control.bit & held],
        )
