"""What a frame costs, and how long the game takes to open: `python -m tests.benchmarks.frame`.

It needs a display; `xvfb-run -a -s "-screen 0 1920x1080x24"` gives one with software GL. Name any
of `rate`, `python`, `tour` and `launch` to run only those. Frames go through the game's own loop
and window, with sound, one tick each, fed by virtual pads.

rate    Frames a second at 1280x720, uncapped. A frame is timed on the clock, from the poll until it
        is rasterised and swapped. "Processor" is the time of all threads, which other work on the
        machine disturbs less. The busiest scene is two Cranes' supers, over and over, with sparks
        and the full HUD.
python  The main thread's processor time for the tick and the drawing, into a 16x9 viewport:
        software GL sorts its pixels on that thread, which a graphics card would not.
tour    Every screen, and then every move of every fighter, each for the first time in the process,
        and last a whole match between two CPUs. It is timed as `python` is. A hitch would show as
        a worst frame longer than a tick, 16.7 ms.
launch  On the clock, from starting Python to the first frame on screen: `python -m game` beside a
        bare Arcade window, by turns. Both have their bytecode cached, as an install does.

That a press shows in the first frame after its tick is a test, in tests/window/test_picture.py.
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from statistics import mean, median, quantiles

from game.fight.data import FULL_METER
from game.fight.fighter import FighterState
from game.storage.fighters import fighter_names
from game.view.window import open_stage
from input_core import Pad
from tests.people.on_screen import OnScreen
from tests.window.tour import STOPS

WARM_UP_FRAMES, RATE_FRAMES, PYTHON_FRAMES, LAUNCHES = 20, 400, 400, 7
LOADING_FRAMES = 100  # in which the last of the art is unpacked
FULL_SIZE, TINY = (1280, 720), (16, 9)

# Both launches end themselves as soon as a frame has been drawn.
_FIRST_FRAME = """
import os, sys
def end_at_first_frame(event, arguments):
    if event == "import" and (window := getattr(sys.modules.get("arcade"), "Window", None)):
        window.flip = lambda self: (self.ctx.finish(), os._exit(0))
sys.addaudithook(end_at_first_frame)
"""
_BARE = (
    "import arcade; arcade.Window(1280, 720, antialiasing=False).on_draw = lambda: 0; arcade.run()"
)
_GAME = "import runpy; runpy.run_module('game', run_name='__main__')"


class Timed(OnScreen):
    """Plays through the loop, and keeps each frame's times in milliseconds."""

    def __init__(self, stage, size, drawing=True):
        self.stage, self.drawing = stage, drawing
        self.times, self.processor_times = [], []
        super().__init__(size)

    def open(self, size):
        from game.view.loop import Loop  # it needs OpenGL

        window, self.troupe = self.stage
        self.loop, self.size = Loop(window, self.app, self.troupe, lambda: self.fed), size

    def tick(self, events):
        self.fed, window = events, self.loop.window
        window.dispatch_events()
        timer = time.thread_time if self.size == TINY else time.perf_counter
        start, processor_start = timer(), time.process_time()
        self.loop.tick()
        if not self.drawing:
            return
        self.loop.theatre.draw(self.size)
        self.troupe.get_ready()
        if self.size == FULL_SIZE:
            window.flip()
        window.ctx.finish()
        self.times.append((timer() - start) * 1000)
        self.processor_times.append((time.process_time() - processor_start) * 1000)

    def close(self):
        self.loop.close()
        self.loop = self.app = None
        gc.collect()  # a player does not throw a whole game away at each screen


def two_supers(people):
    people.fight("crane", "crane", training=True, meter=(FULL_METER, FULL_METER))
    yield
    while True:
        for fighter, pad in zip(people.app.fight.fighters, (people.one, people.two), strict=True):
            fighter.meter = FULL_METER
            pad.dpad(2)
            pad.press(Pad.RIGHT_SHOULDER)
        people.wait(1)
        people.one.release(Pad.RIGHT_SHOULDER)
        people.two.release(Pad.RIGHT_SHOULDER)
        people.wait(3)
        yield


