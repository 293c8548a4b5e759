import random
from itertools import pairwise
from math import isfinite

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from game.fight.fight import Fight
from game.fight.fighter import FighterState
from game.fight.record import InputRecord
from game.fight.setup import Setup
from game.storage.assets import load_stage
from game.view.puppets.rehearsal import scenes
from game.view.puppets.strips import joined
from tests.view.puppets.figures import (
    FIGHTERS,
    PUPPETS,
    drawn_points,
    fighter,
    figure,
    picture,
    puppet,
)

STATES = [
    state for state in FighterState if state not in (FighterState.MOVE, FighterState.THROWING)
]


def furthest_moved(before, after):
    return max(abs(after[bone].at - before[bone].at) for bone in before)


def plume_tip(posed):
    """Crane's first trailer comes straight after her three rods."""
    return complex(*posed.strips()[3][-4:-2])


@pytest.mark.parametrize("name", PUPPETS)
def test_every_state_has_a_look_of_its_own_and_drawing_leaves_the_fighter_alone(name):
    looks = {}
    for state in STATES:
        posed = figure(name)
        standing = fighter("crane", state=state, state_ticks=12, state_length=18, hitstop=3)
        before = replace(standing)
        posed.follow(standing, 0)
        assert all(map(isfinite, joined(posed.strips())))
        assert standing == before
        looks[state] = tuple(posed.bones.values())
    assert len(set(looks.values())) == len(STATES)


@pytest.mark.parametrize("name", FIGHTERS)
def test_a_move_shows_on_its_first_tick(name):
    for move in fighter(name).data.moves.values():
        posed = figure(name)
        resting = {
            "stand": FighterState.IDLE,
            "crouch": FighterState.CROUCH,
            "air": FighterState.FALL,
        }[move.common_stance]
        posed.follow(fighter(name, state=resting), 0)
        before = posed.bones
        starting = fighter(name, state=FighterState.MOVE, move=move)
        posed.follow(starting, 1)
        assert furthest_moved(before, posed.bones) > 12, move.name
        fresh = figure(name)
        fresh.follow(starting, 1)
        assert posed.bones == fresh.bones, "the last pose must not drag on the move"


def test_a_crouch_shows_at_once_and_is_eased_the_rest_of_the_way():
    posed = figure("crane")
    posed.follow(fighter("crane"), 0)
    heights = [posed.bones["torso"].at.imag]
    for tick in range(5):
        posed.follow(fighter("crane", state=FighterState.CROUCH, state_ticks=tick), tick + 1)
        heights.append(posed.bones["torso"].at.imag)
    assert heights[0] - heights[1] > 30
    assert all(lower < higher for higher, lower in pairwise(heights))


