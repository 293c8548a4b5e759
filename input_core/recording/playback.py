"""Plays a recording's lines on virtual devices: in a test, or in the game's own window."""

from input_core.actions.bindings import Bindings
from input_core.actions.handlers import HandlerStack
from input_core.devices.events import ControlChanged, DeviceEvent
from input_core.devices.keys import Key
from input_core.recording.file import SET_UP, Recording, frame_seconds
from input_core.recording.line_devices import LineDevices
from input_core.recording.names import CHECK, FRAME
from input_core.recording.parsing import parse_event
from input_core.recording.words import RecordingError, Words
from input_core.system import InputSystem


class Playback:
    """One playing of a recording. Making it gives the system the recording's set-up."""

    def __init__(self, recording: Recording, system: InputSystem, devices: LineDevices) -> None:
        self.seconds: float | None = None  # of the latest tick, with a variable time step
        self.state: dict[str, str] = {}  # the game's after that tick, as it was recorded
        self._devices, self._ticks = devices, recording.ticks()
        _restore_controls(recording, system)
        _restore_what_was_held(recording, system, devices)

    def advance(self) -> bool:
        """Do the next tick's lines on the devices. Returns False if there is none."""
        self._devices.begin_tick()
        if (lines := next(self._ticks, None)) is None:
            return False
        for line in lines:
            first, _, rest = line.partition(" ")
            if first == FRAME:
                self.seconds = frame_seconds(Words(rest))
            elif first == CHECK:
                name, _, value = rest.partition(" ")
                self.state[name] = value
            else:
                parse_event(line)(self._devices)
        return True


class Transport:
    """The viewer's two keys: Space pauses and goes on, and the full stop steps one tick."""

    def __init__(self) -> None:
        self.is_paused, self._steps = False, 0

    def obey(self, events: list[DeviceEvent]) -> None:
        """Give it the events of the real devices."""
        for event in events:
            if isinstance(event, ControlChanged) and event.value:
                if event.control is Key.SPACE:
                    self.is_paused, self._steps = not self.is_paused, 0
                elif event.control is Key.PERIOD:
                    self.is_paused, self._steps = True, self._steps + 1

    def allows_a_tick(self) -> bool:
        """Whether the next tick may run. While paused, that uses up a step."""
        if self._steps:
            self._steps -= 1
            return True
        return not self.is_paused


def _restore_controls(recording: Recording, system: InputSystem) -> None:
    for each in recording.set_up("controls"):
        try:
            player, table = system.players[each["player"] - 1], Bindings(each["bindings"]).table
            player.bindings = player.bindings.changed(table, without=[*player.bindings.table])
            player.options = dict(each["options"])
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise RecordingError(f"the game cannot take the controls {each}: {error}") from None


def _restore_what_was_held(recording: Recording, system: InputSystem, devices: LineDevices) -> None:
    """Play the `before` lines into the system alone: the game had those presses long ago."""
    set_up = (line.split(maxsplit=2) for tick, line in recording.lines if tick == SET_UP)
    earlier = [(int(words[1]), words[2]) for words in set_up if words[0] == "before"]
    now, handlers = system.now, [player.handlers for player in system.players]
    for player in system.players:
        player.handlers = HandlerStack()
    for age in range(max((age for age, _ in earlier), default=0), 0, -1):
        devices.begin_tick()
        for line in (line for its_age, line in earlier if its_age == age):
            parse_event(line)(devices)
        system.tick(devices.backend.poll())
    system.clock.now = now
    for player, own in zip(system.players, handlers, strict=False):
        player.handlers = own
