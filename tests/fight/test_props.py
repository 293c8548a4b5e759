import pytest

from game.fight.fighter import FighterState
from game.fight.prop_kinds import trips_left
from game.fight.setup import Placement
from game.fight.world import Prop, PropPrompt
from game.storage.assets import load_stage
from tests.fight.play import Bout, play, steps
from tests.fight.timed_lines import act_out, names, traced


def feet(*kinds, player=0):
    return {"props_at_feet": tuple((kind, player) for kind in kinds)}


@pytest.mark.parametrize("kinds", [("peach", "staff"), ("staff", "peach")])
def test_the_staff_wins_a_tie_with_the_peach(kinds):
    bout = Bout("10:U", "10:U", **feet(*kinds)).to(9)
    assert (bout.fight.prompt(0), bout.fight.prompt(1)) == (PropPrompt("staff", "Take", -480), None)
    bout.to(60)
    assert (bout.trace("use"), bout.trace("use", 1)) == ([(10, "staff")], [])
    assert (bout.p1.holding, bout.fight.prompt(0).action) == ("staff", "Throw")


def test_the_choice_follows_distance_and_does_not_flicker():
    bout = Bout("0:6 " + steps(12, "46" * 10) + " 52:6")
    bout.fight.props.extend([Prop(kind="cannon", x=-480), Prop(kind="gate", x=-320)])
    chosen = [bout.to(tick).fight.prompt(0).prop for tick in range(70)]
    changes = [tick for tick in range(1, 70) if chosen[tick] != chosen[tick - 1]]
    assert (chosen[0], chosen[-1], len(changes)) == ("cannon", "gate", 1)


@pytest.mark.parametrize(("x", "holders"), [(0, [None, None]), (-1, ["staff", None])])
def test_the_nearer_fighter_gets_a_prop_that_both_reach_for(x, holders):
    bout = Bout("10:U", "10:U", at=(-100, 100))
    bout.fight.props.append(Prop(kind="staff", x=x))
    assert [each.holding for each in bout.to(20).fight.fighters] == holders


@pytest.mark.parametrize(("taking", "hits"), [([], []), (["10 p1 do USE"], ["heavy"])])
def test_the_staff_makes_heavy_reach_further(duel, taking, hits):
    duel.setup("distance 450", "prop staff p1")
    act_out(duel, *taking, "30 p1 do H")
    assert names(duel, "p1", "hit") == hits


def test_the_staff_lasts_for_three_swings(duel):
    duel.setup("prop staff p1")
    act_out(duel, "10 p1 do USE", "30 p1 do H", "80 p1 do 2H", "130 p1 do P", "180 p1 do H")
    duel.expect("always 10..200 p1 holding staff")
    duel.expect("201..220 p1 holding none")


def test_a_heavy_that_a_special_replaces_costs_the_staff_no_swing():
    bout = play("10:U 30:H 80:H 130:2 132:3 134:6H 135:P 136:5", **feet("staff"))
    assert bout.names("move")[-2:] == ["heavy", "fireball"]
    assert (bout.p1.staff, bout.p1.staff_swings) == (0, 1)


def test_a_thrown_staff_hits_and_can_be_picked_up_with_the_swings_it_had():
    bout = play("10:U 30:H 80:U", "200:U", **feet("staff"))
    assert (bout.names("hit"), bout.p1.holding) == (["staff_throw"], None)
    bout = play("10:U 30:H 80:U", "200:6 240:5U", **feet("staff"))
    assert (bout.p2.holding, bout.p2.staff_swings) == ("staff", 2)


def test_a_knockdown_drops_the_staff():
    bout = play("10:U", "30:PK", distance="close", **feet("staff"))
    assert (bout.p1.holding, bout.fight.props[0].present) == (None, True)


@pytest.mark.parametrize(
    ("letting_go", "eaten"), [("41:-U", True), ("40:-U", False), ("30:!U", False)]
)
def test_the_peach_needs_a_hold_of_30(letting_go, eaten):
    bout = play(f"10:+U {letting_go}", health=(500, 1000), **feet("peach"))
    assert bout.trace("use") == ([(40, "peach")] if eaten else [])
    assert (bout.p1.health, bout.fight.prompt(0) is None) == (650 if eaten else 500, eaten)


def test_the_peachs_prompt_shows_progress_and_healing_stops_at_full():
    bout = Bout("10:+U", health=(990, 1000), **feet("peach")).to(25)
    assert bout.fight.prompt(0) == PropPrompt("peach", "Eat", -480, held=15, needed=30)
    assert bout.to(40).p1.health == 1000


def test_a_hit_interrupts_eating(duel):
    duel.setup("distance close", "health 500 1000", "prop peach p1")
    act_out(duel, "10 p1 hold USE 90", "15 p2 do P")
    assert (traced(duel, "p1", "use"), duel.p1.health) == ([], 450)


