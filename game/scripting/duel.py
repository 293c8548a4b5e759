"""The `duel` fixture: a script, written in Python a line at a time."""

from collections.abc import Callable
from functools import wraps
from os import PathLike
from pathlib import Path
from typing import ParamSpec, TypeVar

from game.scripting.parse import names
from game.scripting.parse.event_lines import read_event
from game.scripting.parse.expectations import Expectation, ExpectationParser
from game.scripting.parse.script import never_plugged
from game.scripting.parse.setup_lines import KEYWORDS, ScriptSetup
from game.scripting.parse.tokens import LAST_TICK, ScriptError, Tokens
from game.scripting.play.report import RunReport
from game.scripting.play.run import Run
from game.scripting.play.timeline import failure, timeline
from game.scripting.trace import PlayerState, TraceEntry
from game.storage.fighters import FILE_NAME, read_fighter
from game.storage.files import BadFile
from game.storage.settings import PLAYERS

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")


def _plain_errors(method: Callable[_Given, _Result]) -> Callable[_Given, _Result]:
    """Make pytest show only the test's own line and the message, and none of our frames."""

    @wraps(method)
    def plainly(*arguments: _Given.args, **named: _Given.kwargs) -> _Result:
        __tracebackhide__ = True
        try:
            return method(*arguments, **named)
        except BadFile as error:
            raise error.with_traceback(None) from None

    return plainly


class Duel:
    """The real game with no window. Time passes only inside these methods."""

    def __init__(self) -> None:
        self.p1, self.p2 = (Duellist(self, lambda: self._run, seat) for seat in (0, 1))
        self._setup = ScriptSetup()
        self._begun: Run | None = None
        self._expected: list[Expectation] = []

    @_plain_errors
    def setup(self, *lines: str) -> None:
        """Apply set-up lines, such as "distance close". Call it before anything else."""
        for tokens in _read("setup", lines):
            if self._begun:
                tokens.fail("the game has begun; set-up comes before any input, step or question")
            tokens.among(tokens.peek(), KEYWORDS, "a set-up line")
            self._setup.read(tokens)

    @_plain_errors
    def add_fighter(self, folder: str | PathLike[str]) -> str:
        """Lets a `fighters` line name the one in this folder. Returns its name."""
        fighter = read_fighter(Path(folder, FILE_NAME))
        self._setup.own_fighters[fighter.name] = fighter
        return fighter.name

    @_plain_errors
    def send(self, *lines: str) -> None:
        """Plays one tick, with these event lines, such as "pad1 press west"."""
        events = [read_event(tokens) for tokens in _read("send", lines)]
        known = {*self._run.devices.pads, *(event.subject for event in events if event.plugs)}
        for event in events:
            _check_pad(event.place, event.subject, known)
        self._run.step(events)

    @_plain_errors
    def step(self, ticks: int = 1) -> None:
        """Play this many ticks with no new input."""
        if not 0 <= ticks <= LAST_TICK - self.tick:
            raise ScriptError(f"duel.step({ticks}): time runs forwards, up to tick {LAST_TICK}")
        for _ in range(ticks):
            self._run.step()

    @_plain_errors
    def expect(self, line: str) -> None:
        """Check an `expect` line, less that word, after playing on to its last tick."""
        __tracebackhide__ = True
        run, tokens = self._run, Tokens(line, f"duel.expect({line!r})")
        tokens.take_if("expect")
        expectation = ExpectationParser(self._setup).read(tokens)
        _check_pad(tokens.place, expectation.who, set(run.devices.pads))
        self._expected.append(expectation)
        self.step(max(0, expectation.last - run.tick))
        if expectation.kind == "hash" and expectation.last == run.tick:
            run.note_hash()
        if message := failure(run, expectation):
            raise AssertionError(message)

    @property
    def tick(self) -> int:
        """The latest tick that was played; -1 before the first."""
        return self._run.tick

    @property
    def screen(self) -> str:
        """The name of the top screen."""
        return self._run.app.screen.name

    @property
    def trace(self) -> list[TraceEntry]:
        """All that has been traced. Each entry has `tick`, `who`, `kind` and `value`."""
        return list(self._run.trace.entries)

    @property
    def state_hash(self) -> str:
        """The hash of the fight's state, or "none" outside a fight."""
        return self._run.note_hash().value

    def timeline(self) -> str:
        """The latest inputs beside the trace, as a failed test prints them."""
        return timeline(self._begun, 0, self.tick) if self._begun else "nothing was played"

    def _input_report_(self) -> RunReport | None:
        return RunReport(self._begun, self._expected) if self._begun else None

    @property
    def _run(self) -> Run:
        if self._begun is None:
            self._setup.finish()
            self._begun = Run(self._setup)
        return self._begun


class Duellist:
    """One player: their hands, and their fighter as it is on the latest tick."""

    def __init__(self, duel: Duel, run: Callable[[], Run], seat: int) -> None:
        self._duel, self._run, self._seat = duel, run, seat

    def __repr__(self) -> str:
        return f"duel.{PLAYERS[self._seat]}"

    @_plain_errors
    def do(self, notation: str, *, pace: int = 2) -> None:
        """Play notation such as "236P", at `pace` ticks a step. The next tick releases it."""
        self._perform(f"do pace {pace} {notation}")

    @_plain_errors
    def hold(self, held: str, ticks: int) -> None:
        """Hold one direction and any buttons, such as "6" or "2K". 6 is forward."""
        self._perform(f"hold {held.replace(' ', '')} {ticks}")

    @property
    def move(self) -> str | None:
        """The name of the move that is under way, or None."""
        fight = self._run().app.fight
        move = fight.fighters[self._seat].move if fight else None
        return move.name if move else None

    @property
    def moves(self) -> list[str]:
        """The names of all the moves that have started, in order."""
        started = self._run().trace.find(0, LAST_TICK, PLAYERS[self._seat], "move")
        return [entry.value for entry in started]

    @property
    def meter(self) -> int | None:
        fight = self._run().app.fight
        return fight.fighters[self._seat].meter if fight else None

    @property
    def health(self) -> int | None:
        return self._state.health

    @property
    def direction(self) -> int:
        return self._state.direction

    @property
    def device(self) -> str | None:
        return self._state.device

    @property
    def holding(self) -> str | None:
        return self._state.holding

    @property
    def context(self) -> str:
        return self._state.context

    @property
    def aim(self) -> str:
        return self._state.aim

    @property
    def _state(self) -> PlayerState:
        return self._run().tracer.player(self._seat)

    def _perform(self, line: str) -> None:
        self._duel.send(f"{PLAYERS[self._seat]} {line}")
        while not self._run().devices.players[self._seat].is_on_last_tick:
            self._duel.step()


def _read(method: str, texts: tuple[str, ...]) -> list[Tokens]:
    lines = (line.strip() for text in texts for line in text.splitlines())
    return [tokens for line in lines if (tokens := Tokens(line, f"duel.{method}({line!r})"))]


def _check_pad(place: str, name: str, known: set[str]) -> None:
    if name in names.PADS and name not in known:
        raise never_plugged(place, name)
