import math

import pytest

import input_core as ic
from input_core import Key, Pad
from tests.input_core.vocabulary import AXIS_1D, AXIS_2D, AXIS_3D, COMPLETED, context, given

ZOOMED = math.tan(math.radians(20)) / math.tan(math.radians(40))


def through(rig, modifier, *positions):
    """The action's value on each tick, as the stick takes each position in turn."""
    action, values = given(rig, Pad.LEFT_STICK, type=AXIS_3D, modifiers=[modifier]), []
    for position in positions:
        rig.move(Pad.LEFT_STICK, *position)
        values.append(rig[action].value)
    return values


@pytest.mark.parametrize(
    ("options", "stick", "expected"),
    [
        ({}, (0.36, -0.48), (0.3, -0.4)),
        ({}, (1, 1), (math.sqrt(0.5), math.sqrt(0.5))),
        ({"upper": 0.6}, (0.4, 0), (0.5, 0)),
        ({"rescale": False}, (0.18, 0.18), (0.18, 0.18)),
        ({"shape": "axial"}, (0.18, -0.6), (0, -0.5)),
        ({"shape": "axial", "rescale": False}, (0.18, -0.6), (0, -0.6)),
        ({"shape": "one_way"}, (0.6, -0.6), (0.5, 0)),
        ({"shape": "one_way", "rescale": False}, (0.6, -0.6), (0.6, 0)),
    ],
)
def test_dead_zones(rig, options, stick, expected):
    inside, edge, outside = through(rig, ic.DeadZone(**options), (0.1, -0.1), (0.2, 0), stick)
    assert inside == edge == (0, 0, 0) and outside == pytest.approx((*expected, 0))


def test_a_low_pass_moves_a_share_of_the_way_on_each_tick(rig):
    values = through(rig, ic.Smooth(seconds=3 / 60), (1, 0), (1, 0), (0, 0))
    assert [x for x, _, _ in values] == pytest.approx([1 / 4, 7 / 16, 21 / 64])


@pytest.mark.parametrize("smooth", [ic.Smooth(0.05), ic.Smooth(samples=4)])
def test_a_filter_comes_to_rest_by_itself(rig, smooth):
    axis = given(rig, type=AXIS_1D, modifiers=[smooth])
    rig.tap(Key.SPACE)
    rig.step(40)
    assert len(rig.when(axis, COMPLETED)) == 1 and rig[axis].value == 0


def test_a_moving_average_begins_from_rest(rig):
    values = through(rig, ic.Smooth(samples=3), *((x, 0) for x in (0, 0.9, 0.3, 0.6, 0, 0, 0)))
    assert [x for x, _, _ in values] == pytest.approx([0, 0.3, 0.4, 0.6, 0.3, 0.2, 0])


@pytest.mark.parametrize("wobble", [-22, 0, 22])
def test_a_stick_becomes_eight_directions_by_angle(rig, wobble):
    move, seen = given(rig, Pad.LEFT_STICK, type=AXIS_2D, modifiers=[ic.EightWay()]), []
    for angle in (math.radians(45 * eighth + wobble) for eighth in range(8)):
        rig.move(Pad.LEFT_STICK, 0.6 * math.cos(angle), 0.6 * math.sin(angle))
        seen.append(rig[move].direction)
    assert seen == [6, 9, 8, 7, 4, 1, 2, 3]


@pytest.mark.parametrize(
    ("lengths", "expected"),
    [
        ([0.49, 0.5, 0.41, 0.39, 0.45], [0, 1, 1, 0, 0]),
        ([1, 0, -0.7, -0.7, -0.7], [1, 0, 0, 0, -1]),
        ([1, -0.8], [1, -1]),
    ],
    ids=["hysteresis", "spring", "flick"],
)
def test_a_direction_does_not_stutter_or_spring_back(rig, lengths, expected):
    assert [x for x, _, _ in through(rig, ic.EightWay(), *((x, 0) for x in lengths))] == expected


class Lift(ic.Modifier):
    def modify(self, value, seconds):
        return value[0], value[1], seconds * 60


@pytest.mark.parametrize(
    ("modifier", "expected"),
    [
        (ic.Scalar(2), (1, -0.5, 0)),
        (ic.Scalar(2, 4), (1, -1, 0)),
        (ic.Negate(), (-0.5, 0.25, 0)),
        (ic.CurveExponential(2), (0.25, -0.0625, 0)),
        (ic.CurveUser([(0.5, 0.2), (1, 1)]), (0.2, -0.1, 0)),
        (ic.CurveUser([(0.25, 0.9)]), (0.9, -0.9, 0)),
        (ic.FOVScaling(lambda: 40), (0.5 * ZOOMED, -0.25 * ZOOMED, 0)),
        (ic.ToWorldSpace(), (-0.25, 0.5, 0)),
        (ic.ToWorldSpace(lambda: 90), (-0.5, -0.25, 0)),
        (ic.SwizzleAxis(), (-0.25, 0.5, 0)),
        (ic.SwizzleAxis("zxy"), (0, 0.5, -0.25)),
        (ic.Collection(ic.Scalar(2), ic.CurveExponential(2)), (1, -0.25, 0)),
        (ic.Collection(ic.CurveExponential(2), ic.Scalar(2)), (0.5, -0.125, 0)),
        (Lift(), (0.5, -0.25, 1)),
    ],
    ids=lambda each: type(each).__name__,
)
def test_each_modifier(rig, modifier, expected):
    assert through(rig, modifier, (0.5, -0.25))[0] == pytest.approx(expected)


def test_each_control_gets_its_own_copy_of_a_filter(rig):
    axis = ic.Action("axis", AXIS_1D, merge=ic.Merge.SUM)
    rig.use(context(axis, Key.A, Key.B, modifiers=[ic.Collection(ic.Smooth(1 / 60))]))
    rig.press(Key.A, Key.B)
    assert rig[axis].value == 0.5 + 0.5


def test_any_axis_can_be_inverted(rig):
    assert through(rig, ic.Negate("y"), (0.5, 0.25)) == [(0.5, -0.25, 0)]


@pytest.mark.parametrize("edge", [22.5 + 45 * eighth for eighth in range(8)])
@pytest.mark.parametrize("length", [0.55, 1])
@pytest.mark.parametrize("side", [-1, 1])
def test_a_stick_trembling_on_an_edge_keeps_its_direction(rig, edge, length, side):
    def at(degrees):
        return length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees))

    trembling = [at(edge + side * off) for off in (22.5, -4, 4, -4, 1, -1)]
    *kept, left = through(rig, ic.EightWay(), *trembling, at(edge - side * 8))
    assert len(set(kept)) == 1 and left != kept[0]
