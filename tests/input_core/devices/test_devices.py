import math

import pytest

import input_core as ic
from input_core import ControlChanged, Family, Key, Mouse, Pad, Plugged, Unplugged
from input_core.devices.labels import label
from input_core.devices.rumble import Motors
from tests.input_core.vocabulary import (
    AXIS_1D,
    AXIS_2D,
    CANCELED,
    COMPLETED,
    STARTED,
    TRIGGERED,
    given,
    play,
)


@pytest.mark.parametrize(
    ("family", "printed"), [(Family.XBOX, "A"), (Family.PLAYSTATION, "Cross"), (Family.SWITCH, "B")]
)
def test_south_is_one_place_whatever_is_printed_on_it(rig, family, printed):
    jump = given(rig, "south")
    rig.add_pad("pad1", family).press(Pad.SOUTH)
    rig.step()
    assert rig[jump].pressed and label(Pad.SOUTH, family) == printed


@pytest.mark.parametrize(
    ("control", "sent", "read"),
    [
        (Pad.SOUTH, 255, 1),
        *((Pad.LEFT_TRIGGER, sent, read) for sent, read in ((0.25, 0.25), (-1, 0), (2, 1))),
        *((Pad.LEFT_X, sent, read) for sent, read in ((-0.25, -0.25), (-2, -1), (math.nan, 0))),
        *((Mouse.X, sent, read) for sent, read in ((25, 0.5), (-500, -10), (math.inf, 0))),
        (Mouse.WHEEL, -1, -1),
    ],
)
def test_each_class_of_control_is_normalised(rig, control, sent, read):
    axis = given(rig, control, type=AXIS_1D)
    rig.move(control, sent)
    assert rig[axis].value == read


def test_mouse_movement_adds_up_and_lasts_one_tick(rig):
    look = given(rig, Mouse.MOTION, type=AXIS_2D)
    rig.mouse.move(Mouse.MOTION, 10, 5)
    rig.move(Mouse.MOTION, 15, -30)
    assert rig[look].value == pytest.approx((0.5, -0.5))
    rig.step()
    rig.expect(look, COMPLETED)


@pytest.mark.parametrize(("rate", "ticks"), [(30, {2}), (59.94, {1}), (60, {1}), (144, {0, 1})])
def test_frames_of_any_length_make_sixty_ticks_a_second(rate, ticks):
    clock = ic.FixedStep()
    counts = [clock.advance(1 / rate) for _ in range(round(rate * 20))]
    assert set(counts) == ticks and abs(sum(counts) - 1200) <= 1


def test_a_stall_is_not_made_up_for():
    clock = ic.FixedStep(most_ticks=4)
    assert [clock.advance(seconds) for seconds in (5, 1 / 60, -1)] == [4, 1, 0]


def test_pushed_events_wait_for_a_tick_and_reach_only_that_one(rig):
    jump = given(rig, triggers=[ic.Pressed()])
    rig.system.push([ControlChanged("keyboard", Key.SPACE, 1)])
    rig.step(3)
    assert rig.when(jump) == [0]


@pytest.mark.parametrize(
    ("pattern", "presses", "releases"),
    [("'..", [0], [1]), ("#!#.", [0, 1], [1, 3]), ("''.", [0, 1], [1, 2]), ("#'.", [0, 1], [1, 2])],
)
def test_edges_inside_one_tick_are_seen(rig, pattern, presses, releases):
    jump = given(rig)
    play(rig, pattern)
    assert (rig.when(jump, STARTED), rig.when(jump, COMPLETED)) == (presses, releases)


def test_a_trigger_pulled_and_let_go_inside_one_tick_is_seen(rig):
    fire = given(rig, ic.AsButton(Pad.RIGHT_TRIGGER))
    rig.pad.move(Pad.RIGHT_TRIGGER, 0.9)
    rig.move(Pad.RIGHT_TRIGGER, 0, ticks=3)
    assert rig.when(fire) == [0]


def test_a_repeat_from_the_os_makes_no_edge(rig):
    jump = given(rig)
    play(rig, "###..")
    assert (rig.when(jump, STARTED), rig.when(jump, COMPLETED)) == ([0], [3])


def test_a_hook_can_see_rewrite_or_consume_an_event(rig):
    jump, seen = given(rig), []

    def hook(event):
        seen.append(event.control)
        return (
            [ControlChanged("keyboard", Key.SPACE, event.value)] if event.control is Key.J else []
        )

    rig.system.hooks.append(hook)
    rig.tap(Key.SPACE)
    rig.tap(Key.J)
    assert rig.when(jump) == [2] and seen == [Key.SPACE, Key.SPACE, Key.J, Key.J]


def test_an_injected_value_lasts_a_tick_and_passes_through_the_triggers(rig):
    fire = given(rig, triggers=[ic.Released()])
    rig.player.inject(fire, True)
    rig.step(3)
    assert (rig.when(fire, STARTED), rig.when(fire)) == ([0], [1])


