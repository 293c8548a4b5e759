"""The pacer against simulated displays, with work of 3 to 5 ms and sleeps that end late."""

from statistics import mean

import pytest

from game.view.pacing import MOST_TICKS, TICK, Pacer
from tests.view.simulated_display import COMPOSITOR, MACOS, MESA, NEVER_WAITS, WAITS, Machine

DISPLAYS = (59.94, 60, 60.05, 75, 119.88, 120, 144)
each_display = pytest.mark.parametrize("hertz", DISPLAYS)
each_sixty = pytest.mark.parametrize("hertz", DISPLAYS[:3])
each_swap = pytest.mark.parametrize("driver", [WAITS, NEVER_WAITS])


def minutes(hertz, driver, **habits):
    """A minute's play on each of several machines, which start at different moments."""
    for seed in range(2):
        yield Machine(hertz, driver, seed=seed, **habits).play(2).play(60)


def hitches(machine):
    return machine.unseen_ticks + machine.long_holds


@each_display
@each_swap
@pytest.mark.parametrize("most_late", [0, 0.002])
def test_every_frame_runs_one_tick_and_sixty_make_a_second(hertz, driver, most_late):
    for machine in minutes(hertz, driver, wakes_late=(0, most_late)):
        assert {frame.ticks for frame in machine.frames} == {1}
        assert machine.ticks_a_second == pytest.approx(60, abs=0.1 if driver == WAITS else 0.01)


@each_display
def test_a_swap_that_waits_shows_every_tick_and_holds_none_too_long(hertz):
    assert [hitches(machine) for machine in minutes(hertz, WAITS)] == [0, 0]


@pytest.mark.parametrize(("hertz", "refreshes"), [(59.94, 1), (60, 1), (119.88, 2), (120, 2)])
@pytest.mark.parametrize("low_lag", [True, False])
def test_on_a_multiple_of_sixty_every_frame_is_held_alike(hertz, refreshes, low_lag):
    for machine in minutes(hertz, WAITS, low_lag=low_lag):
        assert set(machine.holds) == {refreshes}


@each_sixty
@pytest.mark.parametrize("driver", [WAITS, MESA, MACOS])
def test_input_is_read_at_most_8_ms_before_the_refresh(hertz, driver):
    for machine in minutes(hertz, driver, work=(0.004, 0.004)):
        assert max(machine.lags) <= 0.008 and hitches(machine) == 0


@each_sixty
@pytest.mark.parametrize("driver", [WAITS, MESA, MACOS])
def test_one_slow_frame_in_500_misses_at_most_12_ticks_a_minute(hertz, driver):
    for machine in minutes(hertz, driver, slow_share=1 / 500):
        assert 0 < machine.unseen_ticks <= 12 and mean(machine.lags) < 0.011


@pytest.mark.parametrize("hertz", [75, 100, 144, 165, 175])
def test_a_display_that_is_no_multiple_of_sixty_gets_no_late_start(hertz):
    machine = Machine(hertz, WAITS)
    assert not any(machine.play(0.2).pacer.is_locked for _ in range(100))


def test_with_low_lag_off_a_frame_starts_just_after_a_refresh():
    for machine in minutes(60, WAITS, low_lag=False, slow_share=1 / 500):
        assert min(machine.lags) > 0.015 and hitches(machine) == 0


def test_left_to_themselves_mesa_queues_frames_and_macos_judders():
    assert min(Machine(59.94, MESA, low_lag=False).play(60).play(10).lags) > 2 * TICK
    assert hitches(Machine(59.94, MACOS, low_lag=False).play(60)) > 20


@each_sixty
def test_it_learns_how_early_a_compositor_wants_the_picture(hertz):
    for machine in minutes(hertz, COMPOSITOR):
        assert machine.unseen_ticks <= 2 and mean(machine.lags) < 0.0145


def test_after_a_slow_frame_it_starts_earlier_and_then_late_again():
    machine = Machine(60, WAITS).play(2)
    machine.work = 0.011, 0.011
    assert machine.play(1).unseen_ticks == 1
    machine.work = 0.004, 0.004
    assert min(machine.play(2).lags) > 0.012
    assert max(machine.play(2).play(1).lags) < 0.008


@pytest.mark.parametrize("hertz", [75, 120, 144])
def test_a_faster_display_shows_every_tick_though_the_swap_does_not_wait(hertz):
    assert [machine.unseen_ticks for machine in minutes(hertz, NEVER_WAITS)] == [0, 0]


@pytest.mark.parametrize("work", [0.001, 0.0075, 0.009, 0.0155])
def test_with_no_wait_in_the_swap_frames_are_one_tick_apart_whatever_the_work(work):
    for machine in minutes(60, NEVER_WAITS, work=(work, work), wakes_late=(0.0005, 0.0005)):
        assert machine.ticks_a_second == pytest.approx(60, abs=0.02)
        assert machine.unseen_ticks == 0


@each_sixty
@pytest.mark.parametrize("work", [(0.002, 0.014), (0.013, 0.0155)])
def test_work_that_nearly_fills_a_frame_is_still_even(hertz, work):
    assert [hitches(machine) for machine in minutes(hertz, WAITS, work=work)] == [0, 0]


@each_display
@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_beat_of_another_display(hertz, seed):
    machine = Machine(75, NEVER_WAITS, seed=seed).play(1)
    machine.hertz, machine.driver = hertz, WAITS
    machine.play(10).play(20)
    assert hitches(machine) == 0 and mean(machine.lags) < 0.011


@each_swap
@pytest.mark.parametrize("work", [0.018, 0.025, 0.04])
def test_a_slow_machine_keeps_the_speed_and_shows_fewer_frames(driver, work):
    for machine in minutes(60, driver, work=(work, work + 0.002)):
        assert machine.ticks_a_second == pytest.approx(60, abs=0.1)


def test_a_machine_too_slow_to_keep_up_runs_the_most_ticks_in_every_frame():
    for machine in minutes(60, NEVER_WAITS, work=(0.08, 0.1)):
        assert {frame.ticks for frame in machine.frames} == {MOST_TICKS}


def test_a_stall_is_not_made_up_for():
    machine = Machine(60, WAITS).play(1)
    machine.now += 5
    first, *rest = (frame.ticks for frame in machine.play(1).frames)
    assert (first, set(rest)) == (MOST_TICKS, {1})
    assert len(rest) <= 61


def test_the_time_that_a_frame_leaves_is_slept_in_one_piece():
    pacer = Pacer()
    pacer.start_frame(0)
    pacer.start_frame(pacer.end_frame(0.004, 0.004))
    started = pacer.end_frame(0.008, 0.008)
    pacer.start_frame(started)
    assert pacer.end_frame(started + 0.004, started + 0.004) == pytest.approx(started + TICK)
