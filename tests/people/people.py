"""People with pads, a keyboard and a mouse, who find their way through menus by reading them."""

from math import hypot

from game.fight.record import BUTTONS
from game.fight.setup import Setup
from game.flow.app import App
from game.flow.input.actions import HOLD_TICKS
from game.flow.screens.fighting import Fighting
from game.storage.assets import load_stage
from game.storage.fighters import load_fighter
from game.storage.home import Home
from game.storage.settings import HALVES
from input_core import Family, Key, Mouse, Pad
from input_core.backends.virtual import VirtualBackend
from input_core.directions import axes, relative

_FAMILIES = (Family.XBOX, Family.PLAYSTATION)
_SHORT_NAMES = {"U": "USE", "T": "THROW", "S": "SPECIAL"}
_WAYS = {"left": (0, -1), "right": (0, 1), "down": (1, -1), "up": (1, 1)}  # an axis and its sign


class People:
    """They begin at the title, with nobody seated. Methods that act return self, so they chain.

    A control is pressed on the keyboard, the mouse or the first pad, unless `on` gives a device.
    """

    patience = 2000  # the most ticks that `until` waits

    def __init__(self, app=None, pads=2, backend=None):
        self.app, self.backend = app or App(), backend or VirtualBackend()
        self.pads = [self.backend.add_pad(f"pad{n + 1}", _FAMILIES[n]) for n in range(pads)]
        self.events = []  # all that the fight has reported
        self.on_stick = set()  # the seats that steer with the stick, and not the d-pad
        self._held, self._directions = [set(), set()], [5, 5]
        self.wait()

    # Devices

    @property
    def one(self):
        return self.pads[0]

    @property
    def two(self):
        return self.pads[1]

    @property
    def keys(self):
        return self.backend.keyboard

    @property
    def mouse(self):
        return self.backend.mouse

    def device_of(self, seat):
        name = self.app.seating.device(seat)
        return self.keys if name in HALVES else next(pad for pad in self.pads if pad.name == name)

    def _device_with(self, control):
        if isinstance(control, Pad):
            return self.one
        return self.mouse if isinstance(control, Mouse) else self.keys

    # What they see

    @property
    def screen(self):
        return self.app.screen

    @property
    def menu(self):
        """The top screen's; on the select screen, the first player's."""
        return getattr(self.screen, "menu", None) or self.screen.menus[0]

    @property
    def row(self):
        return self.menu.rows[self.menu.chosen]

    def notices(self):
        return " ".join(notice.text for notice in self.app.notices)

    def seen(self, kind, player=0):
        return [each.value for each in self.events if (each.kind, each.player) == (kind, player)]

    # Time

    def tick(self, events):
        """Every tick comes through here. A subclass may draw it, or run it through the loop."""
        self.app.tick(events)

    def wait(self, ticks=1, *events):
        """`events` are raw ones, which arrive on the first tick."""
        for tick in range(ticks):
            self.tick([*self.backend.poll(), *events * (not tick)])
            self.events += self.app.happened.fight_events
        return self

    def until(self, goal, most=None):
        """`goal` is a screen's name, or a function that says when to stop."""
        for _ in range(most or self.patience):
            if goal() if callable(goal) else self.screen.name == goal:
                return self
            self.wait()
        raise AssertionError(f"still at {self.screen.name}, waiting for {goal}")

    # Single controls

    def press(self, control, ticks=1, *, on=None):
        (on or self._device_with(control)).press(control)
        return self.wait(ticks)

    def release(self, control, ticks=1, *, on=None):
        (on or self._device_with(control)).release(control)
        return self.wait(ticks)

    def tap(self, *controls, on=None):
        """One after another. Each is down for a tick and up for a tick."""
        for control in controls:
            self.press(control, on=on).release(control, on=on)
        return self

    def roll(self, directions, button):
        """On the first pad: each d-pad direction for two ticks, and then a tap of the button."""
        for digit in directions:
            self.one.dpad(int(digit))
            self.wait(2)
        self.tap(button).one.dpad(5)
        return self

    def click(self, x, y):
        self.mouse.point(x, y)
        return self.tap(Mouse.LEFT)

    # Menus, as the first player works them

    @property
    def _is_on_keys(self):
        return self.app.seating.device(0) in HALVES

    def join(self, *devices):
        """Each is a pad, or a key of one half of the keyboard. With none, every pad joins."""
        for device in devices or self.pads:
            self.tap(device) if isinstance(device, Key) else self.tap(Pad.SOUTH, on=device)
            self.wait(2)
        return self

    def go_to(self, label):
        down = self.app.seating.bindings(0)["down"] if self._is_on_keys else Pad.DPAD_DOWN
        self.until(lambda: not self.screen.is_entering)
        for _ in self.menu.rows:
            if self.row.label != label:
                self.tap(down)
        assert self.row.label == label
        return self

    def choose(self, *labels):
        for label in labels:
            confirm = Key.ENTER if self._is_on_keys else Pad.SOUTH
            ticks = 1 + HOLD_TICKS if self.go_to(label).row.is_costly else 1
            self.press(confirm, ticks).release(confirm)
        return self

    def pause(self):
        return self.tap(Key.ESCAPE if self._is_on_keys else Pad.START)

    def start_versus(self):
        """From the title to the first tick of a fight, through the menus."""
        self.join().choose("Versus")
        for pad in self.pads:
            self.tap(Pad.START, on=pad)
        return self.until("fight")

    def fight(self, first="crane", second="ox", screen=Fighting, **setup):
        """Open a fight directly. If nobody has a seat, the pads join first."""
        if not self.app.seating.device(0):
            self.join()
        fighters = load_fighter(first), load_fighter(second)
        setup = {"fighters": fighters, "stage": load_stage(), "start": "fight"} | setup
        self.app.open(screen(self.app, Setup(**setup)))
        return self.wait(2)

    # Fighting, through each player's own bindings

    def set_hands(self, seat, direction, buttons=""):
        """Hold a direction on screen and buttons such as "PK", and no more. No time passes."""
        device, position = self.device_of(seat), axes(direction)
        slots = {BUTTONS[_SHORT_NAMES.get(name, name)].slot for name in buttons}
        if seat not in self.on_stick:
            slots |= {way for way, (axis, sign) in _WAYS.items() if position[axis] == sign}
        elif direction != self._directions[seat]:
            device.move(Pad.LEFT_STICK, *(each / (hypot(*position) or 1) for each in position))
        for slot in sorted(slots ^ self._held[seat]):
            device.move(self.app.seating.bindings(seat)[slot], float(slot in slots))
        self._held[seat], self._directions[seat] = slots, direction

    def set_hands_as_in(self, records):
        for seat, record in enumerate(records):
            held = [name for name, button in BUTTONS.items() if record.held & button.bit]
            self.set_hands(seat, record.direction, set(held) - {"TAUNT"})  # it has no one control

    def hold(self, direction=5, buttons="", ticks=1, facing=None):
        """As the first player. 6 is forward."""
        facing = facing or self.app.fight.fighters[0].facing
        self.set_hands(0, relative(direction, facing), buttons)
        return self.wait(ticks)

    def play(self, line, facing=None):
        """`2*3 3 6P` holds down for three ticks, and so on. Then it lets go for one."""
        for word in [*line.split(), "5"]:
            hands, _, ticks = word.partition("*")
            self.hold(int(hands[0]), hands[1:], int(ticks or 1), facing)
        return self


def at_the_main_menu(folder=None):
    """One person, seated with a pad. Their files are in `folder`."""
    return People(App(Home(folder)), pads=1).join()


def in_a_fight(setup, devices=("d-pad", "d-pad")):
    """Two people, before a fight's first tick. Each has a "d-pad", a "stick" or "keys"."""
    people = People()
    for seat, kind in enumerate(devices):
        people.app.seating.sit(seat, HALVES[seat] if kind == "keys" else people.pads[seat].name)
        if kind == "stick":
            people.on_stick.add(seat)
    people.app.open(Fighting(people.app, setup))
    return people
