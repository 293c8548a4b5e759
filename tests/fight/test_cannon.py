"""The cannon's limits, each fighter's answer to it, and props that favour neither side."""

import pytest
from msgspec.structs import replace

from game.fight.fighter import FighterState
from game.fight.setup import CannonRules
from game.storage.assets import load_stage
from tests.fight.play import STAGE, STAGES, Bout, play
from tests.fight.timed_lines import act_out, names

RULES = STAGE.cannon
AT_FEET = {"props_at_feet": (("cannon", 0),)}
TAPPING = "10:U " + " ".join(f"{tick}:P" for tick in range(20, 700, 4))
every_stage = pytest.mark.parametrize("stage", STAGES)


def test_it_fires_three_shots_and_then_reloads():
    ticks = [tick for tick, _ in play(TAPPING, "0:1", end=500, **AT_FEET).trace("shot")]
    assert len(ticks) == 6
    assert RULES.reload <= ticks[3] - ticks[2] < RULES.reload + 10


def test_with_no_rules_given_it_never_runs_out():
    bout = play(TAPPING, "0:1", end=500, stage=replace(STAGE, cannon=CannonRules()), **AT_FEET)
    assert len(bout.trace("shot")) > 10
    assert bout.fight.prompt(0).shots is None


def test_its_prompt_counts_the_shots_and_the_reload():
    bout = Bout("10:U 20:P 80:P 140:P", **AT_FEET)
    shots = [bout.to(tick).fight.prompt(0).shots for tick in (5, 15, 70, 130, 150)]
    assert shots == [3, 3, 2, 1, 0]
    assert bout.to(144 + RULES.reload // 2).fight.prompt(0).reloaded == 0.5


def test_getting_off_and_on_again_does_not_load_it():
    bout = play("10:U 20:P 60:U 90:U", **AT_FEET)
    assert (bout.p1.mounted, bout.fight.prompt(0).shots) == (True, 2)
    assert not play("10:U 20:P 80:P 140:P 170:U 200:U", **AT_FEET).p1.mounted


def test_its_rider_cannot_block_while_getting_off(duel):
    duel.setup("distance close", "prop cannon p1")
    act_out(duel, "10 p1 do USE", "30 pad1 dpad 4", "30 pad1 tap east", "32 p2 do P")
    assert names(duel, "p2", "hit") == ["punch"]


def test_it_does_not_turn_to_someone_behind_it():
    bout = play("10:U 90:P", "20:9 22:5", distance="close", fighters="crane tiger", **AT_FEET)
    assert bout.p2.x < bout.p1.x
    assert (bout.p1.state, bout.p1.facing, bout.names("hit")) == (FighterState.CANNON, 1, [])


def test_it_does_not_turn_when_it_is_mounted():
    bout = play("10:U", at=(-480, -800), **AT_FEET)
    assert (bout.p1.facing, bout.fight.props[0].facing) == (1, 1)


@every_stage
@pytest.mark.parametrize(
    ("fighter", "lines", "move"),
    [
        ("crane", ["20 p2 do 6SPECIAL"], "spin_kick"),
        ("ox", ["20 p2 do 6SPECIAL"], "rush"),
        ("tiger", ["20 p2 do 6SPECIAL"], "pounce"),
        ("monkey", ["24 p2 do 6SPECIAL", "44 p2 do K"], "ankle_sweep"),
    ],
)
def test_each_fighter_has_a_move_that_beats_a_shot(duel, stage, fighter, lines, move):
    duel.setup(f"fighters crane {fighter}", f"stage {stage}", "distance 400", "prop cannon p1")
    act_out(duel, "10 p1 do USE", "24 p1 do P", *lines)
    assert duel.p1.moves == ["cannon_fire"] and move in names(duel, "p2", "hit")
    assert duel.p1.context == "fight"
    duel.expect("no 0..29 p2 hit")


def test_a_shot_is_out_before_any_of_those_answers_can_land():
    assert play("10:U 24:P", at=(-480, -80), end=29, **AT_FEET).trace("shot")


@every_stage
def test_every_stage_limits_its_cannon(stage):
    rules = load_stage(stage).cannon
    assert rules.shots and rules.reload and not rules.turns


@every_stage
@pytest.mark.parametrize("seed", range(4))
def test_no_prop_favours_a_side_over_a_match(stage, seed):
    bout = Bout(props=True, seed=seed, stage=load_stage(stage))
    rounds = []
    for loser in (0, 1, 0):
        bout.until(lambda d: d.fight.phase == "fight", limit=2000)
        rounds.append(sorted((prop.kind, prop.x, prop.facing) for prop in bout.fight.props))
        bout.fight.fighters[loser].health = 0
        bout.to(bout.tick + 1)

    def mirrored(props):
        return sorted(
            (kind, -x, -facing if x or kind == "cannon" else 1) for kind, x, facing in props
        )

    assert rounds[1] == mirrored(rounds[0])
    assert rounds[2] == mirrored(rounds[2])


def test_the_shots_fired_are_in_the_hash_and_in_a_snapshot():
    fight = Bout(**AT_FEET).fight
    before = fight.state_hash()
    fight.props[0].fired = 1
    after, snapshot = fight.state_hash(), fight.snapshot()
    fight.props[0].fired = 0
    assert after != before == fight.state_hash()
    fight.restore(snapshot)
    assert fight.state_hash() == after
