"""The real window and loop, stopped at one moment of a fight.

It prints where each click lands in the design's units. The right button toggles full screen.
"""

import json

from game.view.window import open_stage
from input_core import ControlChanged, Mouse, PointerMoved
from tests.people.on_screen import OnScreen


class Still(OnScreen):
    def __init__(self, stage):
        self.stage, self.pointer = stage, None
        super().__init__()

    def open(self, size):
        from game.view.loop import Loop  # it needs OpenGL

        window, troupe = self.stage
        self.loop = Loop(window, self.app, troupe, lambda: self.fed)

    def tick(self, events):
        self.fed = events
        self.loop.tick()

    def watch_the_mouse(self, late):
        for event in self.loop.live.poll():
            match event:
                case PointerMoved(x, y):
                    self.pointer = x, y
                case ControlChanged(control=Mouse.LEFT, value=0):
                    print(json.dumps(self.pointer), flush=True)
                case ControlChanged(control=Mouse.RIGHT, value=0):
                    self.loop.window.set_fullscreen(not self.loop.window.fullscreen)
                    print("toggled", flush=True)


with open_stage() as stage:
    still = Still(stage)
    still.fight()
    still.loop.tick = still.watch_the_mouse
    print("ready", flush=True)
    still.loop.run()
