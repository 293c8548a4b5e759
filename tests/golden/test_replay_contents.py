"""Each replay that is named for something really holds it."""

from pathlib import Path
from typing import NamedTuple

import pytest

from game.fight.fight import Fight
from game.fight.fighter import FREE, FighterState
from game.fight.props import REACH
from game.fight.record import USE
from game.fight.states import DIZZY_TICKS
from game.storage.replay import records_of
from game.storage.replay_file import read_replay


class Tick(NamedTuple):
    states: list[FighterState]  # before the step
    events: list[tuple[str, int | None, str]]  # kind, player and value
    at_a_shut_gate: bool  # player 2 pressed Use there


def sample(name):
    return read_replay(Path(__file__).parent / f"replays-2/{name}.replay")


def ticks_of(name):
    tape = sample(name).tape
    fight = Fight(tape.setup)
    for records in zip(*map(records_of, tape.runs), strict=True):
        states, x = [each.state for each in fight.fighters], fight.fighters[1].x
        shut = any(p.kind == "gate" and p.cooldown and abs(p.x - x) <= REACH for p in fight.props)
        events = [event[:3] for event in fight.step(records)]
        yield Tick(states, events, shut and bool(records[1].pressed & USE))


def test_dizziness_runs_its_length_unless_it_is_mashed():
    unmashed, mashed = (
        sum(tick.states[1] is FighterState.DIZZY for tick in ticks_of(name))
        for name in ("dizzy-unmashed", "dizzy-mashed")
    )
    assert 0 < mashed < unmashed == DIZZY_TICKS


@pytest.mark.parametrize(
    ("name", "state"),
    [
        ("lock-limit-in-a-grab", FighterState.THROWN),
        ("lock-limit-in-a-combo", FighterState.HIT_HIGH),
    ],
)
def test_the_lock_limit_frees_a_fighter(name, state):
    freed = [tick for tick in ticks_of(name) if ("break_free", 1, "") in tick.events]
    assert [tick.states[1] for tick in freed] == [state]


def test_the_gates_shut_on_a_chaser_who_follows_later():
    ticks = list(ticks_of("gate-chase"))
    trips = [player for tick in ticks for kind, player, _ in tick.events if kind == "use"]
    assert trips == [0, 1, 0] and any(tick.at_a_shut_gate for tick in ticks)


def test_a_fireball_is_blocked_when_its_owner_is_free():
    blocks = [t for t in ticks_of("distant-fireball") if ("blocked", 0, "fireball") in t.events]
    assert any(tick.states[0] in FREE for tick in blocks)


@pytest.mark.parametrize("stage", ["courtyard", "mountain", "river"])
def test_monkey_plays_a_whole_match_on_each_stage(stage):
    summary, tape = sample(f"monkey-on-the-{stage}")
    assert (tape.setup.stage.name, summary.finished) == (stage, True)
    assert "Monkey" in summary.fighters
