"""The Lag page, and the figures that it shows."""

from game.flow.lag import FrameTimes, LagMeter
from input_core import Key
from tests.people.lab import InTheLab
from tests.people.people import People


def test_the_figures_are_of_the_latest_frames():
    meter = LagMeter()
    meter.hertz, meter.driver, meter.is_locked = 59.94, "A driver", True
    meter.add(FrameTimes(0, 0.001, 0.05, 0, ticks=4))
    for _ in range(599):
        meter.add(FrameTimes(0.009, 0.001, 0.004, 0.002, ticks=1))
    meter.add(FrameTimes(0, 0.001, 0.011, 0.004, ticks=2))
    assert meter.figures() == {
        "Display": "59.94 Hz, and frames are locked to it",
        "Frames": "62.5 a second",
        "Poll to swap": "7.0 ms, and 16.0 at worst",
        "Missed ticks": "1 in 10 s, and 4 since launch",
        "Driver": "A driver",
    }


def test_the_chart_stops_with_the_slow_frame_in_sight_until_the_switch_is_turned():
    player, slow = InTheLab("Lag"), FrameTimes(0, 0, 0.02, 0, ticks=2)
    player.show_me(0)
    for frame in [slow] + [FrameTimes(0.01, 0, 0.004, 0, ticks=1)] * 400:
        player.app.lag.add(frame)
        player.wait()
    assert slow in player.page.frames
    player.set(low_lag="Off")
    assert slow not in player.page.frames


def test_its_switch_is_the_option_and_show_me_asks_for_a_slow_frame():
    people = People().join(Key.F).choose("Tools", "Input lab").tap(Key.Q, Key.ENTER)
    assert people.app.lag.stall > 0 and people.app.settings.low_lag
    assert not people.tap(Key.DOWN, Key.RIGHT).app.settings.low_lag
