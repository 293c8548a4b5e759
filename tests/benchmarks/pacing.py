"""How even frames are: `python -m tests.benchmarks.pacing [SECONDS]`.

It needs a display; `xvfb-run -a -s "-screen 0 1920x1080x24"` gives one. Each row plays a fight
through the game's real window and loop, on the real clock.

Xvfb has no refresh, so the display is modelled: it refreshes at exact times, and a swap that
"waits" sleeps until the next of them. The picture is drawn into 16x9 pixels and not sent to the
screen, so that software GL is a machine with time to spare. The last row has the whole picture and
Xvfb's own swap, which does not wait.

A hitch is a tick that no refresh showed, or a frame that stayed for more refreshes than a tick
needs. Poll to swap runs from reading a frame's first input to the end of its swap, and poll to
refresh runs to the refresh that shows it. CPU is the process's time as a share of one core.
The first two seconds are left out.
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from statistics import median, quantiles

from tests.people import People

SECONDS, WARM_UP, TINY = 20, 2, (16, 9)
ROWS = [
    *((hertz, "waits") for hertz in (59.94, 60, 75, 120, 144)),
    (59.94, "does not wait"),
    (144, "does not wait"),
    (59.94, "Xvfb's own"),
]


def play_a_fight(hertz, swap, seconds):
    """Returns each frame's ticks, poll, refresh and swap, and the share of a core."""
    from game.view.window import open_stage

    people, polls, frames, cpu_times = People(), [], [], []
    people.fight(training=True)

    def feed():
        polls.append(time.perf_counter())
        return [] if polls[-1] < start + seconds else None

    def flip():
        real_flip() if swap == "Xvfb's own" else window.ctx.gc()
        window.ctx.finish()
        refresh = ceil(time.perf_counter() * hertz)
        if swap == "waits":
            time.sleep(max(0, refresh / hertz - time.perf_counter()))
        if (now := time.perf_counter()) > start:
            frames.append((len(polls), polls[0] if polls else now, refresh, now))
            cpu_times.append(time.process_time())
        polls.clear()

    with open_stage() as (window, troupe):
        from game.view.loop import Loop  # it needs OpenGL

        if swap != "Xvfb's own":
            Loop.draw = lambda loop: loop.theatre.draw(TINY)
        real_flip, window.flip = window.flip, flip
        loop = Loop(window, people.app, troupe, feed)
        start = time.perf_counter() + WARM_UP
        loop.run()
        loop.close()
    return frames, (cpu_times[-1] - cpu_times[0]) / (frames[-1][-1] - frames[0][-1])


def summary(hertz, frames, cpu, seconds):
    from tests.view.simulated_display import Film, Frame

    film = Film(hertz, [Frame(*frame[:3]) for frame in frames])
    to_swap = [(swapped - polled) * 1000 for ticks, polled, _, swapped in frames if ticks]
    twentieths = quantiles(to_swap, n=20)
    return (
        f"{film.ticks_a_second:5.2f} ticks/s, "
        f"{(film.unseen_ticks + film.long_holds) * 60 / seconds:4.0f} hitches/min, "
        f"{sum(frame.ticks > 1 for frame in film.frames) * 60 / seconds:4.0f} doubled/min; "
        f"poll to swap {median(to_swap):4.1f} ms ({twentieths[0]:.1f} to {twentieths[-1]:.1f}), "
        f"to refresh {median(film.lags) * 1000:4.1f} ms; CPU {cpu:.0%}"
    )


def main(seconds):
    print("Poll to swap is the median, with the 5th and 95th percentiles.")
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"LANTERN_DUEL_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        for hertz, swap in ROWS:
            with ProcessPoolExecutor(1) as process:  # each row has a window of its own
                frames, cpu = process.submit(play_a_fight, hertz, swap, seconds).result()
            print(f"{hertz} Hz, swap {swap}: {summary(hertz, frames, cpu, seconds)}", flush=True)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else SECONDS)
