import pytest

from game.fight import props
from game.fight.fighter import FighterState
from game.fight.world import Prop, PropPrompt
from tests.fight.play import Duel, play, steps


def feet(*kinds, player=0):
    return {"props_at_feet": tuple((kind, player) for kind in kinds)}


@pytest.mark.parametrize("kinds", [("peach", "staff"), ("staff", "peach")])
def test_the_staff_wins_a_tie_with_the_peach(kinds):
    duel = Duel("10:U", "10:U", **feet(*kinds)).to(9)
    assert (duel.fight.prompt(0), duel.fight.prompt(1)) == (PropPrompt("staff", "Take", -480), None)
    duel.to(60)
    assert (duel.trace("use"), duel.trace("use", 1)) == ([(10, "staff")], [])
    assert (duel.p1.holding, duel.fight.prompt(0).action) == ("staff", "Throw")


def test_the_choice_follows_distance_and_does_not_flicker():
    duel = Duel("0:6 " + steps(12, "46" * 10) + " 52:6")
    duel.fight.props.extend([Prop(kind="cannon", x=-480), Prop(kind="gate", x=-320)])
    chosen = [duel.to(tick).fight.prompt(0).prop for tick in range(70)]
    changes = [tick for tick in range(1, 70) if chosen[tick] != chosen[tick - 1]]
    assert (chosen[0], chosen[-1], len(changes)) == ("cannon", "gate", 1)


@pytest.mark.parametrize(("x", "holders"), [(0, [None, None]), (-1, ["staff", None])])
def test_the_nearer_fighter_gets_a_prop_that_both_reach_for(x, holders):
    duel = Duel("10:U", "10:U", at=(-100, 100))
    duel.fight.props.append(Prop(kind="staff", x=x))
    assert [each.holding for each in duel.to(20).fight.fighters] == holders


def test_the_staff_makes_heavy_reach_further_for_three_swings():
    assert play("30:H", at=(-480, -30)).names("hit") == []
    assert play("10:U 30:H", at=(-480, -30), **feet("staff")).names("hit") == ["heavy"]
    duel = Duel("10:U 30:H 80:2H 130:5P 180:H", **feet("staff"))
    assert [duel.to(tick).p1.holding for tick in (179, 200, 220)] == ["staff", "staff", None]


def test_a_heavy_that_a_special_replaces_costs_the_staff_no_swing():
    duel = play("10:U 30:H 80:H 130:2 132:3 134:6H 135:P 136:5", **feet("staff"))
    assert duel.names("move")[-2:] == ["heavy", "fireball"]
    assert (duel.p1.staff, duel.p1.staff_swings) == (0, 1)


def test_a_thrown_staff_hits_and_can_be_picked_up_with_the_swings_it_had():
    duel = play("10:U 30:H 80:U", "200:U", **feet("staff"))
    assert (duel.names("hit"), duel.p1.holding) == (["staff_throw"], None)
    duel = play("10:U 30:H 80:U", "200:6 240:5U", **feet("staff"))
    assert (duel.p2.holding, duel.p2.staff_swings) == ("staff", 2)


def test_a_knockdown_drops_the_staff():
    duel = play("10:U", "30:PK", distance="close", **feet("staff"))
    assert (duel.p1.holding, duel.fight.props[0].present) == (None, True)


@pytest.mark.parametrize(
    ("letting_go", "eaten"), [("41:-U", True), ("40:-U", False), ("30:!U", False)]
)
def test_the_peach_needs_a_hold_of_30(letting_go, eaten):
    duel = play(f"10:+U {letting_go}", health=(500, 1000), **feet("peach"))
    assert duel.trace("use") == ([(40, "peach")] if eaten else [])
    assert (duel.p1.health, duel.fight.prompt(0) is None) == (650 if eaten else 500, eaten)


def test_the_peachs_prompt_shows_progress_and_healing_stops_at_full():
    duel = Duel("10:+U", health=(990, 1000), **feet("peach")).to(25)
    assert duel.fight.prompt(0) == PropPrompt("peach", "Eat", -480, held=15, needed=30)
    assert duel.to(40).p1.health == 1000


def test_a_hit_interrupts_eating():
    duel = play("10:+U", "15:P", distance="close", health=(500, 1000), **feet("peach"))
    assert (duel.trace("use"), duel.p1.health) == ([], 450)


def test_a_gate_leads_to_the_other_and_then_cools_down():
    duel = Duel(f"10:U 100:U {10 + props.GATE_COOLDOWN_TICKS}:U", at=(-830, 0), props=True)
    assert duel.to(20).p1.in_gate
    assert (duel.to(60).p1.x, duel.p1.facing, duel.fight.prompt(0)) == (830, -1, None)
    assert (duel.to(400).trace("use"), duel.p1.x) == ([(10, "gate"), (310, "gate")], -830)


def test_a_gate_at_a_fighters_feet_has_a_twin_in_the_far_corner():
    assert play("10:U", **feet("gate")).p1.x == 830


def test_the_cannon_takes_over_the_controls_until_use_is_pressed_again():
    duel = Duel("10:U 20:K 25:H 30:S 40:P 70:U 90:P", **feet("cannon"))
    assert (duel.to(69).p1.mounted, duel.fight.prompt(0).action) == (True, "Leave")
    assert (duel.to(70).p1.mounted, duel.to(120).names("hit")) == (False, ["cannon_fire"])
    assert duel.trace("move") == [(40, "cannon_fire"), (90, "punch")]


@pytest.mark.parametrize(("aim", "elevation"), [(100, 65), (-100, 0), (0, 15), (30, 55)])
def test_aim_steers_the_barrel(aim, elevation):
    duel = play(f"10:U 21:^{aim}", end=60, **feet("cannon"))
    assert (duel.p1.aim, duel.fight.props[0].elevation) == (aim, elevation)


def test_a_raised_barrel_lobs_higher():
    def height(aim):
        return play(f"10:U 11:^{aim} 30:P", end=44, **feet("cannon")).fight.projectiles[0].y

    assert height(100) > height(0) > height(-100)


@pytest.mark.parametrize("attack", ["30:P", "30:PK"])
def test_being_hit_dismounts(attack):
    duel = play("10:U", attack, distance="close", end=200, **feet("cannon"))
    assert (duel.p1.mounted, duel.p1.state) == (False, FighterState.IDLE)


def test_the_rounds_end_dismounts():
    duel = Duel("10:U 20:P", health=(1000, 1), **feet("cannon"))
    assert not duel.until(lambda d: d.fight.phase == "ko").p1.mounted


@pytest.mark.parametrize("kind", ["staff", "peach", "gate", "cannon"])
def test_turning_props_off_frees_a_fighter_who_is_using_one(kind):
    duel = Duel("10:+U", props=True, **feet(kind)).to(20)
    duel.fight.set_props(False)
    duel.to(21)
    assert (duel.p1.state, duel.p1.holding, duel.p1.mounted) == (FighterState.IDLE, None, False)
    assert (duel.fight.props, duel.fight.prompt(0)) == ([], None)
    duel.fight.set_props(True)
    assert len(duel.fight.props) == 5


def test_the_seed_decides_which_side_the_cannon_begins_on_and_rounds_alternate():
    def cannon(duel):
        return next(prop.x for prop in duel.fight.props if prop.kind == "cannon")

    assert {cannon(Duel(props=True, seed=seed)) for seed in range(8)} == {-540, 540}
    duel = Duel("10:P 20:X", props=True, distance="close", health=(1000, 1))
    assert cannon(duel) == -cannon(duel.to(30))
