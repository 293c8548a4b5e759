"""A slow frame loses nothing, and a frame that is on time delays nothing."""

from math import cos, radians, sin

import pygame
import pytest

import input_core as ic
from input_core import Action, ControlChanged, EventQueue, Key, Mouse, Pad
from input_core.devices.event_queue import MOST_WAITING
from tests.input_core.vocabulary import FIRE, MOVE, context

KEYS = {"s": pygame.KSCAN_S, "d": pygame.KSCAN_D, "f": pygame.KSCAN_F}


@pytest.fixture
def live(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    with ic.LiveInput() as live:
        yield live
    pygame.display.quit()


def typed(text):
    """A capital is a press, and a small letter is a release."""
    kinds = {True: pygame.KEYDOWN, False: pygame.KEYUP}
    return [
        pygame.event.Event(kinds[each.isupper()], scancode=KEYS[each.lower()], key=0, mod=0)
        for each in text
    ]


def fixed_step(live, ticks, events):
    return live.ticks(ticks / 60, events)


def variable_step(live, ticks, events):
    return [live.update(ticks / 60, events)]


@pytest.mark.parametrize("run", [fixed_step, variable_step])
@pytest.mark.parametrize(
    ("notation", "frames"),
    [
        ("236P", [(1, "S"), (4, "Ds"), (1, "F")]),
        ("236P", [(4, "SDsFdf")]),
        ("236236P", [(12, "SDsdSDsF")]),
        ("66", [(4, "DdD")]),
        ("P,P,P", [(3, "FfFfFf")]),
    ],
)
def test_a_gesture_survives_a_slow_frame(live, run, notation, frames):
    special = Action("special", triggers=[ic.Gesture(notation, MOVE, {"P": FIRE})])
    live.player.add_context(context(MOVE, "wasd").map(FIRE, "f").map(special))
    fired = [
        live.player[special].triggered
        for ticks, keys in [(1, ""), *frames, *[(1, "")] * 9]
        for _ in run(live, ticks, typed(keys))
    ]
    assert sum(fired) == 1


@pytest.mark.parametrize("run", [fixed_step, variable_step])
def test_frames_on_time_delay_nothing(live, run):
    live.player.add_context(context(MOVE, "wasd").map(FIRE, "f"))
    for ticks, keys in [(1, ""), (0.1, "S"), (0.9, "DF")]:
        list(run(live, ticks, typed(keys)))
    assert (live.player[MOVE].direction, live.player[FIRE].pressed) == (3, True)


def test_a_tap_in_one_slow_frame_does_not_become_a_hold_in_the_next(live):
    smash = Action("smash", triggers=[ic.HoldAndRelease(0.5)])
    live.player.add_context(context(smash, "f"))
    live.update(0.1, typed("Ff"))
    live.update(0.6, [])
    assert live.player[smash].canceled


def after_a_late_frame(rig, look):
    """What `look` sees on each tick, until all that the rig's devices did has been played."""
    queue, seen = EventQueue(), []
    queue.add(rig._devices.backend.poll(), late=True)
    while queue:
        rig.system.tick(queue.take())
        seen.append(look())
    return seen


@pytest.mark.parametrize("degrees", [3, 15, 45])
def test_a_rolled_stick_shows_each_direction(rig, degrees):
    rig.use(context(MOVE, Pad.LEFT_STICK, modifiers=[ic.EightWay()]))
    for angle in map(radians, range(-90, 1, degrees)):
        rig.pad.move(Pad.LEFT_STICK, cos(angle), sin(angle))
    assert after_a_late_frame(rig, lambda: rig[MOVE].direction) == [2, 3, 6]


def test_two_gradual_pulls_of_a_trigger_are_two_presses(rig):
    rig.use(context(FIRE, ic.AsButton(Pad.RIGHT_TRIGGER)))
    for tenths in [*range(11), *range(9, 0, -1)] * 2:
        rig.pad.move(Pad.RIGHT_TRIGGER, tenths / 10)
    assert after_a_late_frame(rig, lambda: rig[FIRE].pressed) == [True, False, True, False]


def test_one_pads_presses_do_not_delay_anothers(rig):
    rig.use(context(FIRE, Pad.WEST))
    for _ in range(3):
        rig.pad.press(Pad.SOUTH)
        rig.pad.release(Pad.SOUTH)
    rig.add_pad("pad2").press(Pad.WEST)
    assert after_a_late_frame(rig, lambda: rig[FIRE].pressed)[0]


def test_an_unplug_in_a_late_frame_is_still_a_cancel(rig):
    shoot = Action("shoot", triggers=[ic.Released()])
    rig.use(context(shoot, Pad.WEST))
    rig.press(Pad.WEST, Pad.SOUTH)
    rig.pad.unplug()
    assert after_a_late_frame(rig, lambda: rig[shoot].canceled) == [True]


def test_a_click_is_seen_where_it_was_made(rig):
    rig.mouse.point(1, 1)
    rig.mouse.press(Mouse.LEFT)
    rig.mouse.point(9, 9)
    assert after_a_late_frame(rig, lambda: rig.system.pointer) == [(1, 1), (9, 9)]


def test_a_long_stall_leaves_a_short_queue_with_every_event_in_order():
    events = [ControlChanged("keyboard", Key.F, number % 2) for number in range(1, 1000)]
    queue = EventQueue()
    queue.add(events, late=True)
    assert [event for _ in range(MOST_WAITING) for event in queue.take()] == events
