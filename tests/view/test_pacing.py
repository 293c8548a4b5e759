"""The pacer against simulated displays, with work of 3 to 5 ms and sleeps that end late."""

import pytest

from game.view.pacing import MOST_TICKS, TICK, Pacer
from tests.view.simulated_display import Machine

DISPLAYS = (59.94, 60, 60.05, 75, 119.88, 120, 144)
each_display = pytest.mark.parametrize("hertz", DISPLAYS)
each_swap = pytest.mark.parametrize("swap_blocks", [True, False])


def minutes(hertz, swap_blocks, **habits):
    """A minute's play on each of several machines, which start at different moments."""
    for seed in range(3):
        machine = Machine(hertz, swap_blocks, seed=seed, **habits)
        pacer = machine.play(0.1)  # the first frame only sets the beat
        machine.play(60, pacer)
        yield machine


@each_display
@each_swap
@pytest.mark.parametrize("most_late", [0, 0.001, 0.002])
def test_every_frame_runs_one_tick_and_sixty_make_a_second(hertz, swap_blocks, most_late):
    for machine in minutes(hertz, swap_blocks, wakes_late=(0, most_late)):
        assert {frame.ticks for frame in machine.frames} == {1}
        assert machine.ticks_a_second == pytest.approx(60, abs=0.1 if swap_blocks else 0.01)


@each_display
def test_a_swap_that_blocks_shows_every_tick_and_holds_none_too_long(hertz):
    for machine in minutes(hertz, True):
        assert (machine.unseen_ticks, machine.long_holds) == (0, 0)


@pytest.mark.parametrize(("hertz", "refreshes"), [(59.94, 1), (60, 1), (119.88, 2), (120, 2)])
def test_on_a_multiple_of_sixty_every_frame_is_held_alike(hertz, refreshes):
    for machine in minutes(hertz, True):
        assert set(machine.holds) == {refreshes}


@pytest.mark.parametrize("hertz", [75, 120, 144])
def test_a_faster_display_shows_every_tick_though_the_swap_does_not_block(hertz):
    assert [machine.unseen_ticks for machine in minutes(hertz, False)] == [0] * 3


@pytest.mark.parametrize("work", [0.001, 0.0075, 0.009, 0.0155])
def test_with_no_wait_in_the_swap_frames_are_one_tick_apart_whatever_the_work(work):
    for machine in minutes(60, False, work=(work, work), wakes_late=(0.0005, 0.0005)):
        assert machine.ticks_a_second == pytest.approx(60, abs=0.02)
        assert machine.unseen_ticks == 0


@each_display
def test_no_frame_waits_longer_than_the_next_refresh(hertz):
    for machine in minutes(hertz, True):
        assert max(machine.lags) <= 0.005 + 1 / hertz
        assert sum(machine.lags) / len(machine.lags) <= TICK


@pytest.mark.parametrize("hertz", [59.94, 60, 60.05])
def test_work_that_nearly_fills_a_frame_is_still_even(hertz):
    for machine in minutes(hertz, True, work=(0.002, 0.014)):
        assert (machine.unseen_ticks, machine.long_holds) == (0, 0)


@each_display
@pytest.mark.parametrize("seed", range(5))
def test_it_finds_the_beat_of_another_display(hertz, seed):
    machine = Machine(75, False, seed=seed)
    pacer = machine.play(1)
    machine.hertz, machine.swap_blocks = hertz, True
    machine.play(30, pacer)
    machine.play(30, pacer)
    assert (machine.unseen_ticks, machine.long_holds) == (0, 0)


@each_swap
def test_one_slow_frame_doubles_no_tick(swap_blocks):
    machine = Machine(60, swap_blocks)
    pacer = machine.play(1)
    machine.now += 0.015
    machine.play(5, pacer)
    assert {frame.ticks for frame in machine.frames} == {1}


@each_swap
@pytest.mark.parametrize("work", [0.018, 0.025, 0.04])
def test_a_slow_machine_keeps_the_speed_and_shows_fewer_frames(swap_blocks, work):
    for machine in minutes(60, swap_blocks, work=(work, work + 0.002)):
        assert machine.ticks_a_second == pytest.approx(60, abs=0.1)


def test_a_machine_too_slow_to_keep_up_runs_the_most_ticks_in_every_frame():
    for machine in minutes(60, False, work=(0.08, 0.1)):
        assert {frame.ticks for frame in machine.frames[1:]} == {MOST_TICKS}


def test_a_stall_is_not_made_up_for():
    machine = Machine(60, True)
    pacer = machine.play(1)
    machine.now += 5
    machine.play(1, pacer)
    first, *rest = (frame.ticks for frame in machine.frames)
    assert (first, set(rest)) == (MOST_TICKS, {1})
    assert len(rest) <= 61


def test_the_time_that_a_frame_leaves_is_slept_in_one_piece():
    pacer = Pacer()
    pacer.start_frame(0)
    started = pacer.end_frame(0.004, swap_took=0)
    pacer.start_frame(started)
    assert pacer.end_frame(started + 0.004, swap_took=0) == pytest.approx(started + TICK)
