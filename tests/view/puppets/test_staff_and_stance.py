"""A staff of the puppet's own, a stance and a charge can all be read from the picture."""

from itertools import pairwise

import pytest

from game.fight.fighter import FighterState
from tests.view.puppets.figures import drawn_points, fighter, figure

MONKEY = fighter("monkey").data
THRUSTS = ["long_staff", "longer_staff", "longest_staff"]


def posed(move=None, puppet="monkey", **state):
    if move:
        state |= {"state": FighterState.MOVE, "move": MONKEY.moves[move]}
    shown = figure(puppet)
    shown.follow(fighter("monkey", **state), 0)
    return shown


def staff(shown):
    return drawn_points("monkey", shown, "staff")


def held(ticks):
    return posed("long_staff", state_ticks=MONKEY.moves["long_staff"].charge.at, charge=ticks)


def lowest_foot(shown):
    return min(shown.bones[foot].at.imag for foot in ("lead_foot", "rear_foot"))


@pytest.mark.parametrize("move", [*THRUSTS, "heavy", "ankle_sweep", "super"])
def test_the_staff_ends_where_its_box_does(move):
    hit = MONKEY.moves[move].hits[-1]
    assert posed(move, state_ticks=hit.at).tip("staff").real == pytest.approx(hit.box.right, abs=12)


def test_the_staff_is_longer_and_thicker_at_each_level_of_a_charge():
    levels = MONKEY.moves["long_staff"].charge.levels
    for before, after in ((held(level.ticks - 1), held(level.ticks)) for level in levels):
        short, long = (abs(staff(each)[0] - staff(each)[-1]) for each in (before, after))
        assert long > short + 80
        assert after.pose.staff_size.thickness > 1.3 * before.pose.staff_size.thickness


def test_a_released_charge_starts_from_the_pose_that_held_it():
    last = MONKEY.moves["long_staff"].charge.levels[-1]
    before, after = held(last.ticks).bones, posed(last.move).bones
    assert max(abs(after[bone].at - before[bone].at) for bone in before) < 12


def test_on_the_perch_he_is_off_the_floor_and_the_staff_is_on_it():
    shown = posed(stance="perch")
    assert lowest_foot(shown) > MONKEY.stances["perch"].body.bottom
    assert 0 < min(point.imag for point in staff(shown)) < 30  # the middle of its cap


@pytest.mark.parametrize("move", ["peach_stone", "pole_kick"])
def test_a_move_that_keeps_the_perch_never_touches_the_floor(move):
    for tick in range(MONKEY.moves[move].ticks):
        assert lowest_foot(posed(move, stance="perch", state_ticks=tick)) > 100


def test_a_puppet_with_no_animation_for_a_stance_stands_as_usual():
    assert posed(puppet="ox", stance="perch").pose == posed(puppet="ox").pose


def test_a_twirled_staff_turns_on_every_tick():
    first = MONKEY.moves["super"].hits[0]
    ticks = range(first.at, first.at + first.active)
    angles = [posed("super", state_ticks=tick).pose.staff for tick in ticks]
    assert all(20 < (after - before) % 360 < 90 for before, after in pairwise(angles))


def test_the_prop_is_on_his_back_until_he_swings_it():
    carrying = posed(staff_swings=3)
    assert carrying.wields_own_staff
    assert carrying.grip.x < 0
    swinging = posed("heavy", swinging=True, state_ticks=MONKEY.moves["heavy"].hits[0].at)
    assert not swinging.wields_own_staff
    assert swinging.grip.x > 100
