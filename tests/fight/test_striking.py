"""Hits, blocks and what follows from them."""

import pytest

from game.fight import damage, states
from game.fight.fighter import FREE, FighterState
from game.storage.fighters import load_fighter
from tests.fight.play import Bout, play, steps

CLOSE = {"distance": "close"}
CORNER = {"at": (720, 870)}


def test_cranes_punch_hits_on_its_fifth_tick_and_freezes_both_for_ten():
    bout = Bout("10:P", **CLOSE).to(15)
    assert bout.trace("hit") == [(15, "punch")]
    frozen = bout.p1.state_ticks, bout.p2.x
    assert (bout.to(25).p1.state_ticks, bout.p2.x) == frozen
    assert bout.to(26).p1.state_ticks == frozen[0] + 1
    assert bout.p2.x > frozen[1]


@pytest.mark.parametrize("fighters", ["crane ox", "crane crane"])
def test_cranes_punch_reaches_a_fighter_who_walked_back_and_cancels_on_block(fighters):
    bout = play("10:P 12:2 14:3 16:6P", "10:4", fighters=fighters, **CLOSE)
    assert bout.trace("blocked")[0] == (15, "punch")
    assert bout.trace("move")[1] == (26, "fireball")


def test_a_missed_normal_cannot_be_canceled_into_a_special(duel):
    duel.p1.do("P")
    duel.p1.do("236P")
    duel.step(90)
    assert duel.p1.moves == ["punch"]


def test_a_cancel_must_come_soon_after_the_hit(duel):
    duel.setup("distance close")
    duel.p1.do("P")

    def cancels(tick):
        duel.step(tick - 2)
        duel.p1.do("SPECIAL")
        duel.step(30)
        return duel.p1.moves == ["punch", "fireball"]

    assert duel.window(cancels, range(21, 25)) == [21, 22, 23]


@pytest.mark.parametrize("name", ["crane", "ox"])
def test_every_normal_that_misses_is_over_within_40_ticks(name):
    normals = [move for move in load_fighter(name).moves.values() if move.kind == "normal"]
    assert len(normals) == 9
    assert max(move.ticks for move in normals) <= 40


@pytest.mark.parametrize(
    ("attack", "guard", "outcome"),
    [
        ("10:P", "4", "blocked"),
        ("10:P", "1", "blocked"),
        ("10:P", "2", "hit"),
        ("10:P", "6", "hit"),
        ("10:2K", "1", "blocked"),
        ("10:2K", "4", "hit"),
        ("10:8 12:5 40:K", "4", "blocked"),
        ("10:8 12:5 40:K", "1", "hit"),
    ],
)
def test_lows_are_blocked_low_and_jump_ins_high(attack, guard, outcome):
    bout = play(attack, f"0:{guard}", **CORNER)
    assert [e.kind for _, e in bout.log if e.kind in ("hit", "blocked")] == [outcome]


@pytest.mark.parametrize(("guard", "outcome"), [("4", "hit"), ("6", "blocked")])
def test_a_cross_up_is_blocked_the_other_way(guard, outcome):
    bout = Bout("10:9 12:5 38:K", f"43:{guard}", at=(-250, 0))
    bout.until(lambda d: d.p2.hitstop)
    assert bout.p1.x > bout.p2.x
    assert bout.names(outcome) == ["jump_kick"]


def test_nobody_blocks_in_the_air_or_during_a_move():
    assert play("10:3S", "5:7", **CLOSE).names("hit") == ["uppercut"]
    assert play("10:P", "5:4Y", **CLOSE).names("hit") == ["punch"]


@pytest.mark.parametrize(("attack", "health"), [("H", 1000), ("236P", 990)])
def test_specials_chip_and_normals_do_not(duel, attack, health):
    duel.setup("distance close", "dummy p2 block")
    duel.p1.do(attack)
    duel.expect("0..90 p1 blocked")
    assert duel.p2.health == health


@pytest.mark.parametrize(("dummy", "advantage"), [("stand", 3), ("block", -1)])
def test_frame_advantage_is_stun_less_recovery(duel, dummy, advantage):
    duel.setup("distance close", f"dummy p2 {dummy}")
    duel.p1.do("P")
    duel.step(60)
    assert duel.p1.advantage == advantage


