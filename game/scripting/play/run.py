"""One game, brought to where a script starts, played by event lines, and traced."""

from collections.abc import Iterable
from itertools import product

from game.cpu.opponent import LEVELS
from game.fight.fight import Fight
from game.fight.props import SHARED_MOVES
from game.flow.app import App
from game.flow.app_state import Screen, TickResult
from game.flow.dojo.screen import Dojo, DojoSelect
from game.flow.lessons.listing import Lessons
from game.flow.lessons.screen import LessonScreen
from game.flow.main_menu import MainMenu
from game.flow.screens.select import SoloSelect, VersusSelect
from game.flow.tale.journey import Journey
from game.flow.tale.telling import TaleSelect
from game.flow.trials.listing import Trials
from game.flow.trials.screen import TrialScreen
from game.scripting.devices import ScriptDevices
from game.scripting.dummy import SeatedDummy
from game.scripting.parse.event_lines import EventLine
from game.scripting.parse.names import SCREENS
from game.scripting.parse.script import recording_of
from game.scripting.parse.setup_lines import SETTLING_TICKS, ScriptSetup
from game.scripting.play.choosing import Chooser
from game.scripting.play.presses import Presses, WaitingPress
from game.scripting.play.watch import Watch
from game.scripting.tracer import Tracer
from game.storage.fighters import fighter_names, load_fighter
from game.storage.settings import HALVES, PLAYERS
from input_core import DeviceEvent, Recording, RecordingError
from input_core.gestures import InputFrame
from input_core.recording.line_devices import press_with_no_pad
from input_core.testing.expectations import Expectation
from input_core.testing.trace import Trace, TraceEntry


class Run:
    """An App, with a script's devices and its trace.

    `step` plays one tick. A window calls `App.tick` itself, between `prepare` and `observe`.
    """

    def __init__(self, setup: ScriptSetup) -> None:
        self.setup = setup
        self.app = App(seed=setup.seed)
        self.app.report_bug = lambda: None  # the pause menu has the same rows as a player's
        self.devices = ScriptDevices(self.app)
        self.chooser = Chooser(self.devices)
        self.tick = -1  # the latest
        self.trace = Trace()
        self.inputs: list[tuple[int, str]] = []  # for a failure's timeline
        self.played: dict[int, list[EventLine]] = {}  # by tick, so that it can be played again
        self.reached: dict[tuple[str, str], int] = {}  # each screen and move, with its first tick
        self.moves_of = {who: {*SHARED_MOVES} for who in PLAYERS}  # of each fighter that they had
        self._fight: Fight | None = None
        self._watched = tuple(setup.watches)
        self._watch: Watch | None = None
        self.tracer = Tracer(self.app, setup.asked)
        self._presses = Presses(0), Presses(1)
        _launch(setup, self.devices)
        self._note_reached([])

    def step(self, lines: Iterable[EventLine] = ()) -> list[TraceEntry]:
        return self.observe(self.app.tick(self.prepare(lines)))

    def prepare(self, lines: Iterable[EventLine]) -> list[DeviceEvent]:
        """Do the next tick's lines, and return the device events that they cause."""
        self.tick += 1
        self.devices.begin_tick()
        self.chooser.begin_tick()
        for line in lines:
            self.inputs.append((self.tick, line.text))
            self.played.setdefault(self.tick, []).append(line)
            line.play(self.devices)
        self.chooser.move()
        for player in self.devices.players:
            if player.busy and (hands := player.move()):
                self.inputs.append((self.tick, f"{player.name} {_described(hands)}"))
        if self._watched and (match := self.app.match):
            if self._watch is None or self._watch.match is not match:
                self._watch = Watch(match, self._watched)
            self._watch.before_step()
        events = self.devices.backend.poll()
        if cause := events and press_with_no_pad(events, self.app.input.devices):
            raise RecordingError(f"{self.devices.place}: {cause}")
        return events

    def observe(self, happened: TickResult) -> list[TraceEntry]:
        """Trace the tick that was just played, and return the new entries."""
        entries = self.tracer.look(self.tick, happened, self.devices.pads)
        if happened.stepped and (match := self.app.match):
            for presses, record in zip(self._presses, match.records, strict=True):
                presses.follow(self.tick, match.fight, record, happened.fight_events)
        if self._watch and happened.stepped:
            entries += self._watch.after_step(self.tick)
        self.trace.entries += entries
        self._note_reached(entries)
        return entries

    def check_move_is_theirs(self, expected: Expectation) -> None:
        """Refuse "no such move" of a player whose fighters never had it: that cannot fail."""
        move = expected.value.partition(":")[0]
        is_of_a_move = expected.kind in ("move", "hit", "blocked", "missed") and move
        if expected.mode == "no" and is_of_a_move and move not in self.moves_of[expected.who]:
            raise RecordingError(f"{expected.place}: {expected.who}'s fighter has no '{move}'")

    def _note_reached(self, entries: list[TraceEntry]) -> None:
        if (fight := self.app.fight) and fight is not self._fight:
            self._fight = fight
            for who, fighter in zip(PLAYERS, fight.setup.fighters, strict=True):
                self.moves_of[who].update(fighter.moves)
        for tick, who, kind, value in entries:
            if kind == "move" and self._fight:
                fighter = self._fight.setup.fighters[PLAYERS.index(who)]
                self.reached.setdefault(("moves", move_name(fighter.name, value)), tick)
            elif kind == "screen":
                self.reached.setdefault(("screens", value), tick)

    def recording(self) -> Recording:
        """The set-up and the lines that were played."""
        return recording_of(self.setup, self.played, max(0, self.tick))

    def replayed(self, last: int) -> "Run":
        """A new run that has been given the same lines, up to that tick.

        The game is deterministic, so this serves as a snapshot of all of it, menus included.
        """
        hashed = {entry.tick for entry in self.trace.find(0, last, "game", "hash")}
        run = Run(self.setup)
        run.reached = self.reached  # what a try reached still counts
        while run.tick < last:
            run.step(self.played.get(run.tick + 1, ()))
            if run.tick in hashed:
                run.note_hash()
        return run

    def dead_presses(self, first: int, last: int) -> list[WaitingPress]:
        """The presses that died in the buffer, and were made or dropped in these ticks."""
        dead = (each for side in self._presses for each in side.settled(self.tick, self.app.fight))
        found = [each for each in dead if each.tick <= last and first <= (each.died or 0)]
        return sorted(found, key=lambda press: press.tick)

    def note_hash(self) -> TraceEntry:
        """Add the state hash to the trace. It costs more than a tick, so it is done on request."""
        fight = self.app.fight
        entry = TraceEntry(self.tick, "game", "hash", fight.state_hash() if fight else "none")
        if not self.trace.find(self.tick, self.tick, "game", "hash", most=1):
            self.trace.entries.append(entry)
        return entry


