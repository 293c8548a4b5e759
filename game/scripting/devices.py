"""The virtual devices that a script works, and the playing of notation on them."""

from collections import deque
from collections.abc import Iterable

from game.fight.record import BUTTONS
from game.flow.app import App
from game.scripting.dummy import SeatedDummy
from game.storage.settings import HALVES, PLAYERS
from input_core import KEYBOARD, Plugged
from input_core.backends.virtual import VirtualHands
from input_core.directions import RIGHT
from input_core.gestures import InputFrame
from input_core.recording import LineDevices

_WAYS = ("left", "right", "down", "up")


class ScriptDevices(LineDevices):
    """A script's keyboard, mouse and pads, and the two players' hands on them."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.players = (NotationPlayer(self, 0), NotationPlayer(self, 1))
        self.place = ""  # of the line that is being played
        self.rows_to_choose: list[tuple[int, str, str]] = []  # a seat, a label and a line's place

    def relaunch(self) -> None:
        """Quit, and start again with what was saved. The pads stay plugged in, and at rest."""
        plugs = [each for each in self.app.input.standing_events() if isinstance(each, Plugged)]
        self.app.relaunch()
        self.players = (NotationPlayer(self, 0), NotationPlayer(self, 1))
        for each in plugs:
            self.pad(each.device).is_plugged = False
            self.pad(each.device).plug(each.family, each.unknown_model)


class NotationPlayer:
    """Plays notation through a player's device, bindings and facing, as they are on each tick."""

    def __init__(self, devices: ScriptDevices, seat: int) -> None:
        self._devices, self._seat = devices, seat
        self.name = PLAYERS[seat]
        self._plan: deque[InputFrame] = deque()
        self._latest: InputFrame | None = None
        self._hands = VirtualHands()
        self.dummy: SeatedDummy | None = None  # it plays whenever there are no frames

    @property
    def busy(self) -> bool:
        return bool(self._plan or self._latest or self.dummy)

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
        otherwise = self.dummy.frame() if self.dummy else None
        before, self._latest = self._latest, self._plan.popleft() if self._plan else otherwise
        if before or self._latest:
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