@pytest.mark.parametrize("how", ["lock", "freeze"])
def test_an_injection_does_not_get_past_a_lock_or_wait_out_a_freeze(rig, how):
    fire = given(rig)
    rig.player.inject(fire, True)
    rig.player.lock("test") if how == "lock" else rig.player.freeze(*rig.player.contexts)
    rig.step()
    rig.system.lift_all()
    rig.player.freeze(*rig.player.contexts, False)
    rig.step()
    assert rig.when(fire) == []


def test_plug_events_that_make_no_sense_are_harmless(rig):
    jump = given(rig, Pad.SOUTH)
    rig.press(Pad.SOUTH)
    rig.system.push([Plugged("pad1"), Unplugged("pad9"), Unplugged("keyboard"), Plugged("mouse")])
    rig.system.push([ControlChanged("pad2", Pad.SOUTH, 1), ControlChanged("pad1", Key.A, 1)])
    rig.step()
    rig.expect(jump, TRIGGERED)
    assert list(rig.system.devices) == ["keyboard", "mouse", "pad1"] and not rig.system.news


@pytest.mark.parametrize(
    ("event", "cause"),
    [("keydown", "not a device event"), (ControlChanged("mouse", Mouse.MOTION, 1), "is a stick")],
)
def test_what_no_backend_would_send_is_refused(event, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        ic.InputSystem().tick([event])


@pytest.fixture
def orders(rig):
    given = []
    rig.system.rumble.backend = given.extend
    return given


def test_rumble_has_two_motors_the_players_strength_and_a_duration(rig, orders):
    rig.press(Pad.SOUTH)
    rig.player.rumble_strength = 0.5
    rig.player.rumble(1.0, 0.5, ticks=3)
    assert orders == [Motors("pad1", 0.5, 0.25, 3)]
    rig.step(2)
    assert rig.system.rumble.is_on("pad1")
    rig.step()
    assert not rig.system.rumble.is_on("pad1")
    with pytest.raises(ValueError, match="duration"):
        rig.player.rumble(1, 1, ticks=0)


@pytest.mark.parametrize(
    "stop",
    [
        lambda rig: rig.focus(False),
        lambda rig: rig.pad.unplug(),
        lambda rig: rig.system.rumble.stop(),
    ],
    ids=["focus", "unplug", "pause or exit"],
)
def test_rumble_stops(rig, orders, stop):
    rig.press(Pad.SOUTH)
    rig.player.rumble(1, 1, ticks=60)
    stop(rig)
    rig.step()
    assert orders == [Motors("pad1", 1, 1, 60), Motors("pad1")]


def test_a_low_battery_is_news_once(rig):
    warnings = []
    for _ in range(3):
        rig.pad.battery(low=True)
        rig.step()
        warnings.append(rig.system.news.count(ic.BatteryChanged("pad1")))
    assert warnings == [1, 0, 0]


def test_without_the_focus_pads_press_nothing_but_plugging_is_noticed(rig):
    jump = given(rig, Pad.SOUTH, ic.AsButton(Pad.LEFT_TRIGGER))
    rig.focus(False)
    rig.press(Pad.SOUTH)
    rig.pad.press(Pad.LEFT_TRIGGER)
    rig.pad.release(Pad.LEFT_TRIGGER)
    rig.focus(True)
    rig.step(2)
    assert rig.when(jump) == [] and "pad1" in rig.system.devices


def test_a_host_can_let_pads_play_on_without_the_focus(rig):
    rig.drive(ic.InputSystem(pads_need_focus=False))
    jump, typed = given(rig, Pad.SOUTH), given(rig, Key.SPACE)
    rig.press(Pad.SOUTH, Key.SPACE)
    rig.focus(False)
    rig.step()
    rig.expect(jump, TRIGGERED)
    rig.expect(typed, CANCELED)


@pytest.mark.parametrize("control", [Key.D, Pad.LEFT_X])
def test_a_hook_that_consumes_a_release_leaves_nothing_stuck(rig, control):
    walk = given(rig, control, type=AXIS_1D)
    rig.move(control, 1)
    rig.system.hooks.append(lambda event: [])  # a text box takes the focus
    rig.move(control, 0)
    rig.expect(walk, ic.Event.CANCELED)
    rig.system.hooks.clear()
    rig.move(control, 1)
    assert rig[walk].pressed


@pytest.mark.parametrize("hook", [lambda event: event, lambda event: None])
def test_a_hook_that_returns_no_list_is_told_so(rig, hook):
    rig.system.hooks.append(hook)
    with pytest.raises(TypeError, match="a hook returns a list"):
        rig.press(Key.A)


def test_a_trigger_that_is_let_go_within_a_tick_reads_as_its_deepest_pull(rig):
    for position in (0.4, 0.9, 0.5, 0):
        rig.pad.move(Pad.RIGHT_TRIGGER, position)
    rig.step()
    assert rig.system.devices["pad1"].value(Pad.RIGHT_TRIGGER) == 0.9


@pytest.mark.parametrize(("position", "is_held"), [(0.3, False), (0.31, True), (-0.31, True)])
def test_an_axis_is_held_once_it_is_past_drift(rig, position, is_held):
    rig.move(Pad.LEFT_X, position)
    assert bool(rig.system.devices["pad1"].held) == is_held