def test_the_victim_acts_on_the_tick_that_stun_ends(duel):
    duel.setup("distance close")
    duel.p1.do("P")
    duel.step(28)
    duel.p2.do("K")
    duel.expect(f"{5 + 10 + 18} p2 move kick")


@pytest.mark.parametrize(("line", "moved"), [("", (0, 40)), ("corner p2", (-40, 0))])
def test_pushback_moves_the_victim_or_in_the_corner_the_attacker(duel, line, moved):
    duel.setup("distance close", line)
    before = duel.p1.x, duel.p2.x
    duel.p1.do("P")
    duel.step(60)
    assert (duel.p1.x - before[0], duel.p2.x - before[1]) == moved


def test_a_projectile_does_not_push_its_owner_out_of_the_corner(duel):
    duel.setup("distance close", "corner p2")
    duel.p1.combo("236P")
    duel.expect("always 0..90 p1 x 720")


def test_walking_pushes_the_other_but_not_through_the_wall(duel):
    duel.setup("distance close")
    duel.p1.hold("6", 600)
    assert (duel.p1.x, duel.p2.x) == (720, 870)


def test_a_jump_cannot_steal_the_corner(duel):
    duel.setup("distance close", "corner p2")
    duel.p1.do("9")
    duel.step(90)
    assert duel.p1.x < duel.p2.x == 870


@pytest.mark.parametrize(("direction", "sign"), [(7, -1), (8, 0), (9, 1)])
def test_a_jump_goes_three_ways_after_five_ticks(direction, sign):
    bout = Bout(f"10:{direction} 11:5")
    assert bout.to(14).p1.y == 0 < bout.to(15).p1.y
    assert bout.to(70).p1.x == -480 + sign * 360


@pytest.mark.parametrize("line", ["10:8 12:9 14:5", "10:9 12:1"], ids=["late side", "charging"])
def test_a_forward_jump_forgives_the_hands(line):
    assert play(line).p1.x == -480 + 360


def test_fighters_turn_round_after_a_jump_over():
    bout = play("10:9 12:5", **CLOSE)
    assert (bout.p1.facing, bout.p2.facing) == (-1, 1)


def test_a_counter_hit_hurts_more_and_stuns_longer():
    bout = play("10:P", "8:H", **CLOSE)
    assert bout.trace("counter") == bout.trace("hit") == [(15, "punch")]
    assert (bout.p2.health, bout.p1.advantage) == (950, 6)


def test_a_trade_treats_both_alike(duel):
    duel.setup("distance close", "fighters crane crane")
    duel.send("p1 do K", "p2 do K")
    duel.step(90)
    assert duel.p1.health == duel.p2.health < 1000
    assert duel.p1.x == -duel.p2.x


def test_a_stretched_limb_can_be_hit():
    out_of_range = {"at": (0, 400)}
    assert play("24:P", **out_of_range).names("hit") == []
    assert play("24:P", "10:H", at=(0, 420)).names("hit") == ["punch"]


def test_a_fighter_who_is_down_cannot_be_hit_and_can_reverse_on_waking():
    bout = Bout("10:2H 65:5K", **CORNER).until(lambda d: d.p2.state is FighterState.KNOCKED_DOWN)
    up = bout.tick + states.KNOCKED_DOWN_TICKS + states.WAKE_UP_TICKS
    bout = play("10:2H 65:5K", f"{up - 5}:6S", end=up, **CORNER)
    assert (bout.names("move"), bout.names("hit")) == (["crouch_heavy", "kick"], ["crouch_heavy"])
    assert bout.trace("move", 1) == [(up, "rush")]


@pytest.mark.parametrize(("earlier", "hits"), [(2, ["punch"]), (damage.JUGGLE_LIMIT, [])])
def test_a_juggle_has_a_limit(earlier, hits):
    bout = Bout("0:P", **CLOSE)
    bout.p2.state, bout.p2.y, bout.p2.speed_y, bout.p2.juggles = (
        FighterState.JUGGLED,
        60,
        8,
        earlier,
    )
    assert bout.to(20).names("hit") == hits


