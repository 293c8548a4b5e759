"""A hit that lands is never undone, however long its victim has been dizzy."""

import pytest
from msgspec.structs import replace

from game.fight.data import FULL_HEALTH
from game.fight.fighter import FighterState
from game.fight.states import DIZZY_TICKS
from game.storage.assets import load_stage
from game.storage.fighters import fighter_folder
from tests.fight.play import CAST, STAGE, STAGES, Bout


def made_dizzy(then="", **options):
    """Player 1's punch makes player 2 dizzy in the corner, and player 1 walks up to them."""
    bout = Bout(f"10:P 110:6 {then}", distance="close", cornered=1, **options)
    bout.p2.stun_meter, bout.p2.stun_rest = bout.p2.data.poise - 1, 50
    return bout


def test_a_slam_that_catches_a_dizzy_fighter_does_damage(duel):
    duel.setup("fighters ox monkey", "distance 420", "corner p2")
    duel.p1.combo("jH then H then P > [4]6P")  # Ox's trial 6
    for _ in range(300):
        if duel.p2.state == "dizzy":
            break
        duel.step()
    duel.p1.hold("6", 75)
    before = duel.p2.health
    duel.p1.do("SPECIAL")
    duel.step(6)
    assert duel.p2.state == "hit_stun"
    duel.step(90)
    assert duel.p2.health < before


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.parametrize("fighter", CAST)
def test_a_throw_does_its_damage_early_or_late_in_the_dizziness(fighter, stage):
    damage = set()
    for tick in (200, 250, 285):
        bout = made_dizzy(f"{tick}:5T", fighters=f"{fighter} ox", stage=load_stage(stage))
        assert bout.to(tick - 1).p2.state is FighterState.DIZZY
        assert bout.to(450).names("hit") == ["punch", *bout.names("grab")]
        damage.add(bout.events("hit")[1].amount)
    assert len(damage) == 1 and bout.p2.health < FULL_HEALTH - min(damage)


def test_dizziness_lasts_its_whole_length_after_a_long_combo(duel, tmp_path):
    rules = (fighter_folder("monkey") / "fighter.toml").read_text(encoding="utf-8")
    (tmp_path / "frail").mkdir()
    (tmp_path / "frail/fighter.toml").write_text(rules.replace("poise = 400", "poise = 300"))
    duel.add_fighter(tmp_path / "frail")
    duel.setup("fighters ox frail", "distance 420", "corner p2")
    duel.p1.combo("jH then H then P > [4]6P")
    states = []
    for _ in range(400):
        duel.step()
        states.append(duel.p2.state)
    assert states.count("dizzy") == DIZZY_TICKS


def test_seeking_in_a_replay_from_1_1_0_keeps_the_lock_limits_clock():
    bout = made_dizzy("250:5T", stage=replace(STAGE, longest_lock=298)).to(280)
    snapshot = bout.fight.snapshot()
    bout.to(400).fight.restore(snapshot)
    bout.tick = 280
    assert bout.to(400).trace("break_free", 1) == [(314, "")] * 2
