"""The `duel` fixture: a script, written in Python a line at a time."""

from collections.abc import Callable
from functools import wraps
from os import PathLike
from pathlib import Path
from typing import ParamSpec, TypeVar

from game.scripting import names
from game.scripting.event_lines import read_event
from game.scripting.expectations import Vocabulary
from game.scripting.opening import KEYWORDS, Opening
from game.scripting.run import Run
from game.scripting.script import never_plugged
from game.scripting.timeline import failure, timeline
from game.scripting.trace import Entry, PlayerState
from game.scripting.words import LAST_TICK, ScriptError, Words
from game.storage.fighters import FILE_NAME, read_fighter
from game.storage.files import BadFile
from game.storage.settings import PLAYERS

_Given = ParamSpec("_Given")
_Result = TypeVar("_Result")


def _plain_errors(method: Callable[_Given, _Result]) -> Callable[_Given, _Result]:
    """So that pytest shows the test's own line and the message, and none of our frames."""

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
        self._opening = Opening()
        self._begun: Run | None = None

    @_plain_errors
    def setup(self, *lines: str) -> None:
        """Set-up lines, such as "distance close". They come before all else."""
        for words in _read("setup", lines):
            if self._begun:
                words.fail("the game has begun; set-up comes before any input, step or question")
            words.among(words.peek(), KEYWORDS, "a set-up line")
            self._opening.read(words)

    @_plain_errors
    def add_fighter(self, folder: str | PathLike[str]) -> str:
        """Lets a `fighters` line name the one in this folder. Returns its name."""
        fighter = read_fighter(Path(folder, FILE_NAME))
        self._opening.own_fighters[fighter.name] = fighter
        return fighter.name

    @_plain_errors
    def send(self, *lines: str) -> None:
        """Plays one tick, with these event lines, such as "pad1 press west"."""
        events = [read_event(words) for words in _read("send", lines)]
        known = {*self._run.devices.pads, *(event.subject for event in events if event.plugs)}
        for event in events:
            _check_pad(event.place, event.subject, known)
        self._run.step(events)

    @_plain_errors
    def step(self, ticks: int = 1) -> None:
        if not 0 <= ticks <= LAST_TICK - self.tick:
            raise ScriptError(f"duel.step({ticks}): time runs forwards, up to tick {LAST_TICK}")
        for _ in range(ticks):
            self._run.step()

    @_plain_errors
    def expect(self, line: str) -> None:
        """An `expect` line, less that word. Plays on to the end of its range, if need be."""
        __tracebackhide__ = True
        run, words = self._run, Words(line, f"duel.expect({line!r})")
        words.take_if("expect")
        expectation = Vocabulary(self._opening).read(words)
        _check_pad(words.place, expectation.who, set(run.devices.pads))
        self.step(max(0, expectation.last - run.tick))
        if expectation.kind == "hash" and expectation.last == run.tick:
            run.note_hash()
        if message := failure(run, expectation):
            raise AssertionError(message)

    @property
    def tick(self) -> int:
        """The latest that was played; -1 before the first."""
        return self._run.tick

    @property
    def screen(self) -> str:
        return self._run.app.screen.name

    @property
    def trace(self) -> list[Entry]:
        """Each entry has `tick`, `who`, `kind` and `value`."""
        return list(self._run.trace.entries)

    @property
    def state_hash(self) -> str:
        return self._run.note_hash().value

    def timeline(self) -> str:
        """The latest inputs beside the trace, as a failed test prints them."""
        return timeline(self._begun, 0, self.tick) if self._begun else "nothing was played"

    @property
    def _run(self) -> Run:
        if self._begun is None:
            self._opening.finish()
            self._begun = Run(self._opening)
        return self._begun


class Duellist:
    """One player: their hands, and their fighter as it is on the latest tick."""

    def __init__(self, duel: Duel, run: Callable[[], Run], seat: int) -> None:
        self._duel, self._run, self._seat = duel, run, seat

    def __repr__(self) -> str:
        return f"duel.{PLAYERS[self._seat]}"

    @_plain_errors
    def do(self, notation: str, *, pace: int = 2) -> None:
        """Performs it at `pace` ticks a step. It lets go on the tick after it returns."""
        self._perform(f"do pace {pace} {notation}")

    @_plain_errors
    def hold(self, held: str, ticks: int) -> None:
        """One direction and any buttons, such as "6" or "2K". 6 is forward."""
        self._perform(f"hold {held.replace(' ', '')} {ticks}")

    @property
    def move(self) -> str | None:
        """The one that is under way."""
        fight = self._run().app.fight
        move = fight.fighters[self._seat].move if fight else None
        return move.name if move else None

    @property
    def moves(self) -> list[str]:
        """All that have started."""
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


def _read(method: str, texts: tuple[str, ...]) -> list[Words]:
    lines = (line.strip() for text in texts for line in text.splitlines())
    return [words for line in lines if (words := Words(line, f"duel.{method}({line!r})"))]


def _check_pad(place: str, name: str, known: set[str]) -> None:
    if name in names.PADS and name not in known:
        raise never_plugged(place, name)
