"""`expect` lines: what a trace must hold, and why it does not."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple, get_args

from game.fight import state_hash
from game.fight.commands import TRACED_REASONS, command_of
from game.fight.damage import COMBO_LIMIT
from game.fight.data import FULL_HEALTH, FULL_METER, Move
from game.fight.props import SHARED_MOVES
from game.fight.record import BUTTONS
from game.fight.setup import MOST_ROUNDS_TO_WIN, PropKind
from game.scripting import facts
from game.scripting.parse import names
from game.scripting.parse.event_lines import changed
from game.scripting.parse.setup_lines import ScriptSetup
from game.scripting.parse.tokens import LAST_TICK, Tokens
from game.scripting.trace import PLAYER_STATES, Trace
from game.storage.fighters import fighter_names, load_fighter
from game.storage.settings import NAMES, PLAYERS, Settings
from input_core.files.reading import BadFile
from input_core.gestures import Form
from input_core.wording import counted

_EVENTS = ("move", "hit", "blocked", "throw_break", "use", "warning", "matched", "missed")
_KINDS = {
    **dict.fromkeys(PLAYERS, (*_EVENTS, *PLAYER_STATES, *facts.OF_A_PLAYER)),
    "game": ("screen", "hash", "row", "setting"),
    **dict.fromkeys(names.PADS, ("rumble",)),
}
_VALUES = {
    "use": get_args(PropKind),
    "warning": ("battery",),
    "direction": tuple("123456789"),
    "device": (*names.SEATABLE, "none"),
    "holding": ("staff", "none"),
    "context": ("fight", "cannon"),
    "aim": ("up", "level", "down"),
    "rumble": ("on", "off"),
    "state": (*facts.STATES, "none"),
}
_NUMBERS = {
    "health": (0, FULL_HEALTH),
    "meter": (0, FULL_METER),
    "x": (-2000, 2000),
    "combo_hits": (0, COMBO_LIMIT + 1),
    "advantage": (-LAST_TICK, LAST_TICK),
    "rounds_won": (0, MOST_ROUNDS_TO_WIN),
}
_MOST_SHOWN = 5


class Expectation(NamedTuple):
    """One `expect` line, parsed."""

    place: str
    text: str
    mode: str  # "no", "always", "at least", or empty for exactly `times`
    first: int
    last: int
    who: str
    kind: str
    value: str  # empty for any
    times: int = 1

    @property
    def is_checked(self) -> bool:
        """False for a hash of another version, which can neither hold nor fail."""
        return self.kind != "hash" or self.value == "none" or state_hash.can_check(self.value)

    def failure(self, trace: Trace) -> tuple[int, str] | None:
        """None if it holds. Otherwise the tick to look at, and what is wrong there."""
        if not self.is_checked:
            return None
        if self.mode == "always":
            return self._lapse(trace)
        most = max(_MOST_SHOWN, self.times + 1)
        found = trace.find(self.first, self.last, *self._about, most=most)
        if self.mode == "no":
            return (found[0].tick, f"it is traced: {_listed(found)}") if found else None
        if len(found) > self.times and self.mode != "at least":
            cause = f"it is traced more than {_times(self.times)}: {_listed(found)}"
            return found[self.times].tick, cause
        if len(found) >= self.times:
            return None
        cause = f"it is traced only {_times(len(found))}: {_listed(found)}" if found else ""
        return self.first, cause + self._elsewhere(trace) if found else self._absence(trace)

    @property
    def _about(self) -> tuple[str, ...]:
        return (self.who, self.kind, self.value) if self.value else (self.who, self.kind)

    def _lapse(self, trace: Trace) -> tuple[int, str] | None:
        state = trace.state(self.first, self.who, self.kind)
        if state is None or state.value != self.value:
            return self.first, f"on tick {self.first} it is {state.value if state else 'unknown'}"
        for change in trace.find(self.first + 1, self.last, self.who, self.kind, most=1):
            return change.tick, f"on tick {change.tick} it becomes {change.value}"
        return None

    def _absence(self, trace: Trace) -> str:
        if others := trace.find(self.first, self.last, self.who, self.kind, most=_MOST_SHOWN):
            return f"it is not traced; there is only: {_listed(others)}{self._elsewhere(trace)}"
        state = trace.state(self.first, self.who, self.kind)
        if state and self.kind not in (*_EVENTS, "hash"):
            if state.value == self.value:
                return f"it has been so since tick {state.tick}; 'expect always' checks a state"
            return f"it is not traced; it stays {state.value}{self._elsewhere(trace)}"
        return f"it is not traced{self._elsewhere(trace)}"

    def _elsewhere(self, trace: Trace) -> str:
        """Where it came nearest to the range, before it and after it."""
        places = [
            f"on tick {each.tick}, {counted(self.first - each.tick, 'tick')} before the range"
            for each in trace.find(0, self.first - 1, *self._about)[-1:]
        ] + [
            f"on tick {each.tick}, {counted(each.tick - self.last, 'tick')} after the range"
            for each in trace.find(self.last + 1, LAST_TICK, *self._about, most=1)
        ]
        return f"; it comes {', and '.join(places)}" if places else ""


def unchecked_note(expectations: Iterable[Expectation]) -> str:
    """Words that say how many of these are not checked, or "" if all are."""
    count = sum(not each.is_checked for each in expectations)
    if count == 1:
        return "1 hash was not checked, because it is of another version"
    return f"{count} hashes were not checked, because they are of another version" if count else ""


def _listed(entries: Sequence[object]) -> str:
    shown = "; ".join(map(str, entries[:_MOST_SHOWN]))
    return shown + (" ..." if len(entries) >= _MOST_SHOWN else "")


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


def _how_often(tokens: Tokens) -> tuple[str, int]:
    """Parse the words before the range: `no`, `always`, `3 times`, `at least once` or none."""
    if tokens.take_if("at"):
        tokens.one_of(("least",), "the rest of 'at least'")
        return "at least", 1 if tokens.take_if("once") else _count(tokens)
    if tokens.left().split()[1:2] in (["times"], ["time"]):
        return "", _count(tokens)
    return tokens.take_if("no", "always"), 1


def _count(tokens: Tokens) -> int:
    count = tokens.whole("how many times", 1, LAST_TICK)
    if not tokens.take_if("time"):
        tokens.one_of(("times",), "the word after a count")
    return count


class ExpectationParser:
    """Reads expectations, refusing any name that this script's trace could never hold."""

    def __init__(self, setup: ScriptSetup) -> None:
        self._setup = setup
        self._moves: dict[str, set[str]] = defaultdict(set)  # those that each event can name
        self._learn(SHARED_MOVES.values())
        for fighter in setup.fighters:
            self._learn(fighter.moves.values())
        self._has_every_move = False

    def read(self, tokens: Tokens) -> Expectation:
        """Parse the words that follow `expect`."""
        mode, times = _how_often(tokens)
        first, last = tokens.ticks()
        who = tokens.one_of(_KINDS, "a player, a pad or 'game'")
        kind = tokens.one_of(_KINDS[who], f"what is traced of {who}")
        if mode == "always" and kind in (*_EVENTS, "hash"):
            tokens.fail(f"'always' is for states, and '{kind}' is not one")
        if kind == "hash" and first != last:
            tokens.fail("a hash is taken on one tick, not over a range")
        if kind == "matched" and not self._setup.watches:
            tokens.fail("nothing is matched without a 'watch' line")
        if kind == "hash" and times != 1:
            tokens.fail("a hash is taken once on its tick")
        if kind == "row" and mode == "no":
            tokens.fail("a mistyped row would never be traced, so say which row is expected")
        if kind == "setting":
            kind = f"setting {tokens.one_of(NAMES, 'a setting')}"
        needs_value = mode == "always" or kind == "hash"
        value = (
            self._value(tokens, kind) if (tokens or needs_value) and kind != "throw_break" else ""
        )
        tokens.finish()
        is_fact = kind in facts.OF_A_PLAYER or kind.startswith(("row", "setting"))
        if is_fact and (who, kind) not in self._setup.asked:
            self._setup.asked.append((who, kind))
        return Expectation(tokens.place, str(tokens), mode, first, last, who, kind, value, times)

    def _value(self, tokens: Tokens, kind: str) -> str:
        match kind:
            case "move" | "hit" | "blocked":
                return self._move(tokens, kind, tokens.take("a move"))
            case "missed":
                move, _, reason = tokens.take("MOVE:REASON").partition(":")
                self._move(tokens, kind, move)
                return f"{move}:{tokens.among(reason, TRACED_REASONS, 'a colon and a reason')}"
            case "matched":
                text = tokens.notation(BUTTONS).text
                return tokens.among(text, self._setup.watches, "a notation that is watched")
            case _ if kind in _NUMBERS:
                return tokens.take_if("none") or str(tokens.whole(kind, *_NUMBERS[kind]))
            case "row":
                return " ".join([tokens.take("a row's label"), tokens.take_rest()]).strip()
            case _ if kind.startswith("setting"):
                name = kind.removeprefix("setting ")
                settings = changed(Settings(), tokens, name, tokens.take("its value"))
                return str(settings.by_name()[name]).lower()
            case "screen":
                return tokens.one_of(names.SCREENS, "a screen")
            case "hash":
                if not re.fullmatch(r"(v\d+-)?[0-9a-f]{16}|none", word := tokens.take("a hash")):
                    tokens.refuse(word, "a hash such as v2-0123456789abcdef")
                return word
        return tokens.one_of(_VALUES[kind], f"a value of '{kind}'")

    def _move(self, tokens: Tokens, kind: str, name: str) -> str:
        """Check a move's name. It may be any fighter's, as a script can use the select screen."""
        if name not in self._moves[kind] and not self._has_every_move:
            self._has_every_move = True
            for fighter in fighter_names():
                with suppress(BadFile):
                    self._learn(load_fighter(fighter).moves.values())
        tokens.among(name, self._moves["move"], "a move")
        if name not in self._moves[kind]:
            tokens.fail(f"'{kind}' is never traced for the move '{name}'")
        return name

    def _learn(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self._moves["move"].add(move.name)
            if move.hits or move.shot or move.grab:
                self._moves["hit"].add(move.name)
            if move.hits or move.shot:
                self._moves["blocked"].add(move.name)
            if move.command and command_of(move).form is Form.MOTION:
                self._moves["missed"].add(move.name)
