"""One player, alone, who reaches the dojo and the lessons by pressing what a player presses."""

from game.flow.app import App
from game.flow.input import tools
from input_core import Family, Key, Pad
from input_core.backends.virtual import VirtualBackend
from input_core.directions import axes, relative

SLOTS = {"P": "punch", "K": "kick", "H": "heavy", "U": "use", "T": "throw", "S": "special"}


class Pupil:
    def __init__(self, device="pad", home=None, settings=None):
        self.app, self.devices = App(home), VirtualBackend()
        for name, value in (settings or {}).items():
            self.app.change_setting(name, value)
        self.on_pad = device == "pad"
        self.device = self.devices.keyboard
        if self.on_pad:
            self.device = self.devices.add_pad("pad1", Family.XBOX)
        self.events, self._down = [], set()
        self.wait(1)
        self.tap({"pad": Pad.SOUTH, "keys1": Key.F, "keys2": Key.K}[device])
        self.wait(2)

    @property
    def screen(self):
        return self.app.screen

    @property
    def me(self):
        return self.app.fight.fighters[0]

    @property
    def other(self):
        return self.app.fight.fighters[1]

    @property
    def complaint(self):
        return self.screen.complaint and self.screen.complaint.text

    def seen(self, kind, player=0):
        return [each.value for each in self.events if (each.kind, each.player) == (kind, player)]

    def wait(self, ticks):
        for _ in range(ticks):
            self.events += self.app.tick(self.devices.poll()).fight_events

    def until(self, reached, most=900):
        for _ in range(most):
            if reached():
                return
            self.wait(1)
        raise AssertionError(f"never got there, and ended at {self.screen.name}")

    def tap(self, control):
        self.device.press(control)
        self.wait(1)
        self.device.release(control)
        self.wait(1)

    def tool(self, name, times=1):
        """Presses whatever the prompt shows."""
        for _ in range(times):
            self.tap(self.screen.tools.prompt(getattr(tools, name.upper())).control)

    def hold(self, direction=5, buttons="", ticks=1, facing=None):
        """6 is forward. It goes through the player's own bindings."""
        x, y = axes(relative(direction, facing or self.me.facing))
        slots = [("", "right", "left")[x], ("", "up", "down")[y], *map(SLOTS.get, buttons)]
        wanted = {self.app.seating.bindings(0)[slot] for slot in slots if slot}
        self.device.release(*self._down - wanted)
        self.device.press(*wanted - self._down)
        self._down = wanted
        self.wait(ticks)

    def play(self, line, facing=None):
        """`2*3 3 6P` holds down for three ticks, and so on. Then it lets go for one."""
        for word in [*line.split(), "5"]:
            hands, _, ticks = word.partition("*")
            self.hold(int(hands[0]), hands[1:], int(ticks or 1), facing)

    def pause(self):
        self.tap(Pad.START if self.on_pad else Key.ESCAPE)

    def choose(self, *labels):
        for label in labels:
            menu = getattr(self.screen, "menu", None) or self.screen.menus[0]
            for _ in menu.rows:
                if menu.rows[menu.chosen].label != label:
                    self.tap(Pad.DPAD_DOWN if self.on_pad else Key.DOWN)
            assert menu.rows[menu.chosen].label == label
            self.tap(Pad.SOUTH if self.on_pad else Key.ENTER)
        return self

    def set(self, **wanted):
        """In the dojo's own menu."""
        self.pause()
        self.choose("Dojo settings")
        for name, value in wanted.items():
            label = name.replace("_", " ").capitalize()
            for _ in range(8):
                if (label, value) not in [(row.label, row.value) for row in self.screen.menu.rows]:
                    self.choose(label)
            assert (label, value) in [(row.label, row.value) for row in self.screen.menu.rows]
        return self.choose("Resume")


def in_the_dojo(fighters="crane ox", **options):
    pupil = Pupil(**options).choose("Dojo")
    roster = {each.name: each for each in pupil.screen.roster}
    pupil.screen.picks = [roster[name] for name in fighters.split()]
    return pupil.choose("Begin")


def in_a_lesson(title, **options):
    return Pupil(**options).choose("Lessons", title)
