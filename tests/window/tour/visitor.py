"""Someone who plays with virtual devices, and the list of stops that they can be sent to."""

from game.fight.setup import Setup
from game.flow.app import App
from game.flow.screens.fighting import Fighting
from game.storage.assets import load_stage
from game.storage.fighters import load_fighter
from game.view.screenshot import Renderer
from input_core import Family, Key, Pad
from input_core.backends.virtual import VirtualBackend

STOPS = {}


def stop(visit):
    STOPS[visit.__name__] = visit
    return visit


class Visitor:
    """Has an Xbox pad, a PlayStation pad and a keyboard."""

    def __init__(self, size=(1280, 720)):
        self.app, self.devices = App(), VirtualBackend()
        self.open(size)
        self.keys = self.devices.keyboard
        self.one = self.devices.add_pad("pad1", Family.XBOX)
        self.two = self.devices.add_pad("pad2", Family.PLAYSTATION)
        self.wait(1)

    def open(self, size):
        self.renderer = Renderer(self.app, size)

    def tick(self, events):
        self.renderer.follow(self.app.tick(events))

    def wait(self, ticks, *events):
        for tick in range(ticks):
            self.tick([*self.devices.poll(), *events * (not tick)])

    def until(self, reached, most=2000):
        for _ in range(most):
            if reached():
                return
            self.wait(1)
        raise AssertionError(f"never got there, and ended at {self.app.screen.name}")

    def tap(self, device, *controls):
        for control in controls:
            device.press(control)
            self.wait(1)
            device.release(control)
            self.wait(1)

    def do(self, pad, directions, button):
        for digit in directions:
            pad.dpad(int(digit))
            self.wait(2)
        self.tap(pad, button)
        pad.dpad(5)

    def point_at(self, label):
        screen = self.app.screen
        menu = getattr(screen, "menu", None) or screen.menus[0]
        down = (self.one, Pad.DPAD_DOWN) if self._on_pad() else (self.keys, Key.S)
        for _ in range(
            ([row.label for row in menu.rows].index(label) - menu.chosen) % len(menu.rows)
        ):
            self.tap(*down)

    def choose(self, *labels):
        for label in labels:
            self.point_at(label)
            self.tap(*((self.one, Pad.SOUTH) if self._on_pad() else (self.keys, Key.ENTER)))

    def join(self, *devices):
        for device in devices:
            self.tap(*((self.keys, device) if isinstance(device, Key) else (device, Pad.SOUTH)))
            self.wait(2)

    def fight(self, first="crane", second="ox", **setup):
        if not self.app.seating.device(0):
            self.join(self.one, self.two)
        fighters = load_fighter(first), load_fighter(second)
        setup = {"fighters": fighters, "stage": load_stage(), "start": "fight"} | setup
        self.app.open(Fighting(self.app, Setup(**setup)))
        self.wait(2)

    def _on_pad(self):
        return self.app.seating.device(0) == "pad1"
