"""Seeded random use of every device."""

from random import Random

from input_core import Family, Key, Mouse, Pad
from input_core.backends.virtual import VirtualBackend

PAD_NAMES = ("pad1", "pad2", "pad3")
FIGHT_BUTTONS = [Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.EAST, Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER]
FIGHT_KEYS = [Key(name) for name in "wasdfghrtyklj"] + [Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN]


class RandomInput:
    """A source of random device events.

    `trouble` is the chance on each tick of a pause, a plug, a lost focus or a click.
    """

    def __init__(self, app, seed, trouble=0.01):
        self.app, self.random, self.trouble = app, Random(seed), trouble
        self.backend = VirtualBackend()
        self.pads = {name: self.backend.add_pad(name) for name in PAD_NAMES}
        self.unplugged, self.held, self.focused = set(), {}, True

    def events(self):
        random = self.random
        for _ in range(random.choice((0, 0, 1, 1, 2, 4))):
            random.choice((self._button, self._button, self._dpad, self._axis, self._key))()
        if random.random() < self.trouble:
            random.choice((self._plug, self._blur, self._pause, self._mouse, self._battery))()
        elif random.random() < 0.1:
            self._mend()
        return self.backend.poll()

    def let_go(self):
        """Of everything, with every pad plugged in and the window focused."""
        self._mend()
        for device, control in list(self.held):
            self._flip(device, control)
        for pad in self.pads.values():
            pad.dpad(5)
            pad.release(Pad.LEFT_STICK, Pad.RIGHT_STICK, Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER)
        return self.backend.poll()

    def _pad(self):
        return self.pads[self.random.choice([n for n in PAD_NAMES if n not in self.unplugged])]

    def _flip(self, device, control):
        if self.held.pop((device, control), False):
            device.release(control)
        else:
            device.press(control)
            self.held[device, control] = True

    def _button(self):
        self._flip(self._pad(), self.random.choice(FIGHT_BUTTONS))

    def _key(self):
        self._flip(self.backend.keyboard, self.random.choice(FIGHT_KEYS))

    def _dpad(self):
        self._pad().dpad(self.random.choice((5, 5, 5, *range(1, 10))))

    def _axis(self):
        random = self.random
        axis = random.choice((Pad.LEFT_X, Pad.LEFT_Y, Pad.RIGHT_Y, Pad.RIGHT_TRIGGER))
        least = 0 if axis is Pad.RIGHT_TRIGGER else -1
        self._pad().move(axis, random.choice((0, 0, random.uniform(least, 1))))

    def _pause(self):
        on_pad = self._pad(), Pad.START
        device, control = self.random.choice((on_pad, (self.backend.keyboard, Key.ESCAPE)))
        device.press(control)
        device.release(control)

    def _plug(self):
        if len(self.unplugged) < len(PAD_NAMES) - 1:
            (pad := self._pad()).unplug()
            self.unplugged.add(pad.name)
            self.held = {each: True for each in self.held if each[0] is not pad}

    def _blur(self):
        self.focused = False
        self.backend.focus(False)

    def _mouse(self):
        mouse, random = self.backend.mouse, self.random
        mouse.point(random.uniform(0, 1280), random.uniform(0, 720))
        mouse.move(Mouse.MOTION, random.uniform(-30, 30), random.uniform(-30, 30))
        mouse.move(Mouse.WHEEL, random.choice((-1, 0, 1)))
        self._flip(mouse, Mouse.LEFT)

    def _battery(self):
        self._pad().battery(self.random.random() < 0.5)

    def _mend(self):
        for name in sorted(self.unplugged):
            self.pads[name].plug(self.random.choice((Family.XBOX, Family.SWITCH)))
        self.unplugged.clear()
        if not self.focused:
            self.focused = True
            self.backend.focus(True)