def move_name(fighter: str, move: str) -> str:
    return move if move in SHARED_MOVES else f"{fighter}.{move}"


def everything_to_reach() -> list[tuple[str, str]]:
    """Every screen and every move, as `Run.reached` names them."""
    fighters = map(load_fighter, fighter_names())
    moves = {move_name(each.name, move): 0 for each in fighters for move in each.moves}
    return [*product(["moves"], [*moves, *SHARED_MOVES]), *product(["screens"], SCREENS)]


def _described(hands: InputFrame) -> str:
    if hands == InputFrame():
        return "lets go"
    return f"holds {hands.direction}{'+'.join(hands.buttons)}"


class _Blank(Screen):
    """A screen that covers the title while the devices arrive, so that none takes a seat."""

    takes_raw_presses = True


def _launch(setup: ScriptSetup, devices: ScriptDevices) -> None:
    """Bring a new game to the script's start, opening the screens that a player would pass."""
    app = devices.app
    app.use_settings(setup.settings)
    app.progress, app.is_first_launch = frozenset(setup.finished), setup.is_first_launch
    app.open(_Blank(app))
    _play_earlier_lines(setup, devices)
    app.close()
    if setup.start == "title":
        return
    for seat, name in setup.seats.items():
        app.seating.sit(seat, name)
    app.open(MainMenu(app))
    if setup.lesson:
        app.open(Lessons(app))
        app.open(LessonScreen(app, setup.lesson))
    elif setup.start == "tale":
        (hero, challenger), level = setup.fighters, setup.cpus.get(1, LEVELS[0])
        app.open(select := TaleSelect(app))
        journey = Journey(hero, level, setup.seed, challenger, place=setup.chapter - 1)
        journey.is_eased, journey.meter = setup.is_eased, setup.match_setup().meter[0]
        select.tell(journey)
    elif setup.trial:
        app.open(Trials(app, setup.trial.fighter))
        app.open(TrialScreen(app, setup.trial))
    elif setup.start == "dojo":
        app.open(DojoSelect(app))
        app.open(dojo := Dojo(app, setup.match_setup()))
        dojo.dummy.stance = setup.dummies.get(1, dojo.dummy.stance)
    else:
        app.open(choices := SoloSelect(app) if setup.cpus else VersusSelect(app))
        choices.open_match(setup.match_setup(), setup.cpus)
        for seat, stance in setup.dummies.items():
            devices.players[seat].dummy = SeatedDummy(app, seat, stance)


def _play_earlier_lines(setup: ScriptSetup, devices: ScriptDevices) -> None:
    """Plug in the seats' pads, and play the `before` lines."""
    plugged = {line.subject for line in setup.earlier_lines() if line.plugs}
    for name in setup.seats.values():
        if name not in HALVES and name not in plugged:
            devices.pad(name).plug()
    for line in sorted(setup.before, key=lambda line: not line.plugs):
        line.play(devices)
    devices.app.tick(devices.backend.poll())
    settling = SETTLING_TICKS if setup.before else 0  # so that those presses are not recent
    for ticks_left in range(settling + max(setup.lead_in, default=0), 0, -1):
        devices.begin_tick()
        for line in setup.lead_in.get(ticks_left, ()):
            line.play(devices)
        devices.app.tick(devices.backend.poll())
