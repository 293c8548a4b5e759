"""What a replay holds: how a fight was set up, and all its input afterwards."""

from datetime import datetime
from itertools import groupby
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from game.fight.data import Data, Title
from game.fight.record import FULL_AIM, InputRecord
from game.fight.setup import Setup

MOST_TICKS = 72_000  # twenty minutes; three full rounds take under six

Position = Annotated[int, Meta(ge=0, le=MOST_TICKS)]  # how many ticks have been played
Change = Literal["swap_sides", "props_on", "props_off"]
_Bits = Annotated[int, Meta(ge=0, le=255)]
_Wins = Annotated[int, Meta(ge=0, le=99)]
_Hash = Annotated[str, Meta(max_length=64)]


class Summary(Data, frozen=True, kw_only=True):
    """The facts about a replay that a menu lists."""

    rules: Annotated[int, Meta(ge=1, le=1_000_000)]
    played: Annotated[datetime, Meta(tz=True)]
    fighters: tuple[Title, Title]
    cpus: tuple[Title, Title]  # each side's level, or "" for a person
    wins: tuple[_Wins, _Wins]
    finished: bool
    ticks: Position


class RecordRun(NamedTuple):
    """One input record, and for how many ticks in a row it came (run-length encoding)."""

    ticks: Annotated[int, Meta(ge=1, le=MOST_TICKS)]
    direction: Annotated[int, Meta(ge=1, le=9)]
    carried: bool
    held: _Bits
    pressed: _Bits
    released: _Bits
    canceled: _Bits
    aim: Annotated[int, Meta(ge=-FULL_AIM, le=FULL_AIM)]
    hold_to_mash: bool


class Tape(Data, frozen=True, kw_only=True):
    """All that is needed to play the fight again, and the hashes that verify it."""

    setup: Setup
    runs: tuple[tuple[RecordRun, ...], tuple[RecordRun, ...]]  # each player's
    changes: Annotated[tuple[tuple[Position, Change], ...], Meta(max_length=MOST_TICKS)]
    rounds: Annotated[tuple[Position, ...], Meta(max_length=99)]  # where each later one begins
    hashes: dict[Position, _Hash]  # of the fight's state, after any changes at that position


class Replay(NamedTuple):
    summary: Summary
    tape: Tape


def runs_of(records: list[InputRecord]) -> tuple[RecordRun, ...]:
    return tuple(RecordRun(len(list(same)), *record) for record, same in groupby(records))


def records_of(runs: tuple[RecordRun, ...]) -> list[InputRecord]:
    return [record for run in runs for record in [InputRecord(*run[1:])] * run.ticks]
