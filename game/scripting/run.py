"""One game, played by event lines and traced."""

from collections.abc import Iterable

from game.flow.app import App, Happened
from game.scripting.devices import Devices
from game.scripting.event_lines import EventLine
from game.scripting.opening import Opening
from game.scripting.starting import start
from game.scripting.trace import Entry, Trace, Tracer
from game.scripting.watch import Watch
from game.storage.settings import PLAYERS
from input_core import DeviceEvent
from input_core.gestures import InputFrame


class Run:
    """`step` is one tick. A window calls `App.tick` itself, between `prepare` and `observe`."""

    def __init__(self, opening: Opening) -> None:
        self.app = App(seed=opening.seed)
        self.app.report_bug = lambda: None  # the pause menu has the same rows as a player's
        self.devices = Devices(self.app)
        self.tick = -1  # the latest
        self.trace = Trace()
        self.inputs: list[tuple[int, str]] = []  # for a failure's timeline
        self._watched = tuple(opening.watches)
        self._watch: Watch | None = None
        self.tracer = Tracer(self.app)
        start(opening, self.devices)

    def step(self, lines: Iterable[EventLine] = ()) -> list[Entry]:
        return self.observe(self.app.tick(self.prepare(lines)))

    def prepare(self, lines: Iterable[EventLine]) -> list[DeviceEvent]:
        """The next tick's events."""
        self.tick += 1
        self.devices.begin_tick()
        for line in lines:
            self.inputs.append((self.tick, line.text))
            line.play(self.devices)
        for who, fingers in zip(PLAYERS, self.devices.players, strict=True):
            if fingers.busy and (hands := fingers.move()):
                self.inputs.append((self.tick, f"{who} {_described(hands)}"))
        if self._watched and (match := self.app.match):
            if self._watch is None or self._watch.match is not match:
                self._watch = Watch(match, self._watched)
            self._watch.before_step()
        return self.devices.poll()

    def observe(self, happened: Happened) -> list[Entry]:
        """What the tick added to the trace."""
        entries = self.tracer.look(self.tick, happened, self.devices.pads)
        if self._watch and happened.stepped:
            entries += self._watch.after_step(self.tick)
        for entry in entries:
            self.trace.add(entry)
        return entries

    def note_hash(self) -> Entry:
        """Hashing costs more than a tick does, so it is traced only where it is asked for."""
        fight = self.app.fight
        entry = Entry(self.tick, "game", "hash", fight.state_hash() if fight else "none")
        if not self.trace.find(self.tick, self.tick, "game", "hash", most=1):
            self.trace.add(entry)
        return entry


def _described(hands: InputFrame) -> str:
    if hands == InputFrame():
        return "lets go"
    return f"holds {hands.direction}{'+'.join(hands.buttons)}"
