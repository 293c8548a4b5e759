"""`expect` lines: what a trace must hold, and why it does not."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple, get_args

from game.fight.commands import TRACED_REASONS, command_of
from game.fight.data import FULL_HEALTH, Move
from game.fight.props import SHARED_MOVES
from game.fight.record import BUTTONS
from game.fight.setup import PropKind
from game.scripting.parse import names
from game.scripting.parse.setup_lines import ScriptSetup
from game.scripting.parse.tokens import Tokens
from game.scripting.trace import PLAYER_STATES, Trace
from game.storage.fighters import fighter_names, load_fighter
from game.storage.files import BadFile
from game.storage.settings import PLAYERS
from input_core.gestures import Form

_EVENTS = ("move", "hit", "blocked", "throw_break", "use", "warning", "matched", "missed")
_KINDS = {
    **dict.fromkeys(PLAYERS, (*_EVENTS, *PLAYER_STATES)),
    "game": ("screen", "hash"),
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
}
_MOST_SHOWN = 5


class Expectation(NamedTuple):
    """One `expect` line, parsed."""

    place: str
    text: str
    mode: str  # "no", "always", or empty for exactly once
    first: int
    last: int
    who: str
    kind: str
    value: str  # empty for any

    def failure(self, trace: Trace) -> tuple[int, str] | None:
        """None if it holds. Otherwise the tick to look at, and what is wrong there."""
        if self.mode == "always":
            return self._lapse(trace)
        about = (self.who, self.kind, self.value) if self.value else (self.who, self.kind)
        found = trace.find(self.first, self.last, *about, most=_MOST_SHOWN)
        if self.mode == "no":
            return (found[0].tick, f"it is traced: {_listed(found)}") if found else None
        if len(found) > 1:
            return found[1].tick, f"it is traced more than once: {_listed(found)}"
        return None if found else (self.first, self._absence(trace))

    def _lapse(self, trace: Trace) -> tuple[int, str] | None:
        state = trace.state(self.first, self.who, self.kind)
        if state is None or state.value != self.value:
            return self.first, f"on tick {self.first} it is {state.value if state else 'unknown'}"
        for change in trace.find(self.first + 1, self.last, self.who, self.kind, most=1):
            return change.tick, f"on tick {change.tick} it becomes {change.value}"
        return None

    def _absence(self, trace: Trace) -> str:
        if others := trace.find(self.first, self.last, self.who, self.kind, most=_MOST_SHOWN):
            return f"it is not traced; there is only: {_listed(others)}"
        state = trace.state(self.first, self.who, self.kind)
        if state and state.value == self.value and self.kind not in _EVENTS:
            return f"it has been so since tick {state.tick}; 'expect always' checks a state"
        return "it is not traced"


def _listed(entries: Collection[object]) -> str:
    return "; ".join(map(str, entries)) + (" ..." if len(entries) == _MOST_SHOWN else "")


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
        mode = tokens.take_if("no", "always")
        first, last = tokens.ticks()
        who = tokens.one_of(_KINDS, "a player, a pad or 'game'")
        kind = tokens.one_of(_KINDS[who], f"what is traced of {who}")
        if mode == "always" and kind in (*_EVENTS, "hash"):
            tokens.fail(f"'always' is for states, and '{kind}' is not one")
        if kind == "hash" and first != last:
            tokens.fail("a hash is taken on one tick, not over a range")
        if kind == "matched" and not self._setup.watches:
            tokens.fail("nothing is matched without a 'watch' line")
        needs_value = mode == "always" or kind == "hash"
        value = (
            self._value(tokens, kind) if (tokens or needs_value) and kind != "throw_break" else ""
        )
        tokens.finish()
        return Expectation(tokens.place, str(tokens), mode, first, last, who, kind, value)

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
            case "health":
                return tokens.take_if("none") or str(tokens.whole("health", 0, FULL_HEALTH))
            case "screen":
                return tokens.one_of(names.SCREENS, "a screen")
            case "hash":
                if not re.fullmatch("[0-9a-f]{16}|none", word := tokens.take("a hash")):
                    tokens.refuse(word, "a hash of 16 hexadecimal digits")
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
