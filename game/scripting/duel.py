"""The `duel` fixture: a script, written in Python a line at a time."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from game.flow.camera import Camera
from game.scripting import facts
from game.scripting.duellist import Duellist
from game.scripting.parse import names
from game.scripting.parse.event_lines import read_event
from game.scripting.parse.expectations import ExpectationParser, is_checked, unchecked_note
from game.scripting.parse.script import RULES, never_plugged, parse_script
from game.scripting.parse.setup_lines import KEYWORDS, ScriptSetup
from game.scripting.play.report import coverage_of, report_of
from game.scripting.play.run import Run
from game.scripting.play.runner import Runner
from game.scripting.play.timeline import failure, timeline
from game.scripting.routes import REPEATED, ROUTES
from game.storage.fighters import FILE_NAME, read_fighter
from game.storage.settings import PLAYERS, Value
from input_core import Recording
from input_core.recording.words import RecordingError, Words, as_words
from input_core.testing.expectations import Expectation
from input_core.testing.names import Name
from input_core.testing.plain_errors import plain_errors
from input_core.testing.reports.failures import Report
from input_core.testing.stepping import Comparison, Rig
from input_core.testing.trace import Trace

_LOOK_AHEAD = 120  # ticks
_LONGEST_WAY = 20_000  # ticks, from one screen of a route to the next


class Duel(Rig):
    """The real game with no window. Time passes only inside these methods."""

    name = "duel"
    screens = names.SCREENS

    def __init__(self) -> None:
        super().__init__()
        self.p1, self.p2 = (Duellist(self, lambda: self._run, self._read, n) for n in (0, 1))
        self._setup = ScriptSetup()
        self._begun: Run | None = None
        self._reads: dict[tuple[str, str], tuple[int, object]] = {}  # each one's tick and value
        self._tried: dict[tuple[str, str], int] = {}  # what `window` reached in games now gone
        self._rules_failed = False

    @plain_errors
    def setup(self, *lines: str) -> None:
        """Apply set-up lines, such as "distance close". Call it before anything else."""
        for words in self._read_lines("setup", lines):
            if self._begun:
                words.fail("the game has begun; set-up comes before any input, step or question")
            words.among(words.peek(), KEYWORDS, "a set-up line")
            self._setup.read(words)

    @plain_errors
    def add_fighter(self, folder: str | PathLike[str]) -> str:
        """Lets a `fighters` line name the one in this folder. Returns its name."""
        fighter = read_fighter(Path(folder, FILE_NAME))
        self._setup.own_fighters[fighter.name] = fighter
        return fighter.name

    @plain_errors
    def expect(self, line: str) -> None:
        """Check an `expect` line, less that word. "rules" checks all that has been played."""
        __tracebackhide__ = True
        if as_words(line).removeprefix("expect ") != RULES:
            super().expect(line)
            return
        script = parse_script(f"expect {RULES}\nend {max(0, self.tick)}", "duel")
        runner = Runner(replace(script, setup=self._run.setup, events=self._run.played))
        runner.play()
        if failures := runner.failures():
            self._rules_failed = True
            raise AssertionError(failures[0])

    @plain_errors
    def choose(self, row: str, *, player: str = "p1") -> None:
        """Move the cursor to the menu row with this label and confirm, on that player's device."""
        __tracebackhide__ = True
        place = f"duel.choose({row!r})"
        Words(player, place).one_of(PLAYERS, "a player")
        self._play_tick([Words(f"{player} choose {row}", place)])
        while self._run.chooser.is_busy:
            self.step()

    @plain_errors
    def go_to(self, screen: str) -> None:
        """Press the way to a screen, on `pad1` and `pad2`. Off that way, it relaunches first."""
        __tracebackhide__ = True
        way = [Words(screen, f"duel.go_to({screen!r})").one_of(ROUTES, "a screen")]
        is_on_pads = self._begun and self.p1.device in ("pad1", None)
        while way[0] in ROUTES and not (is_on_pads and self.screen == way[0]):
            way.insert(0, ROUTES[way[0]][0])
        if way[0] == "start title" and self._begun:
            self.relaunch()
        elif way[0] not in ROUTES:
            self.setup(way[0])
        for each in way[1:]:
            self._follow_route(each)

    @plain_errors
    def relaunch(self) -> None:
        """Quit the game and start it again, at the title, with what it saved. It takes a tick."""
        self.send("game relaunch")

    @plain_errors
    def setting(self, name: str) -> Value:
        """The value of a setting, by the name that a `set` line gives it."""
        values = self._run.app.settings.by_name()
        name = Words(name, f"duel.setting({name!r})").one_of(values, "a setting")
        self._read("game", f"setting {name}", values[name])
        return values[name]

    @property
    def row(self) -> str | None:
        """The label of the menu row that the cursor is on, or None with no menu."""
        self._read("game", "row", label := facts.row(self._run.app))
        return label

    @property
    def tick(self) -> int:
        return self._run.tick

    @property
    def screen(self) -> str:
        """The name of the top screen."""
        self._read("game", "screen", name := self._run.app.screen.name)
        return Name(name, names.SCREENS, "a screen")

    @property
    def notices(self) -> list[str]:
        """The messages that the players are being shown, the newest last."""
        return facts.notices(self._run.app)

    @property
    def camera(self) -> Camera | None:
        """The match's camera, with `x`, `zoom` and `tilt`, or None outside a match."""
        return match.camera if (match := self._run.app.match) else None

    @property
    def state_hash(self) -> str:
        """The hash of the fight's state, or "none" outside a fight."""
        return self._run.note_hash().value

    def timeline(self) -> str:
        return timeline(self._begun, 0, self.tick) if self._begun else "nothing was played"

    def recording(self) -> Recording:
        """The set-up and the input so far. Its `body()` is a script."""
        return self._run.recording()

    def _follow_route(self, screen: str) -> None:
        for step in ROUTES[screen][1:]:
            if step in REPEATED:
                self._repeat(step, screen)
            elif step.startswith("until "):
                self.until(step.removeprefix("until "), _LONGEST_WAY)
            elif step.startswith("p1 choose "):
                self.choose(step.removeprefix("p1 choose "))
            else:
                self.step(5)  # two pads that press together would be taken for one
                self.send(step)
        self.until(f"game screen {screen}", _LONGEST_WAY)
        self.until(lambda: not self._run.app.screen.is_entering)

    def _repeat(self, step: str, screen: str) -> None:
        began_on, last = self.screen, self.tick + _LONGEST_WAY
        while self.tick < last and self.screen != screen:
            if step == "skip" and self.screen != began_on:
                break
            for line in REPEATED[step]:
                self.send(line)
                if " hold " in line:  # its last word is its ticks
                    self.step(int(line.split()[-1]))
        self.send("p1 hold 5 1", "pad1 release south")

    @property
    def _run(self) -> Run:
        if self._begun is None:
            self._setup.finish()
            self._begun = Run(self._setup)
        return self._begun

    @property
    def _trace(self) -> Trace:
        return self._run.trace

    def _play_tick(self, lines: list[Words]) -> None:
        events, tick = [read_event(words) for words in lines], self.tick + 1
        known = {*self._run.devices.pads, *(event.subject for event in events if event.plugs)}
        for event in events:
            _check_pad(event.place, event.subject, known)
        try:
            self._run.step(events)
        except RecordingError:
            self._begun = self._run.replayed(tick - 1)  # so that the refused tick leaves no mark
            raise

    def _read_expectation(self, words: Words) -> Expectation:
        run, facts_before = self._run, len(self._setup.asked)
        expectation = ExpectationParser(self._setup).read(words)
        _check_pad(words.place, expectation.who, set(run.devices.pads))
        if len(self._setup.asked) > facts_before:  # the ticks so far did not trace this one
            self._begun = run.replayed(run.tick)
        return expectation

    def _failure(self, expectation: Expectation) -> str | None:
        run = self._run
        run.check_move_is_theirs(expectation)
        if not is_checked(expectation):
            self._expected.pop()
            warnings.warn(f"{expectation.place}: {unchecked_note([expectation])}", stacklevel=7)
            return None
        if expectation.kind == "hash" and expectation.last == run.tick:
            run.note_hash()
        if not expectation.failure(run.trace):
            return None
        # A copy plays on, so that the message can say if it was about to happen.
        message = failure(run.replayed(run.tick + _LOOK_AHEAD), expectation)
        return f"{message}\n  Ticks after {run.tick} are as they would be with no more input."

    def _bookmark(self) -> Callable[[], None]:
        tick, lines = self._begun.tick if self._begun else None, [*self._setup.lines]

        def go_back() -> None:
            if tick is not None:
                self._begun = self._run.replayed(tick)
                return
            self._tried |= self._run.reached  # the game had not begun, so set-up is open again
            own_fighters, self._setup, self._begun = self._setup.own_fighters, ScriptSetup(), None
            self._setup.own_fighters = own_fighters
            self.setup(*lines)

        return go_back

    def _read(self, who: str, kind: str, value: object) -> None:
        """Note that the test has looked at this, in case its `assert` then fails."""
        self._reads.pop((who, kind), None)
        self._reads[who, kind] = self.tick, value

    def _states_that_are(self, value: object) -> list[str]:
        read = [
            key for key, (tick, was) in self._reads.items() if (tick, was) == (self.tick, value)
        ]
        return [" ".join(key) for key in read[-1:]]

    def _as_expectation(self, operator: str, left: object, right: object) -> str | None:
        has_it = operator in ("in", "not in")
        match "".join(self._states_that_are(right if has_it else left)).split():
            case [who, "moves"] if has_it:
                how_often = "at least once" if operator == "in" else "no"
                return f"{how_often} 0..{self.tick} {who} move {left}"
            case [who, "move"] if operator == "==" and right:
                return f"at least once 0..{self.tick} {who} move {right}"
            case [_, "move" | "moves"]:
                return None
        return super()._as_expectation(operator, left, right)

    def _input_report_(self, failed: Comparison | None) -> Report | None:
        if not self._begun:
            return None
        expected, mark = self._saved_expectations(failed)
        for who, kind in self._reads:
            self._setup.ask_for(who, kind)
        return report_of(self._begun, [RULES] if self._rules_failed else expected, mark)

    def _input_coverage_(self) -> dict[str, dict[str, bool]]:
        return coverage_of({*self._tried, *(self._begun.reached if self._begun else ())})


def _check_pad(place: str, name: str, known: set[str]) -> None:
    if name in names.PADS and name not in known:
        raise never_plugged(place, name)
