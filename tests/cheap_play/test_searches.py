"""The searches for cheap play can find it, and what they once found stays mended."""

import pytest
from msgspec.structs import replace

from game.fight.data import FULL_HEALTH, Stun
from game.fight.setup import CannonRules
from game.fight.states import DIZZY_TICKS
from game.storage.assets import load_stage
from game.storage.fighters import fighter_folder, load_fighter
from tests.benchmarks import cheap_play
from tests.cheap_play.hands import Step
from tests.cheap_play.locks import ENDLESS, LockSearch
from tests.cheap_play.loops import Loop, LoopSearch
from tests.cheap_play.runaways import Escape, RunawaySearch
from tests.fight.play import CAST, STAGE

slow = pytest.mark.slow
OLD_STAGE = replace(STAGE, cannon=CannonRules(), decider_props=None)
SITTING_ON_THE_CANNON = Loop((Step(5, "P", 6),), prop="cannon")
NO_TIME_LIMIT = float("inf")


def released_cast():
    return [load_fighter(name) for name in ("crane", "ox", "tiger")]


def search_for_a_lock(attacker, stage, tries):
    """Against an Ox who is too steady to become dizzy."""
    victim = replace(load_fighter("ox"), poise=FULL_HEALTH)
    return LockSearch(attacker, victim, stage).run(NO_TIME_LIMIT, tries)


def test_it_finds_a_planted_infinite():
    crane = load_fighter("crane")
    kick = crane.moves["crouch_kick"]
    sticky = replace(kick, hits=(replace(kick.hits[0], stun=Stun(20, 30), push=0),))
    planted = replace(crane, moves={**crane.moves, "crouch_kick": sticky})
    found = search_for_a_lock(planted, STAGE, 3000).longest
    assert found.ticks >= ENDLESS and found.blows.count("crouch_kick") > 5


def test_it_finds_the_trap_of_a_cannon_with_no_limits():
    found = search_for_a_lock(load_fighter("crane"), OLD_STAGE, 3000).longest
    assert found.ticks >= ENDLESS and "cannon_fire" in found.blows


def test_it_finds_a_planted_combo_that_takes_all_health():
    crane = load_fighter("crane")
    punch = crane.moves["punch"]
    deadly = replace(punch, hits=(replace(punch.hits[0], damage=900),))
    planted = replace(crane, moves={**crane.moves, "punch": deadly})
    found = search_for_a_lock(planted, STAGE, 3000).worst
    assert found.damage == FULL_HEALTH and found.is_cheap


@slow
@pytest.mark.parametrize("fighter", CAST)
def test_it_finds_locks_through_dizziness_but_none_endless_or_deadly(fighter):
    """Monkey is the soonest to become dizzy."""
    search = LockSearch(load_fighter(fighter), load_fighter("monkey"), STAGE)
    found = search.run(NO_TIME_LIMIT, 4000)
    assert found.longest.ticks > DIZZY_TICKS and len(found.longest.blows) > 2
    assert not found.is_cheap


@slow
def test_it_finds_the_win_on_time_that_endless_gates_allow():
    endless = replace(load_stage("river"), gate_trips=None)
    assert RunawaySearch(load_fighter("crane"), load_fighter("ox"), endless).run(6).wins > 2


@slow
@pytest.mark.parametrize("stage", ["courtyard", "river"])
def test_crane_does_not_time_ox_out_through_the_gates(stage):
    search = RunawaySearch(load_fighter("crane"), load_fighter("ox"), load_stage(stage))
    assert search.wins(Escape(near=700, wanted_lead=150), 9) <= 3


@slow
def test_poking_with_monkeys_staff_from_its_tip_does_not_beat_hard():
    poking = Loop((Step(5, "", 9), Step(3, "236P", 3)), reach=480)
    search = LoopSearch(load_fighter("monkey"), [load_fighter("crane")], load_stage("river"))
    assert search.wins(poking, 12, first=100) <= 4


@slow
def test_sitting_on_a_cannon_with_no_limits_counts_as_cheap():
    search = LoopSearch(load_fighter("crane"), released_cast(), OLD_STAGE)
    assert search.wins(SITTING_ON_THE_CANNON, 18) > 6


@slow
@pytest.mark.parametrize(
    ("fighter", "loop"),
    [
        ("crane", SITTING_ON_THE_CANNON),
        ("crane", Loop((Step(5, "236P", 6),), reach=380)),
        ("ox", Loop((Step(4, "66", 1), Step(5, "[4]6P", 2)))),
        ("ox", Loop((Step(4, "SPECIAL", 1),))),
        ("tiger", Loop((Step(6, "P", 6), Step(6, "SPECIAL", 22), Step(1, "P", 3)))),
    ],
    ids=str,
)
def test_a_loop_that_once_beat_hard_wins_a_third_at_most(fighter, loop):
    assert LoopSearch(load_fighter(fighter), released_cast(), STAGE).wins(loop, 18) <= 6


def test_the_benchmark_takes_a_fighters_folder(tmp_path, capsys):
    text = (fighter_folder("ox") / "fighter.toml").read_text("utf-8")
    (tmp_path / "yak").mkdir()
    (tmp_path / "yak/fighter.toml").write_text(text.replace('"Ox"', '"Yak"'), "utf-8")
    arguments = ["--only", "locks", "--seconds", "0.1", "--stages", "courtyard"]
    assert cheap_play.main([*arguments, "--fighters", str(tmp_path / "yak")]) == 0
    assert capsys.readouterr().out.startswith("Yak, on The Courtyard")