def test_a_gate_leads_to_the_other_once_a_round_and_then_says_why_not():
    bout = Bout("10:U 100:U 700:U", at=(-830, 0), props=True)
    assert bout.to(5).fight.prompt(0).trips == 1
    assert bout.to(20).p1.in_gate
    assert (bout.to(60).p1.x, bout.p1.facing, bout.fight.prompt(0)) == (830, -1, None)
    assert (bout.to(800).trace("use"), bout.p1.x) == ([(10, "gate")], 830)
    assert bout.trace("no_trip") == [(100, ""), (700, "")]


def test_the_chaser_can_follow_through_the_gate_at_once():
    bout = Bout("10:U", "30:6 60:5U", at=(-870, -690), props=True)
    bout.fight.props[:] = [each for each in bout.fight.props if each.kind == "gate"]
    assert bout.to(120).trace("use", 1) == [(60, "gate")]
    assert 0 < abs(bout.p1.x - bout.p2.x) < 300


def test_a_new_round_gives_the_trip_back():
    bout = Bout("10:U", at=(-830, 0), props=True, round_seconds=2)
    assert trips_left(bout.fight.setup, bout.to(60).p1) == 0
    assert trips_left(bout.fight.setup, bout.until(lambda now: now.fight.round == 2).p1) == 1


def test_training_has_no_rounds_so_it_gives_the_trip_back_at_once():
    bout = Bout("10:U 100:U", at=(-830, 0), props=True, training=True)
    assert bout.to(200).trace("use") == [(10, "gate"), (100, "gate")]


def test_a_gate_at_a_fighters_feet_has_a_twin_in_the_far_corner(duel):
    duel.setup("prop gate p1")
    act_out(duel, "10 p1 do USE")
    assert duel.p1.x == 830


def test_the_cannon_takes_over_the_controls_until_use_is_pressed_again():
    bout = Bout("10:U 20:K 25:H 30:S 40:P 70:U 90:P", **feet("cannon"))
    assert (bout.to(69).p1.mounted, bout.fight.prompt(0).action) == (True, "Leave")
    assert (bout.to(70).p1.mounted, bout.to(120).names("hit")) == (False, ["cannon_fire"])
    assert bout.trace("move") == [(40, "cannon_fire"), (90, "punch")]


@pytest.mark.parametrize(("aim", "elevation"), [(100, 65), (-100, 0), (0, 15), (30, 55)])
def test_aim_steers_the_barrel(aim, elevation):
    bout = play(f"10:U 21:^{aim}", end=60, **feet("cannon"))
    assert (bout.p1.aim, bout.fight.props[0].elevation) == (aim, elevation)


def test_a_raised_barrel_lobs_higher():
    def height(aim):
        return play(f"10:U 11:^{aim} 30:P", end=44, **feet("cannon")).fight.projectiles[0].y

    assert height(100) > height(0) > height(-100)


@pytest.mark.parametrize("attack", ["P", "P+K"])
def test_being_hit_dismounts(duel, attack):
    duel.setup("distance close", "prop cannon p1")
    act_out(duel, "10 p1 do USE", f"30 p2 do {attack}", end=200)
    assert (names(duel, "p1", "context"), duel.p1.state) == (["fight", "cannon", "fight"], "free")


def test_the_rounds_end_dismounts(duel):
    duel.setup("health 1000 1", "prop cannon p1")
    act_out(duel, "10 p1 do USE", "20 p1 do P")
    assert (duel.screen, names(duel, "p1", "context")) == ("ko", ["fight", "cannon", "fight"])


@pytest.mark.parametrize("kind", ["staff", "peach", "gate", "cannon"])
def test_turning_props_off_frees_a_fighter_who_is_using_one(kind):
    bout = Bout("10:+U", props=True, **feet(kind)).to(20)
    bout.fight.set_props(False)
    bout.to(21)
    assert (bout.p1.state, bout.p1.holding, bout.p1.mounted) == (FighterState.IDLE, None, False)
    assert (bout.fight.props, bout.fight.prompt(0)) == ([], None)
    bout.fight.set_props(True)
    assert len(bout.fight.props) == len(load_stage().props)


def test_the_seed_decides_which_side_the_cannon_begins_on_and_rounds_alternate():
    def cannon(bout):
        return next(prop.x for prop in bout.fight.props if prop.kind == "cannon")

    assert {cannon(Bout(props=True, seed=seed)) for seed in range(8)} == {-540, 540}
    bout = Bout("10:P 20:X", props=True, distance="close", health=(1000, 1))
    assert cannon(bout) == -cannon(bout.to(30))


def test_an_unknown_kind_of_prop_is_an_error():
    with pytest.raises(
        ValueError, match="no kind of prop is called 'paech'; the nearest is 'peach'"
    ):
        Placement(kind="paech", x=0)
