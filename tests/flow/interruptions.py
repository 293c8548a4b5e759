"""Each way that a screen can come up in mid-fight, and a player who goes on fighting."""

from game.flow.screens.fighting import Fighting
from game.flow.screens.reconnect import COUNTDOWN_TICKS
from input_core import Key, Pad, Plugged, RawChanged
from tests.people import People

# For each device: Punch, the other attacks, and the directions.
CONTROLS = {
    "pad": [
        *(Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.EAST, Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER),
        *(Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT, Pad.LEFT_X, Pad.LEFT_Y),
    ],
    "keys1": [Key[name] for name in "FGRTCVWSAD"],
    "keys2": [*(Key[name] for name in "KLIONM"), Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT],
}
INTERRUPTIONS = {}


class Scene(People):
    """The first player is on the named kind of device. The second, if any, is on pad2."""

    def __init__(self, kind):
        super().__init__()
        self.controls = CONTROLS[kind]
        self.hands = self.pads[0] if kind == "pad" else self.keys
        self.punch().wait(10)

    def punch(self):
        return self.tap(self.controls[0], on=self.hands)

    def begin(self, screen=Fighting, **setup):
        if screen is Fighting:
            self.tap(Pad.START, on=self.pads[1])
        return self.fight(screen=screen, **setup).wait(8)

    def keep_fighting(self, random, ticks):
        """Yields after each tick. The pace runs from mashing to holds and gaps of over a second."""
        longest, down, rest = random.choice([2, 6, 15, 40, 120]), set(), 0
        for _ in range(ticks):
            if not rest:
                control, rest = random.choice(self.controls), random.randint(1, longest)
                down ^= {control}
                self._set(control, random.choice([-1, 1]) * (control in down))
                if control in down and random.random() < 0.6:  # a tap, not a hold
                    down.remove(control)
                    self._set(control, 0)
            rest -= 1
            self.wait()
            yield

    def all_that_can_be_chosen(self):
        app = self.app
        cursors = [each.menu.chosen for each in app.screens if hasattr(each, "menu")]
        return list(app.screens), cursors, app.settings, [app.seating.device(n) for n in (0, 1)]

    def _set(self, control, value):
        if control in (Pad.LEFT_X, Pad.LEFT_Y):
            self.hands.move(control, value)
        elif value:
            self.hands.press(control)
        else:
            self.hands.release(control)


def interruption(screen):
    def register(bring_up):
        def scene_at(kind):
            bring_up(scene := Scene(kind))
            assert scene.app.screen.name == screen
            return scene

        INTERRUPTIONS[bring_up.__name__] = scene_at
        return bring_up

    return register


@interruption("reconnect")
def unplug(scene):
    scene.begin().pads[1].unplug()
    scene.wait()


@interruption("pause")
def the_other_pauses_and_is_unplugged(scene):
    the_other_pauses(scene)
    scene.pads[1].unplug()
    scene.wait()


@interruption("pause")
def the_other_pauses(scene):
    scene.begin().tap(Pad.START, on=scene.pads[1])


@interruption("options")
def the_other_opens_options(scene):
    the_other_pauses(scene)
    for button in (Pad.DPAD_DOWN, Pad.DPAD_DOWN, Pad.SOUTH):
        scene.tap(button, on=scene.pads[1])


@interruption("move_list")
def the_other_opens_the_move_list(scene):
    the_other_pauses(scene)
    for button in (Pad.DPAD_DOWN, Pad.SOUTH):
        scene.tap(button, on=scene.pads[1])


@interruption("joystick")
def the_other_brings_a_new_joystick(scene):
    unplug(scene)
    scene.backend.send(Plugged("pad3", unknown_model="0300" * 8))
    scene.wait().backend.send(RawChanged("pad3", "b0", 1))
    scene.wait()


@interruption("countdown")
def a_seat_is_claimed(scene):
    """It is the first player's device that claims it, and then goes on pressing."""
    failing = scene.backend.add_pad("pad3")
    scene.begin().app.seating.sit(0, "pad3")
    failing.unplug()
    scene.wait(10).punch()


def chooses_something(scene, random, ticks):
    """The countdown ends by itself, so it is watched only up to its last tick."""
    before = scene.all_that_can_be_chosen()
    if scene.app.screen.name == "countdown":
        ticks = min(ticks, COUNTDOWN_TICKS - scene.app.screen.age - 1)
    return any(scene.all_that_can_be_chosen() != before for _ in scene.keep_fighting(random, ticks))
