"""The `duel` fixture: a script, written in Python a line at a time."""

import warnings
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from game.scripting import facts
from game.scripting.duellist import Duellist
from game.scripting.parse import names
from game.scripting.parse.event_lines import EventLine, read_event
from game.scripting.parse.expectations import Expectation, ExpectationParser, unchecked_note
from game.scripting.parse.script import never_plugged
from game.scripting.parse.setup_lines import KEYWORDS, ScriptSetup
from game.scripting.parse.tokens import LAST_TICK, ScriptError, Tokens
from game.scripting.plain_errors import plain_errors
from game.scripting.play.report import RunReport
from game.scripting.play.run import Run
from game.scripting.play.timeline import failure, timeline
from game.scripting.trace import TraceEntry
from game.storage.fighters import FILE_NAME, read_fighter
from game.storage.settings import PLAYERS, Value

_Value = TypeVar("_Value")

_LOOK_AHEAD = 120  # ticks


class Duel:
    """The real game with no window. Time passes only inside these methods."""

    def __init__(self) -> None:
        self.p1, self.p2 = (Duellist(self, lambda: self._run, seat) for seat in (0, 1))
        self._setup = ScriptSetup()
        self._begun: Run | None = None
        self._expected: list[Expectation] = []
        self._setup_lines: list[str] = []

    @plain_errors
    def setup(self, *lines: str) -> None:
        """Apply set-up lines, such as "distance close". Call it before anything else."""
        for tokens in _read("setup", lines):
            if self._begun:
                tokens.fail("the game has begun; set-up comes before any input, step or question")
            tokens.among(tokens.peek(), KEYWORDS, "a set-up line")
            self._setup.read(tokens)
            self._setup_lines.append(str(tokens))

    @plain_errors
    def add_fighter(self, folder: str | PathLike[str]) -> str:
        """Lets a `fighters` line name the one in this folder. Returns its name."""
        fighter = read_fighter(Path(folder, FILE_NAME))
        self._setup.own_fighters[fighter.name] = fighter
        return fighter.name

    @plain_errors
    def send(self, *lines: str) -> None:
        """Plays one tick, with these event lines, such as "pad1 press west"."""
        events = [read_event(tokens) for tokens in _read("send", lines)]
        known = {*self._run.devices.pads, *(event.subject for event in events if event.plugs)}
        for event in events:
            _check_pad(event.place, event.subject, known)
        self._play(events)

    @plain_errors
    def step(self, ticks: int = 1) -> None:
        """Play this many ticks with no new input."""
        if not 0 <= ticks <= LAST_TICK - self.tick:
            raise ScriptError(f"duel.step({ticks}): time runs forwards, up to tick {LAST_TICK}")
        for _ in range(ticks):
            self._run.step()

    @plain_errors
    def expect(self, line: str) -> None:
        """Check an `expect` line, less that word, after playing on to its last tick."""
        __tracebackhide__ = True
        run, tokens = self._run, Tokens(line, f"duel.expect({line!r})")
        tokens.take_if("expect")
        facts_before = len(self._setup.asked)
        expectation = ExpectationParser(self._setup).read(tokens)
        _check_pad(tokens.place, expectation.who, set(run.devices.pads))
        self._expected.append(expectation)
        if len(self._setup.asked) > facts_before:  # the ticks so far did not trace this one
            run = self._begun = self._run.replayed(run.tick)
        self.step(max(0, expectation.last - run.tick))
        if expectation.kind == "hash" and expectation.last == run.tick:
            run.note_hash()
        if note := unchecked_note([expectation]):
            warnings.warn(f"{tokens.place}: {note}", stacklevel=3)
        if expectation.failure(run.trace):
            # A copy plays on, so that the message can say if it was about to happen.
            message = failure(run.replayed(run.tick + _LOOK_AHEAD), expectation)
            note = f"Ticks after {run.tick} are as they would be with no more input."
            raise AssertionError(f"{message}\n  {note}")

    @plain_errors
    def choose(self, row: str, *, player: str = "p1") -> None:
        """Move the cursor to the menu row with this label and confirm, on that player's device."""
        __tracebackhide__ = True
        place = f"duel.choose({row!r})"
        Tokens(player, place).one_of(PLAYERS, "a player")
        self._play([read_event(Tokens(f"{player} choose {row}", place))])
        while self._run.chooser.is_busy:
            self._play([])

    def window(self, attempt: Callable[[_Value], object], values: Iterable[_Value]) -> list[_Value]:
        """The values for which `attempt(value)` is true.

        Each is tried from the game as it is now, and the game is left as it is now.
        """
        __tracebackhide__ = True
        start = None if self._begun is None else self.tick
        setup_lines, expected, found = list(self._setup_lines), len(self._expected), []
        for value in values:
            if attempt(value):
                found.append(value)
            self._go_back(start, setup_lines)
            del self._expected[expected:]
        return found

    @plain_errors
    def setting(self, name: str) -> Value:
        """The value of a setting, by the name that a `set` line gives it."""
        values = self._run.app.settings.by_name()
        return values[Tokens(name, f"duel.setting({name!r})").one_of(values, "a setting")]

    @property
    def row(self) -> str | None:
        """The label of the menu row that the cursor is on, or None with no menu."""
        return facts.row(self._run.app)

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
            self._begun = Run(self._setup, follows_presses=True)
        return self._begun

    def _play(self, events: list[EventLine]) -> None:
        tick = self.tick + 1
        try:
            self._run.step(events)
        except ScriptError:
            self._begun = self._run.replayed(tick - 1)  # so that the refused tick leaves no mark
            raise

    def _go_back(self, tick: int | None, setup_lines: list[str]) -> None:
        """Undo everything after that tick. With None, the game has not begun: set-up is open."""
        if tick is not None:
            self._begun = self._run.replayed(tick)
            return
        own_fighters = self._setup.own_fighters
        self._begun, self._setup, self._setup_lines = None, ScriptSetup(), []
        self._setup.own_fighters = own_fighters
        self.setup(*setup_lines)


def _read(method: str, texts: tuple[str, ...]) -> list[Tokens]:
    lines = (line.strip() for text in texts for line in text.splitlines())
    return [tokens for line in lines if (tokens := Tokens(line, f"duel.{method}({line!r})"))]


def _check_pad(place: str, name: str, known: set[str]) -> None:
    if name in names.PADS and name not in known:
        raise never_plugged(place, name)