def test_damage_scales_with_each_move_of_a_combo():
    bout = play("10:P 17:K 40:S", **CLOSE)
    assert [hit.amount for hit in bout.events("hit")] == [40, 65, 60 * 64 // 100]
    assert (bout.p1.combo_hits, bout.p1.combo_damage) == (3, 1000 - bout.p2.health)


def test_hits_with_a_gap_between_are_no_combo(duel):
    duel.setup("distance close")
    duel.p1.do("P")
    duel.step(48)
    duel.p1.do("P")
    duel.expect("2 times 0..90 p1 hit punch")
    assert duel.p1.combo_hits == 1


def test_hitting_earns_meter_and_a_super_spends_it_all():
    bout = play("10:H", **CLOSE)
    assert (bout.p1.meter, bout.p2.meter) == (10, 4)
    bout = play("10:2S", meter=(100, 0), end=200, **CLOSE)
    assert (bout.p1.meter, bout.p1.combo_hits) == (0, 5)


def test_a_supers_flash_stops_the_other_fighter_and_the_clock():
    bout = Bout("10:2S", "0:6", meter=(100, 0)).to(10)
    before = bout.p2.x, bout.fight.clock_ticks
    assert (bout.to(40).p2.x, bout.fight.clock_ticks) == before
    assert bout.to(41).p2.x < before[0]


def test_fireballs_cancel_out_and_a_super_goes_through():
    bout = play("10:S", "10:S", fighters="crane crane")
    assert (len(bout.events("clash", None)), bout.p1.health, bout.p2.health) == (1, 1000, 1000)
    bout = play("10:2S", "5:S", fighters="crane crane", meter=(100, 0), end=220)
    assert (bout.p1.health, bout.p1.combo_hits) == (1000, 4)


def dizzy_duel(struggle="", **options):
    bout = Bout("10:P", struggle, **CLOSE, **options)
    bout.p2.stun_meter, bout.p2.stun_rest = bout.p2.data.poise - 1, 50
    return bout.until(lambda d: d.p2.state is FighterState.DIZZY)


def dizzy_ticks(struggle="", **options):
    duel = dizzy_duel(struggle, **options)
    began = duel.tick
    return duel.until(lambda d: d.p2.state is not FighterState.DIZZY).tick - began


def test_enough_hits_in_a_row_make_a_fighter_dizzy():
    bout = play("0:6 " + steps(10, "H" * 6, 75), **CORNER)
    assert (len(bout.events("hit")), len(bout.events("dizzy", 1))) == (6, 1)


def test_the_same_hits_far_apart_do_not():
    bout = play("0:6 " + steps(10, "H" * 6, 200), **CORNER)
    assert (len(bout.events("hit")), bout.events("dizzy", 1)) == (6, [])


def test_mashing_shortens_dizziness_in_proportion_to_its_frequency():
    def extra_rate(gap):
        return states.DIZZY_TICKS / dizzy_ticks(steps(30, "PK" * 40, gap)) - 1

    assert dizzy_ticks() == states.DIZZY_TICKS
    assert extra_rate(4) == pytest.approx(2 * extra_rate(8), rel=0.15)
    assert extra_rate(8) == pytest.approx(2 * extra_rate(16), rel=0.15)


def test_holding_can_stand_in_for_mashing_out_of_dizziness():
    assert dizzy_ticks("30:+P") == states.DIZZY_TICKS
    assert dizzy_ticks("30:+P", hold_to_mash=True) < states.DIZZY_TICKS / 2


def test_a_dizzy_fighter_cannot_block_and_is_not_made_dizzy_again():
    bout = Bout("10:P 110:6 190:5P", "30:4", **CLOSE)
    bout.p2.stun_meter, bout.p2.stun_rest = bout.p2.data.poise - 1, 50
    bout.to(240)
    assert (bout.names("hit"), bout.p2.stun_meter) == (["punch", "punch"], 0)
    assert bout.p2.state in FREE


@pytest.mark.parametrize(("button", "lands_on"), [("P", 5), ("K", 8), ("H", 12)])
def test_a_hit_rumbles_the_victims_pad_from_its_tick_for_at_least_six(duel, button, lands_on):
    duel.setup("distance close")
    duel.p1.do(button)
    duel.expect(f"{lands_on} p1 hit")
    duel.expect(f"always 0..{lands_on - 1} pad2 rumble off")
    duel.expect(f"always {lands_on}..{lands_on + 5} pad2 rumble on")
    duel.expect("always 0..60 pad1 rumble off")