def busy_at(stop):
    """A stop of the tour, with the sticks circling and the buttons going."""

    def scene(people):
        STOPS[stop](people)
        while True:
            for x, y in ((0, -1), (0.7, -0.7), (1, 0), (0.2, 0.1)):
                yield
                people.one.move(Pad.LEFT_STICK, x, y)
                people.wait(2)
            for move in (people.one.press, people.one.release):
                move(Pad.WEST)
                people.wait(1)

    return scene


SCENES = {
    "two supers": two_supers,
    "dojo": busy_at("dojo"),
    "lab, stick": busy_at("lab_stick"),
    "lab, triggers": busy_at("lab_triggers"),
    "lab, chords": busy_at("lab_chords"),
}
RATED_SCENES = ("two supers", "dojo", "lab, stick")


def play_scene(stage, name, size, frames):
    """Each frame's time as `Timed` takes it, and its processor time over all threads."""
    with closing(Timed(stage, size, drawing=False)) as people:
        steps = SCENES[name](people)
        next(steps)
        people.drawing = True
        while len(people.times) < WARM_UP_FRAMES + frames:
            next(steps)
        return people.times[-frames:], people.processor_times[-frames:]


def summary(times):
    return f"median {median(times):.2f} ms, 99th {quantiles(times, n=100)[-1]:.2f} ms"


def rate(stage):
    stage[0].set_vsync(False)
    play_scene(stage, "dojo", FULL_SIZE, LOADING_FRAMES)  # a game spends these on its title
    for name in RATED_SCENES:
        times, work = play_scene(stage, name, FULL_SIZE, RATE_FRAMES)
        print(
            f"{name}: {1000 / mean(times):.0f} frames/s; {summary(times)}; "
            f"processor {mean(work):.1f} ms a frame"
        )


def python_times(stage):
    for name in SCENES:
        print(f"{name}: Python {summary(play_scene(stage, name, TINY, PYTHON_FRAMES)[0])}")


def every_move(name):
    def visit(people):
        people.fight(name, name, training=True)
        for move in people.app.fight.fighters[0].data.moves.values():
            fighter = people.app.fight.fighters[0]
            fighter.state, fighter.move, fighter.state_ticks = FighterState.MOVE, move, 0
            people.wait(move.ticks)

    return visit


def whole_match(people):
    STOPS["demo"](people)
    people.until(lambda: people.app.screen.name == "title", most=30_000)


def tour(stage):
    stops = STOPS | {f"{name}'s moves": every_move(name) for name in fighter_names()}
    stops["a whole match"] = whole_match
    times = {}
    for name, visit in stops.items():
        with closing(Timed(stage, TINY)) as people:
            visit(people)
            times[name] = people.times
    next(iter(times.values())).pop(0)  # the very first frame is part of the launch
    frames = [each for stop in times.values() for each in stop]
    worst = sorted(times, key=lambda name: -max(times[name]))[:3]
    print(f"tour of {len(stops)} stops, {len(frames)} frames: Python {summary(frames)}")
    print("worst frames:", ", ".join(f"{max(times[name]):.1f} ms ({name})" for name in worst))


def launch(folder):
    environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

    def seconds(program):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-c", _FIRST_FRAME + program], env=environment, check=True)
        return time.perf_counter() - start

    pairs = [(seconds(_BARE), seconds(_GAME)) for _ in range(LAUNCHES + 1)]
    bare, game = map(median, zip(*pairs[1:], strict=True))
    print(f"launch: bare Arcade {bare:.2f} s, the title {game:.2f} s, {game / bare:.2f} times")


def main(parts):
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"LANTERN_DUEL_HOME": folder, "SDL_AUDIODRIVER": "dummy"}
        if "launch" in parts:
            launch(folder)
        with open_stage() as stage:
            if "tour" in parts:  # first, while everything is still new
                tour(stage)
            if "python" in parts:
                python_times(stage)
            if "rate" in parts:
                rate(stage)


if __name__ == "__main__":
    main(sys.argv[1:] or ("rate", "python", "tour", "launch"))
