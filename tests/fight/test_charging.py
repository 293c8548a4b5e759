"""A move that is charged by holding its button, and fired by letting go."""

import pytest

from game.fight.fighter import FREE
from input_core.devices.controls import Pad
from tests.fight.play import Bout, make_setup, play
from tests.fight.timed_lines import act_out, names, traced
from tests.people import in_a_fight

MOTION = "6:2 8:3 10:6+P 12:5"  # the move starts on tick 10, and waits from tick 19

CHARGE = (
    "6 pad1 dpad 2",
    "8 pad1 dpad 3",
    "10 pad1 dpad 6",
    "10 pad1 press west",
    "12 pad1 dpad 5",
)


@pytest.fixture
def duel(duel):
    duel.setup("fighters monkey crane")
    return duel


def monkey(p1, p2="", **options):
    return play(p1, p2, fighters="monkey ox", **options)


@pytest.mark.parametrize(
    ("let_go", "fired"),
    [(36, []), (37, ["longer_staff"]), (66, ["longer_staff"]), (67, ["longest_staff"])],
)
def test_the_length_of_the_hold_picks_the_move_on_the_tick_of_the_release(duel, let_go, fired):
    act_out(duel, *CHARGE, f"{let_go} pad1 release west")
    moves = traced(duel, "p1", "move")
    assert moves == [(10, "long_staff"), *((let_go, name) for name in fired)]


@pytest.mark.parametrize(("let_go", "hit"), [(11, 23), (19, 23), (20, 24), (36, 40)])
def test_a_tap_costs_no_time_and_a_short_hold_delays_the_same_move(duel, let_go, hit):
    duel.setup("distance 400")
    act_out(duel, *CHARGE, f"{let_go} pad1 release west")
    assert traced(duel, "p1", "hit") == [(hit, "long_staff"), (hit + 9, "long_staff")]


def test_it_waits_for_as_long_as_the_button_is_held_and_reports_each_level():
    bout = monkey(MOTION, at=(0, 400), end=900)
    assert bout.trace("charged") == [(36, "longer_staff"), (66, "longest_staff")]
    assert (bout.names("hit"), bout.p1.charge_level) == ([], 2)


def test_letting_go_of_another_button_does_not_fire_it(duel):
    act_out(duel, *CHARGE, "70 pad1 tap south", "80 pad1 tap right_shoulder")
    assert duel.p1.moves == ["long_staff"]


def test_the_special_button_charges_it_too_for_less_damage():
    [full] = monkey(f"{MOTION} 70:-P", at=(0, 800)).events("hit")
    [easy] = monkey("10:+S 70:-S", at=(0, 800)).events("hit")
    assert (easy.value, easy.amount) == ("longest_staff", full.amount * 80 // 100)


@pytest.mark.parametrize("tick", [12, 19, 40, 80])
def test_a_cancel_is_not_a_release(tick):
    bout = monkey(f"{MOTION} {tick}:!P", at=(0, 300), end=tick + 3)
    assert bout.p1.state in FREE
    assert (bout.to(200).names("move"), bout.names("hit")) == (["long_staff"], [])


def test_a_hit_drops_the_charge(duel):
    duel.setup("distance close")
    act_out(duel, *CHARGE, "45 p2 do P", "70 pad1 release west")
    assert (duel.p1.moves, names(duel, "p2", "hit")) == (["long_staff"], ["punch"])


def test_a_release_during_a_supers_flash_fires_when_it_ends(duel):
    duel.setup("meter 0 100")
    act_out(duel, *CHARGE, "40 p2 do 2SPECIAL", "50 pad1 release west")
    assert traced(duel, "p1", "move") == [(10, "long_staff"), (71, "longer_staff")]


def test_a_snapshot_keeps_the_charge():
    first = Bout(f"{MOTION} 70:-P", fighters="monkey ox").to(50)
    second = Bout(f"{MOTION} 70:-P", fighters="monkey ox").to(20)
    second.fight.restore(first.fight.snapshot())
    second.tick = 50
    assert second.to(80).trace("move")[-1] == (70, "longest_staff")


def charging_on_a_pad():
    people = in_a_fight(make_setup("monkey ox"))
    for direction in (2, 3):
        people.hold(direction, ticks=2)
    people.hold(6, "P", ticks=2)
    people.hold(5, "P", ticks=60)
    assert people.app.fight.fighters[0].charge_level == 2
    return people


def moves_in(people, ticks):
    events = [each for _ in range(ticks) for each in people.wait().app.happened.fight_events]
    assert people.app.screen.name == "fight"
    return [each.value for each in events if each.kind == "move"]


def test_an_unplugged_pad_does_not_fire_it():
    people = charging_on_a_pad()
    people.pads[0].unplug()
    people.wait(5)
    people.pads[0].plug()
    people.wait(5).tap(Pad.START)
    assert moves_in(people, 300) == []
    assert people.app.fight.fighters[0].state in FREE


def test_letting_go_during_a_pause_does_not_fire_it():
    people = charging_on_a_pad().tap(Pad.START).release(Pad.WEST, 5).tap(Pad.START)
    assert moves_in(people, 60) == []
    assert people.app.fight.fighters[0].state in FREE


def test_a_button_held_all_through_a_pause_still_fires_it():
    people = charging_on_a_pad().tap(Pad.START).wait(5).tap(Pad.START).wait(5)
    people.pads[0].release(Pad.WEST)
    assert moves_in(people, 5) == ["longest_staff"]


def test_a_blow_on_a_charging_fighter_is_a_counter_hit():
    assert monkey(f"{MOTION} 70:-P", "45:P", distance="close").names("counter", 1) == ["punch"]
