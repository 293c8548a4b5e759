"""One update a frame, with the frame's seconds."""

import random

import pytest

import input_core as ic
from input_core import Action, ControlChanged, Key, Mouse
from tests.input_core.vocabulary import AXIS_1D, AXIS_2D, FIRE, JUMP, MOVE, context

every_rate = pytest.mark.parametrize("rate", [20, 30, 59.94, 60, 144, 240, "uneven"])


def frames(mappings, rate, timed, seconds):
    """Plays (time, control, value) events. Yields the time and the player after each frame."""
    system, chance, now, timed = ic.InputSystem(), random.Random(0), 0.0, sorted(timed, key=_time)
    player = system.add_player()
    player.add_context(mappings)
    while now < seconds:
        length = chance.uniform(1 / 240, 1 / 30) if rate == "uneven" else 1 / rate
        now += length
        due = [timed.pop(0) for each in list(timed) if _time(each) <= now]
        device = {Key: "keyboard", Mouse: "mouse"}
        system.tick([ControlChanged(device[type(c)], c, v) for _, c, v in due], seconds=length)
        yield now, player


def _time(event):
    return event[0]


def held(key, start, seconds):
    return [(start, key, 1), (start + seconds, key, 0)]


def firings(rate, trigger, timed, seconds=2):
    action = Action("action", triggers=[trigger])
    played = frames(context(action, Key.SPACE), rate, timed, seconds)
    return [now for now, player in played if player[action].triggered]


def about(times, rate):
    """To within a tick, and the two frames that a press and its result wait for."""
    return pytest.approx(times, abs=1 / 60 + 2 / (30 if rate == "uneven" else rate))


@every_rate
def test_each_press_is_seen_on_exactly_one_frame(rate):
    taps = [event for number in range(40) for event in held(Key.SPACE, 0.11 * number, 0.004)]
    assert sum(p[JUMP].pressed for _, p in frames(context(JUMP, Key.SPACE), rate, taps, 5)) == 40
    assert len(firings(rate, ic.Pressed(), taps, 5)) == 40


@every_rate
@pytest.mark.parametrize(
    ("trigger", "timed", "times"),
    [
        (ic.Hold(0.5), held(Key.SPACE, 0.1, 1), [0.6]),
        (ic.Hold(0.5), held(Key.SPACE, 0.1, 0.4), []),
        (ic.Tap(0.2), held(Key.SPACE, 0.1, 0.12) + held(Key.SPACE, 1, 0.3), [0.22]),
        (ic.Pulse(0.2, delay_seconds=0.5), held(Key.SPACE, 0.1, 1), [0.1, 0.6, 0.8, 1.0]),
        (ic.RepeatedTap(), held(Key.SPACE, 0.1, 0.1) + held(Key.SPACE, 0.4, 0.1), [0.5]),
        (ic.RepeatedTap(), held(Key.SPACE, 0.1, 0.1) + held(Key.SPACE, 0.6, 0.1), []),
        (ic.Cooldown(0.6), held(Key.SPACE, 0.1, 0.9), [0.1, 0.7]),
    ],
)
def test_triggers_keep_real_time(rate, trigger, timed, times):
    assert firings(rate, trigger, timed) == about(times, rate)


@every_rate
@pytest.mark.parametrize(("gap", "fires"), [(0.14, True), (0.3, False)])
def test_a_mash_keeps_real_time(rate, gap, fires):
    taps = [event for number in range(4) for event in held(Key.SPACE, gap * number, 0.05)]
    assert bool(firings(rate, ic.Mash(), taps)) == fires


@every_rate
@pytest.mark.parametrize(("step", "count"), [(0.055, 1), (0.12, 1), (0.3, 0)])
def test_a_gesture_keeps_real_time(rate, step, count):
    fireball = Action("fireball", triggers=[ic.Gesture("236P", MOVE, {"P": FIRE})])
    mappings = context(MOVE, ic.WASD).map(FIRE, Key.F).map(fireball)
    timed = held(Key.S, 0, 2 * step) + held(Key.D, step, 1) + held(Key.F, 3 * step, 0.1)
    assert sum(p[fireball].triggered for _, p in frames(mappings, rate, timed, 2)) == count


@every_rate
@pytest.mark.parametrize(("late", "count"), [(0.03, 1), (0.15, 0)])
def test_a_chord_keeps_real_time(rate, late, count):
    throw = Action("throw", triggers=[ic.Chord(JUMP, FIRE)])
    mappings = context(JUMP, Key.A).map(FIRE, Key.B).map(throw)
    timed = held(Key.A, 0.1, 1) + held(Key.B, 0.1 + late, 1)
    assert sum(p[throw].triggered for _, p in frames(mappings, rate, timed, 1)) == count


@every_rate
def test_no_mouse_movement_is_lost(rate):
    look = Action("look", AXIS_2D)
    moves = [(step / 500, Mouse.X, 4.8) for step in range(500)]
    played = frames(context(look, Mouse.MOTION), rate, moves, 1.1)
    assert sum(player[look].x * 50 for _, player in played) == pytest.approx(2400)


@pytest.mark.parametrize("rate", [20, 30, 60, 144])
def test_no_mouse_movement_is_lost_with_a_fixed_step_either(rate):
    look, system, clock, pixels = Action("look", AXIS_2D), ic.InputSystem(), ic.FixedStep(), 0.0
    player = system.add_player()
    player.add_context(context(look, Mouse.MOTION))
    for frame in range(2 * rate):
        if frame < rate:
            system.push([ControlChanged("mouse", Mouse.X, 2400 / rate)])
        for _ in range(clock.advance(1 / rate)):
            system.tick()
            pixels += player[look].x * 50
    assert pixels == pytest.approx(2400)


@every_rate
def test_a_filter_settles_in_the_same_time(rate):
    walk = Action("walk", AXIS_1D, modifiers=[ic.Smooth(0.3)])
    played = frames(context(walk, Key.D), rate, [(0, Key.D, 1)], 2)
    assert next(now for now, player in played if player[walk].x > 0.63) == about(0.3, rate)


def test_the_remainder_is_the_part_of_a_tick_that_is_owed():
    clock = ic.FixedStep()
    begun = clock.remainder
    ticks = sum(clock.advance(1 / 144) for _ in range(7))
    assert ticks + clock.remainder - begun == pytest.approx(7 * 60 / 144)
