import math

import pytest

from input_core.devices.controls import Pad
from input_core.devices.events import RawChanged
from input_core.remapping.learner import Learner

HAT = ("h0.1", "h0.4", "h0.8", "h0.2")


@pytest.fixture
def learner():
    return Learner("pad1", wait_ticks=60)


def wait(learner, ticks):
    for _ in range(ticks):
        learner.tick([])


def move(learner, element, *values):
    for value in values:
        learner.tick([RawChanged("pad1", element, value)])
    wait(learner, 25)


def tap(learner, *elements):
    for element in elements:
        move(learner, element, 1, 0)


def skip_to(learner, control):
    while not learner.done and learner.asking.control is not control:
        learner.tick([])


def test_a_stick_with_two_buttons_is_enough(learner):
    tap(learner, *HAT, "b0", "b1")
    skip_to(learner, None)
    assert learner.layout == "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,a:b0,x:b1"


def test_with_no_way_to_steer_there_is_no_layout(learner):
    skip_to(learner, Pad.SOUTH)
    tap(learner, "b0")
    skip_to(learner, None)
    assert (learner.done, learner.layout) == (True, "")


def test_skipping_up_skips_the_whole_dpad(learner):
    wait(learner, 30)
    assert learner.time_left == 0.5
    wait(learner, 30)
    assert learner.asking.control is Pad.SOUTH


@pytest.mark.parametrize("swing", [(0, 1, 0), (1, 0), (0.4, 1, 0.5, 0), (0.1, 1, -0.7, 0.2, 0)])
def test_a_lever_on_two_axes_however_it_starts_and_springs_back(learner, swing):
    for element, sign in [("a1", -1), ("a1", 1), ("a0", -1), ("a0", 1)]:
        move(learner, element, *[sign * value for value in swing])
    tap(learner, "b0")
    assert learner.layout == "dpup:-a1,dpdown:+a1,dpleft:-a0,dpright:+a0,a:b0"


@pytest.mark.parametrize("rest", [-1, 0.45, 0.8])
def test_an_axis_that_rests_off_zero_answers_nothing(learner, rest):
    move(learner, "a3", rest, rest + 0.02, rest)
    assert (learner.number, learner.waiting_for_release) == (1, False)


def test_it_waits_for_the_release(learner):
    move(learner, "b0", 1)
    assert (learner.number, learner.waiting_for_release) == (1, True)
    move(learner, "b0", 0)
    assert learner.number == 2


def test_a_switch_that_stays_on_is_no_answer(learner):
    move(learner, "b9", 1)
    wait(learner, 40)
    tap(learner, *HAT, "b0")
    assert learner.layout.startswith("dpup:h0.1,")


def test_another_device_is_not_heard(learner):
    learner.tick([RawChanged("pad2", "b0", 1)])
    assert not learner.waiting_for_release


def test_a_used_button_is_refused_and_a_second_press_skips(learner):
    tap(learner, *HAT, "b0", "b0")
    assert (learner.taken, learner.asking.control) == (True, Pad.WEST)
    tap(learner, "b0")
    assert (learner.taken, learner.asking.control) == (False, Pad.EAST)
    assert learner.layout.count("b0") == 1


@pytest.mark.parametrize(
    ("right", "left", "fields"),
    [
        (("a2", 0, -1, 0), ("a2", 1, 0), "righttrigger:-a2,lefttrigger:+a2"),
        (("a2", -1, 0, 1, 0, -1), ("a5", 1, -1, 1), "righttrigger:a2,lefttrigger:a5~"),
        (("b6", 1, 0), ("b7", 1, 0), "righttrigger:b6,lefttrigger:b7"),
    ],
)
def test_triggers_of_each_kind(learner, right, left, fields):
    tap(learner, *HAT, "b0")
    skip_to(learner, Pad.RIGHT_TRIGGER)
    move(learner, *right)
    move(learner, *left)
    assert learner.layout.endswith(fields)


def test_a_stick_takes_only_a_free_centred_axis(learner):
    tap(learner, *HAT, "b0")
    skip_to(learner, Pad.LEFT_X)
    tap(learner, "b5")
    move(learner, "a0", 0, 1, 0)
    move(learner, "a0", -1, 0)
    move(learner, "a1", 0, 1, 0)
    assert learner.layout.endswith("a:b0,leftx:a0,lefty:a1~")


def sway(learner, centre, size, period, phase, ticks):
    for tick in range(ticks):
        learner.tick([RawChanged("pad1", "a5", centre + size * math.sin(tick / period + phase))])


@pytest.mark.parametrize("phase", [0, 1.5, 3, 4.5])
@pytest.mark.parametrize("period", [5, 10, 20, 40, 80, 200])
@pytest.mark.parametrize(("centre", "size"), [(0, 0.7), (0, 1), (0.2, 0.6), (-0.3, 0.7)])
def test_a_swaying_sensor_answers_no_question(centre, size, period, phase):
    learner = Learner("pad1", wait_ticks=2000)
    sway(learner, centre, size, period, phase, 1500)
    assert learner.number == 1


def test_a_swaying_sensor_keeps_nobody_from_answering():
    learner = Learner("pad1")
    sway(learner, 0, 0.7, 10, 0, 120)
    tap(learner, *HAT, "b0")
    assert learner.layout == "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,a:b0"
