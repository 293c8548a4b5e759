"""The game's loop, with a stand-in for pyglet's that calls it as the system does."""

from contextlib import closing, suppress
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest

from game.flow.app import App
from game.scripting.record.recorder import ScriptRecorder
from input_core import ControlChanged, Pad, Plugged


@pytest.fixture
def make_loop(graphics, monkeypatch):
    from game.view.loop import Loop  # it needs OpenGL

    window, exits = graphics.canvas.ctx.window, []

    def run_through_ctypes():
        for _ in range(100):
            with suppress(BaseException):  # ctypes prints it, and carries on
                pyglet.clock.tick()
            if exits:
                return
        pytest.fail("the loop never ended")

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("arcade.exit", lambda: exits.append(True))
    monkeypatch.setattr(window, "run", run_through_ctypes)
    monkeypatch.setattr(window, "draw", lambda seconds: None)  # by Arcade's own timer
    monkeypatch.setattr(Loop, "draw", lambda self: None)
    return lambda feed=None: closing(Loop(window, App(), graphics, feed))


@pytest.mark.parametrize("failure", [ZeroDivisionError, KeyboardInterrupt, SystemExit])
def test_a_failure_in_a_frame_ends_the_loop_and_reaches_the_caller(make_loop, failure):
    with make_loop(Mock(side_effect=[[], failure])) as loop, pytest.raises(failure):
        loop.run()
    assert loop.app.now == 0


def test_each_frame_is_drawn_and_finished_and_then_the_loop_sleeps_once(make_loop, monkeypatch):
    steps, now = [], [0.0]

    def sleep(seconds):
        steps.append(round(seconds * 60, 3))
        now[0] += seconds

    monkeypatch.setattr(
        "game.view.loop.time", SimpleNamespace(perf_counter=lambda: now[0], sleep=sleep)
    )
    with make_loop(Mock(side_effect=[[], [], [], None])) as loop:
        monkeypatch.setattr(loop.window, "flip", lambda: steps.append("swap"))
        monkeypatch.setattr(loop.window.ctx, "finish", lambda: steps.append("finish"))
        loop.run()
    frame = ["finish", "swap", "finish"]
    assert steps == [*frame, 0, *frame, 0.928, *frame, 1, 1]


@pytest.mark.parametrize(("pad_in_use", "times"), [(True, 3), (False, 0)])
def test_a_pad_in_use_keeps_the_screen_awake(make_loop, monkeypatch, pad_in_use, times):
    desktop = Mock()
    monkeypatch.setattr("game.view.loop.desktop_of", lambda _: desktop)
    ticks = count()

    def poll():
        if (tick := next(ticks)) == 0:
            return [Plugged("pad1")]
        return [ControlChanged("pad1", Pad.LEFT_TRIGGER, tick % 2 / 10)] if pad_in_use else []

    with make_loop() as loop:
        monkeypatch.setattr(loop.live.pads, "poll", poll)
        for _ in range(25 * 60):
            loop.tick()
    assert desktop.keep_screen_awake.call_count == times


def test_full_screen_goes_to_the_display_that_the_window_is_on(make_loop, monkeypatch):
    desktop = Mock()
    monkeypatch.setattr("game.view.loop.desktop_of", lambda _: desktop)
    with make_loop(list) as loop:
        monkeypatch.setattr(loop.window, "set_fullscreen", changed := Mock())
        loop.app.change_setting("full_screen", True)
        loop.tick()
    changed.assert_called_once_with(True, desktop.display())


def test_a_bug_report_has_the_figures_of_the_frames_and_the_driver(make_loop):
    with make_loop(list) as loop:
        recorder = ScriptRecorder(loop.app, seed=0)
        for ticks in (1, 3, 1):
            loop.frame(ticks)
        report = recorder.short_script().decode()
        assert f"# Driver: {loop.window.ctx.info.RENDERER}" in report
    assert "# Poll to swap: " in report and "and 2 since launch" in report