@pytest.mark.parametrize("state", [FighterState.WALK, FighterState.WALK_BACK])
@pytest.mark.parametrize("name", FIGHTERS)
def test_a_foot_stays_planted_through_most_of_a_walk(name, state):
    posed, walker = figure(name), fighter(name, state=state)
    speed = walker.data.walk if state is FighterState.WALK else -walker.data.walk_back
    feet = []
    for tick in range(60):
        posed.follow(replace(walker, x=tick * speed, state_ticks=tick), tick)
        feet.append([posed.in_world(posed.bones[foot].at) for foot in ("lead_foot", "rear_foot")])
    slips = [min(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in pairwise(feet)]
    assert sum(slip < 1 for slip in slips) > 0.8 * len(slips)


def test_a_frame_drawn_after_a_gap_is_not_eased_from_the_old_pose():
    posed, fresh = figure("crane"), figure("crane")
    posed.follow(fighter("crane"), 0)
    for each in (posed, fresh):
        each.follow(fighter("crane", state=FighterState.CROUCH, state_ticks=9), 10)
    assert posed.bones == fresh.bones


def test_facing_left_is_the_mirror_image():
    right, left = figure("ox"), figure("ox")
    for tick in range(8):
        right.follow(fighter("ox", state=FighterState.WALK, x=4 * tick, state_ticks=tick), tick)
        left.follow(
            fighter("ox", state=FighterState.WALK, x=-4 * tick, state_ticks=tick, facing=-1), tick
        )
    assert left.strips() == right.strips()
    assert left.grip.x == -right.grip.x
    assert left.grip.angle == pytest.approx(180 - right.grip.angle)


def test_a_plume_trails_holds_still_in_a_pause_and_settles():
    posed = figure("crane")
    posed.perform("stand", 0, 0, 0)
    resting = plume_tip(posed)
    for tick in range(1, 15):
        posed.perform("stand", tick, 15 * tick, 0)
    streaming = plume_tip(posed)
    assert streaming.real < resting.real - 25
    posed.perform("stand", 14, 210, 0)
    assert plume_tip(posed) == streaming
    for tick in range(15, 105):
        posed.perform("stand", tick, 210, 0)
    assert abs(plume_tip(posed) - resting) < 15


def test_seeking_leaves_nothing_trailing_from_the_old_place():
    posed, fresh = figure("crane"), figure("crane")
    for tick in range(500, 510):
        posed.follow(fighter("crane", state=FighterState.WALK, x=6 * tick), tick)
    for each in (posed, fresh):
        each.follow(fighter("crane"), 20)
    assert posed.strips() == fresh.strips()


def test_the_shudder_of_a_hit_can_be_turned_off():
    posed, struck = figure("ox"), fighter("ox", state=FighterState.HIT_HIGH, hitstop=7, x=100)
    posed.follow(struck, 0)
    assert posed.placement[0] != 100
    posed.follow(struck, 0, shudder=False)
    assert posed.placement[0] == 100


def test_slow_motion_moves_between_ticks():
    flying = fighter("ox", state=FighterState.JUGGLED, y=90, speed_x=-6, speed_y=8)
    leans = []
    for ahead in (0, 0.5):
        posed = figure("ox")
        posed.follow(flying, 0, ahead=ahead)
        leans.append(posed.pose.lean)
    assert posed.placement[:2] == (-3, 94)
    assert leans[1] > leans[0]


def test_an_unknown_animation_is_named_with_the_nearest():
    with pytest.raises(ValueError, match="nearest is 'entrance'"):
        figure("ox").perform("entrence", 0, 0, 0)


@pytest.mark.parametrize("name", PUPPETS)
def test_the_two_dyes_are_far_apart(name):
    left, top, width, height, *_ = puppet(name).pieces["torso"]
    first, second = (
        picture(name, dye).crop((left, top, left + width, top + height)) for dye in (0, 1)
    )
    difference = ImageStat.Stat(ImageChops.difference(first, second), first.getchannel("A"))
    assert sum(difference.mean[:3]) > 150


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGHTERS)
def test_following_a_wild_fight_changes_nothing_in_it(name):
    dice = random.Random(name)
    names = (name, "ox")
    cast = tuple(fighter(each).data for each in names)
    fight = Fight(Setup(fighters=cast, stage=load_stage(), start="fight", meter=(100, 100)))
    figures, seen = [figure(each) for each in names], set()
    for tick in range(2400):
        if tick % 6 == 0:
            directions = [dice.randint(1, 9) for _ in names]
        buttons = [dice.choice([0] * 40 + [1, 2, 4, 8, 16, 32]) for _ in names]
        fight.step(
            [InputRecord(way, pressed=bits) for way, bits in zip(directions, buttons, strict=True)]
        )
        before = fight.snapshot()
        for posed, each in zip(figures, fight.fighters, strict=True):
            posed.follow(each, tick)
            seen.add(each.state)
            assert max(map(abs, joined(posed.strips()))) < 1500
        assert fight.snapshot() == before
    assert {FighterState.MOVE, FighterState.JUGGLED, FighterState.WAKE_UP} <= seen


@pytest.mark.slow
@pytest.mark.parametrize("name", FIGHTERS)
def test_no_head_or_foot_sinks_through_the_floor(name):
    sunk = set()
    for title, scene in scenes(fighter(name).data, puppet(name)).items():
        posed = figure(name)
        for tick, state in enumerate(scene.fighters):
            if scene.animation:
                posed.perform(scene.animation, tick, 0, 0)
            else:
                posed.follow(state, tick)
            for bone in ("head", "lead_foot", "rear_foot"):
                if min(point.imag for point in drawn_points(name, posed, bone)) < -30:
                    sunk.add((title, bone))
    assert sunk == set()
