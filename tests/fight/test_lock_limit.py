"""Nothing keeps a fighter from acting for five seconds."""

import pytest
from msgspec.structs import replace

from game.fight.fight import TICKS_PER_SECOND
from game.fight.fighter import FighterState
from game.storage.assets import load_stage
from tests.fight.play import STAGE, STAGES, Bout, steps

FIVE_SECONDS = 5 * TICKS_PER_SECOND
NO_LIMIT = replace(STAGE, longest_lock=None)
# A punch makes player 2 dizzy, and player 1 walks up and throws them before that is over.
DIZZY_THEN_THROW = "10:P 110:6 250:5T"


def nearly_dizzy(p1, p2="", **options):
    bout = Bout(p1, p2, distance="close", cornered=1, **options)
    bout.p2.stun_meter, bout.p2.stun_rest = bout.p2.data.poise - 1, 50
    return bout


def ticks_until_a_taunt(stage):
    """From the first hit. Taunt is not an attack, so pressing it does not shorten dizziness."""
    bout = nearly_dizzy(DIZZY_THEN_THROW, steps(20, "Y" * 300), stage=stage)
    bout.until(lambda now: now.trace("move", 1))
    return bout.trace("move", 1)[0][0] - bout.trace("hit")[0][0]


@pytest.mark.parametrize("stage", STAGES)
def test_dizziness_and_a_throw_last_under_five_seconds(stage):
    assert ticks_until_a_taunt(load_stage(stage)) < FIVE_SECONDS


def test_with_no_limit_given_they_last_longer():
    assert ticks_until_a_taunt(NO_LIMIT) > FIVE_SECONDS


def test_whatever_holds_a_fighter_at_the_limit_they_can_attack_on_that_tick():
    held_in = set()
    for line in ("110:6 {}:5T", "110:6 {}:5H", "110:6 {}:2H", "110:6 {}:6S"):
        for tick in range(200, 310, 12):
            bout = nearly_dizzy(f"10:P {line.format(tick)}", "314:P").to(313)
            state, was_hit_on = bout.p2.state, bout.trace("hit")[0][0]
            assert was_hit_on + STAGE.longest_lock == 313
            if bout.to(314).trace("break_free", 1):
                held_in.add(state.value)
                assert [tick for tick, _ in bout.trace("move", 1)] == [314], state
                assert bout.to(450).p2.state is FighterState.IDLE
    assert held_in >= {"thrown", "juggled", "hit_high", "wake_up"}


def test_a_super_is_not_timed_or_cut_short():
    line = "10:P 110:6 270:2S"
    bouts = [nearly_dizzy(line, stage=stage, meter=(100, 0)).to(500) for stage in (STAGE, NO_LIMIT)]
    assert bouts[0].trace("hit") == bouts[1].trace("hit")
    assert bouts[0].trace("hit")[-1][0] > 15 + FIVE_SECONDS


def test_a_shorter_lock_plays_and_hashes_as_it_did_with_no_limit():
    bouts = [nearly_dizzy("10:P 110:6 150:5H", stage=stage) for stage in (STAGE, NO_LIMIT)]
    for tick in range(400):
        assert len({bout.to(tick).fight.state_hash() for bout in bouts}) == 1
    assert bouts[0].names("hit") == ["punch", "heavy"]


def test_a_snapshot_keeps_the_locks_clock():
    bout = nearly_dizzy(DIZZY_THEN_THROW).to(280)
    snapshot = bout.fight.snapshot()
    bout.to(400).fight.restore(snapshot)
    bout.tick = 280
    assert bout.to(400).trace("break_free", 1) == [(314, "")] * 2
