"""Lag and even frames: `python -m tests.benchmarks.pacing [SECONDS]`.

First the pacer plays ten minutes against each modelled display and driver, in simulated time. A
frame's work is 3 to 5 ms, and a sleep ends up to 1 ms late. Each is played steadily, and again
with one frame in 500 taking 2 to 8 ms more.

Then a fight is played through the game's real window and loop, on the real clock. That needs a
display; `xvfb-run -a -s "-screen 0 1920x1080x24"` gives one. Xvfb has no refresh, so a swap that
"waits" sleeps until the next refresh of a modelled display. The picture is drawn into 16x9 pixels,
so that software GL is a machine with time to spare. The first two seconds are left out.

Poll to refresh runs from reading a frame's input to the refresh that shows it. A missed tick is
one that no refresh showed.
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from math import ceil
from statistics import median

from tests.people import People
from tests.view.simulated_display import DRIVERS, Film, Frame, Machine

SECONDS, WARM_UP, TINY = 20, 2, (16, 9)
ROWS = [(59.94, True), (59.94, False), (120, True), (144, True)]  # the rate, and low lag


def modelled():
    for hertz, driver, low_lag in product((59.94, 120, 144), DRIVERS, (True, False)):
        steady, uneven = (
            Machine(hertz, driver, low_lag=low_lag, slow_share=share).play(60).play(600)
            for share in (0, 1 / 500)
        )
        print(
            f"{hertz} Hz, {driver}, low lag {'on' if low_lag else 'off'}: "
            f"{summary(steady, 600)}; with slow frames {summary(uneven, 600)}"
        )


def play_a_fight(hertz, low_lag, seconds):
    """Returns each frame's ticks, poll and refresh."""
    from game.view.window import open_stage

    people, polls, frames = People(), [], []
    people.app.change_setting("low_lag", low_lag)
    people.fight(training=True)

    def feed():
        polls.append(time.perf_counter())
        return [] if polls[-1] < start + seconds else None

    def flip():
        window.ctx.gc()
        refresh = ceil(time.perf_counter() * hertz)
        time.sleep(max(0, refresh / hertz - time.perf_counter()))
        if polls[0] > start:
            frames.append(Frame(len(polls), polls[0], refresh))
        polls.clear()

    with open_stage() as (window, troupe):
        from game.view.loop import Loop  # it needs OpenGL

        Loop.draw = lambda loop: loop.theatre.draw(TINY)
        window.flip = flip
        loop = Loop(window, people.app, troupe, feed)
        start = time.perf_counter() + WARM_UP
        loop.run()
        loop.close()
    return frames


def summary(film, seconds):
    missed = film.unseen_ticks * 60 / seconds
    return f"poll to refresh {median(film.lags) * 1000:.1f} ms, {missed:.1f} missed a minute"


def main(seconds):
    modelled()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"LANTERN_DUEL_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        for hertz, low_lag in ROWS:
            with ProcessPoolExecutor(1) as process:  # each row has a window of its own
                film = Film(hertz, process.submit(play_a_fight, hertz, low_lag, seconds).result())
            switch = "on" if low_lag else "off"
            print(f"Real clock, {hertz} Hz, low lag {switch}: {summary(film, seconds)}", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else SECONDS)
