"""What this game's `expect` lines can be about."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from game.fight import state_hash
from game.fight.commands import TRACED_REASONS, command_of
from game.fight.damage import COMBO_LIMIT
from game.fight.data import FULL_HEALTH, FULL_METER, Move
from game.fight.prop_kinds import KINDS
from game.fight.props import SHARED_MOVES
from game.fight.record import BUTTONS
from game.fight.setup import MOST_ROUNDS_TO_WIN
from game.scripting import facts
from game.scripting.parse import names
from game.scripting.parse.event_lines import changed
from game.scripting.parse.setup_lines import ScriptSetup
from game.scripting.tracer import PLAYER_STATES
from game.storage.fighters import fighter_names, load_fighter
from game.storage.settings import NAMES, PLAYERS, Settings
from input_core.files.reading import BadFile
from input_core.gestures import Form
from input_core.recording.words import LAST_TICK, Words
from input_core.testing.expectations import Expectation, Subject, read_expectation

_WITHOUT_A_VALUE = ("throw_break", "repel")
_OF_A_FIGHTER = ("move", "hit", "blocked", "use", "warning", "matched", "missed", *_WITHOUT_A_VALUE)
EVENTS = (*_OF_A_FIGHTER, "hash")  # all else is a state
_KINDS = {
    **dict.fromkeys(PLAYERS, (*_OF_A_FIGHTER, *PLAYER_STATES, *facts.OF_A_PLAYER)),
    "game": ("screen", "hash", "row", "notice", "setting"),
    **dict.fromkeys(names.PADS, ("rumble",)),
}
VALUES = {
    "screen": names.SCREENS,
    "use": KINDS,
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


def is_checked(expectation: Expectation) -> bool:
    """False for a hash of another version, which can neither hold nor fail."""
    value = expectation.value
    return expectation.kind != "hash" or value == "none" or state_hash.can_check(value)


def unchecked_note(expectations: Iterable[Expectation]) -> str:
    """Words that say how many of these are not checked, or "" if all are."""
    count = sum(not is_checked(each) for each in expectations)
    if count == 1:
        return "1 hash was not checked, because it is of another version"
    return f"{count} hashes were not checked, because they are of another version" if count else ""


class ExpectationParser:
    """Reads expectations, refusing any name that this script's trace could never hold."""

    def __init__(self, setup: ScriptSetup) -> None:
        self._setup = setup
        self._moves: dict[str, set[str]] = defaultdict(set)  # those that each event can name
        self._learn(SHARED_MOVES.values())
        for fighter in setup.fighters:
            self._learn(fighter.moves.values())

    def read(self, words: Words) -> Expectation:
        """Parse the words that follow `expect`."""
        read = read_expectation(words, self._subject)
        if read.kind == "hash" and (read.first, read.times) != (read.last, 1):
            words.fail("a hash is taken once on one tick, not over a range")
        if read.kind in ("row", "notice") and read.mode == "no" and read.value:
            words.fail(
                f"a mistyped one would never be traced, so say which {read.kind} is expected"
            )
        return read

    def _subject(self, words: Words) -> Subject:
        who = words.one_of(_KINDS, "a player, a pad or 'game'")
        kind = words.one_of(_KINDS[who], f"what is traced of {who}")
        if kind == "matched" and not self._setup.watches:
            words.fail("nothing is matched without a 'watch' line")
        if kind == "setting":
            kind = f"setting {words.one_of(NAMES, 'a setting')}"
        has_value = (words or kind == "hash") and kind not in _WITHOUT_A_VALUE
        self._setup.ask_for(who, kind)
        return Subject(who, kind, self._value(words, kind) if has_value else "", kind not in EVENTS)

    def _value(self, words: Words, kind: str) -> str:
        match kind:
            case "move" | "hit" | "blocked":
                return self._move(words, kind, words.take("a move"))
            case "missed":
                move, _, reason = words.take("MOVE:REASON").partition(":")
                self._move(words, kind, move)
                return f"{move}:{words.among(reason, TRACED_REASONS, 'a colon and a reason')}"
            case "matched":
                text = words.notation(BUTTONS).text
                return words.among(text, self._setup.watches, "a notation that is watched")
            case _ if kind in _NUMBERS:
                return words.take_if("none") or str(words.whole(kind, *_NUMBERS[kind]))
            case "row" | "notice":
                return words.phrase(f"the words of a {kind}")
            case _ if kind.startswith("setting"):
                name = kind.removeprefix("setting ")
                settings = changed(Settings(), words, name, words.take("its value"))
                return str(settings.by_name()[name]).lower()
            case "screen":
                return words.one_of(names.SCREENS, "a screen")
            case "hash":
                if not re.fullmatch(r"(v\d+-)?[0-9a-f]{16}|none", word := words.take("a hash")):
                    words.refuse(word, "a hash such as v2-0123456789abcdef")
                return word
        return words.one_of(VALUES[kind], f"a value of '{kind}'")

    def _move(self, words: Words, kind: str, name: str) -> str:
        """Check a move's name. It may be any fighter's, as a script can use the select screen."""
        if name not in self._moves[kind]:
            for fighter in fighter_names():
                with suppress(BadFile):
                    self._learn(load_fighter(fighter).moves.values())
        words.among(name, self._moves["move"], "a move")
        if name not in self._moves[kind]:
            words.fail(f"'{kind}' is never traced for the move '{name}'")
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
