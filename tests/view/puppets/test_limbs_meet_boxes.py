"""What a player sees strike is what strikes."""

import pytest
from msgspec.structs import replace

from game.fight.data import Box, Hit, Move, Shot, Thrust
from game.fight.fighter import FighterState
from game.view.puppets.attacks import attack_for
from tests.view.puppets.figures import FIGHTERS, PUPPETS, drawn_points, fighter, figure, puppet


def misses(name, attacker, scale=1):
    """The active ticks on which the striking limb is not drawn in the box."""
    posed, move, missed, checked = figure(name), attacker.move, [], 0
    for tick in range(move.ticks):
        attacker.state_ticks = tick
        boxes = [*attacker.hit_boxes(), attacker.grab_box()]
        if move.shot and tick == move.shot.at:
            boxes.append(move.shot.box.placed(attacker.x, attacker.y, attacker.facing))
        for box in filter(None, boxes):
            posed.follow(attacker, tick, scale=scale)
            checked += 1
            if not any(
                box.left <= point.real <= box.right and box.bottom <= point.imag <= box.top
                for point in drawn_points(name, posed, posed.pose.strikes[0])
            ):
                missed.append(tick)
    assert checked
    return missed


def attacking(move, name="crane", **state):
    return fighter(name, state=FighterState.MOVE, move=move, **state)


def attacks(name):
    return [
        move for move in fighter(name).data.moves.values() if move.hits or move.shot or move.grab
    ]


def invented(*box, at=6, times=1, **fields):
    hit = Hit(at=at, times=times, box=Box(*box), damage=10)
    return Move(name="invented", ticks=at + 30, hits=(hit,), **fields)


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize("name", FIGHTERS)
def test_every_attack_is_drawn_in_its_box_on_every_active_tick(name, facing):
    missed = {
        move.name: misses(name, attacking(move, name, x=300, y=40, facing=facing))
        for move in attacks(name)
    }
    assert {move: ticks for move, ticks in missed.items() if ticks} == {}


@pytest.mark.parametrize("name", FIGHTERS)
@pytest.mark.parametrize("heavy", ["heavy", "crouch_heavy", "jump_heavy"])
def test_the_staff_is_drawn_in_the_longer_box(name, heavy):
    move = fighter(name).data.moves[heavy]
    assert misses(name, attacking(move, name, swinging=True, facing=-1)) == []


def test_a_box_out_of_reach_is_noticed():
    assert misses("crane", attacking(invented(500, 190, 600, 250))) == [6, 7, 8]


@pytest.mark.parametrize("reach", [170, 220, 290])
def test_the_hand_ends_where_a_retuned_box_does(reach):
    posed = figure("crane")
    posed.follow(attacking(replace(invented(60, 190, reach, 250), name="punch"), state_ticks=6), 0)
    furthest = max(point.real for point in drawn_points("crane", posed, "lead_hand"))
    assert furthest == pytest.approx(reach, abs=12)


@pytest.mark.parametrize("at", [0, 1, 2, 9, 40])
def test_the_blow_moves_with_its_frame_data(at):
    move = replace(invented(150, 190, 220, 250, at=at), name="punch")
    assert misses("crane", attacking(move)) == []


@pytest.mark.parametrize("name", PUPPETS)
@pytest.mark.parametrize(
    ("move", "borrowed"),
    [
        (invented(80, 170, 240, 250), "heavy"),
        (invented(80, 170, 240, 250, times=3), "flurry"),
        (invented(80, 170, 240, 250, command="236K"), "kick"),
        (invented(80, 0, 240, 50), "crouch_kick"),
        (invented(20, 300, 150, 440), "uppercut"),
        (invented(80, 110, 220, 170, stance="crouch"), "crouch_punch"),
        (invented(60, 150, 200, 240, stance="air"), "jump_punch"),
        (invented(0, 0, 140, 100, stance="air"), "jump_kick"),
        (
            Move(
                name="invented",
                ticks=30,
                shot=Shot(at=9, box=Box(130, 160, 220, 230), damage=10, speed=(9, 0)),
            ),
            "fireball",
        ),
    ],
)
def test_a_move_with_no_animation_gets_one_that_suits_its_box(name, move, borrowed):
    assert attack_for(puppet(name), move, with_staff=False).name == borrowed
    assert misses(name, attacking(move)) == []


@pytest.mark.parametrize(("speed", "borrowed"), [(9, "dash"), (-9, "backdash"), (0, "taunt")])
def test_a_new_move_that_strikes_nothing_is_animated_by_its_travel(speed, borrowed):
    def halfway(name):
        posed = figure("crane")
        move = Move(name=name, ticks=20, travel=(Thrust(1, speed, 0),))
        posed.follow(attacking(move, state_ticks=10), 0)
        return posed.pose

    assert halfway("invented") == halfway(borrowed)
