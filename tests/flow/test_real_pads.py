"""The whole game on pads that are plugged into the real SDL."""

import pytest

from game.flow.app import App
from game.storage.home import Home
from game.view.pads import add_pad_lists, use_layouts
from input_core import ControlChanged, Key, Pad
from input_core.backends.sdl import SdlBackend
from tests import virtual_sdl
from tests.people import People
from tests.virtual_sdl import HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, VirtualPad, VirtualStick


class OnSdlPads(People):
    """Does for the game what the window's loop does."""

    def __init__(self, app, backend):
        self._applied = None
        app.input.rumble.backend = backend.rumble
        super().__init__(app, pads=0, backend=backend)

    def wait(self, ticks=1):
        for _ in range(ticks):
            if (wanted := (self.app.settings.joysticks, self.app.pad_to_set_up)) != self._applied:
                use_layouts(self.backend, *wanted)
                self._applied = wanted
            super().wait()
        return self


@pytest.fixture
def people(home):
    with SdlBackend() as backend:
        if backend.poll():
            pytest.skip("a real pad is plugged in, and would join the game")
        yield OnSdlPads(App(Home(home)), backend)
    virtual_sdl.detach_all()


def test_a_pad_is_pulled_in_mid_fight_and_another_plays_on(people):
    first, second = people.pads = [VirtualPad(), VirtualPad()]
    app = people.wait().start_versus().app
    crane, ox = app.fight.fighters
    first.move(Pad.LEFT_X, 1)
    second.press(Pad.DPAD_LEFT)
    people.wait(150).tap(Pad.WEST).wait(20)
    assert (health := ox.health) < 1000
    assert any(low or high for low, high in second.rumbles)

    before = app.fight.state_hash()
    second.detach()
    assert people.wait().app.screen.name == "reconnect"
    third = VirtualPad("Another pad")
    people.wait(30).tap(Pad.SOUTH, on=third).until("fight")
    assert app.fight.state_hash() == before

    assert people.wait(30).app.match.records[1].direction == 5
    people.tap(Pad.WEST, on=third).wait(20)
    assert crane.health < 1000
    assert ox.health == health


def test_a_joystick_that_sdl_does_not_know_is_set_up_and_then_joins(people, home):
    def tap_button(number):
        stick.button(number, True)
        people.wait(2)
        stick.button(number, False)
        people.wait(30)

    stick = VirtualStick()
    people.wait()
    tap_button(0)
    assert (people.app.screen.name, people.app.notices) == ("joystick", [])
    for way in (HAT_UP, HAT_DOWN, HAT_LEFT, HAT_RIGHT):
        stick.hat(way)
        people.wait(2)
        stick.hat(0)
        people.wait(30)
    tap_button(3)
    people.until("title", most=10_000).wait(5)
    tap_button(3)
    assert (people.app.screen.name, people.app.seating.device(0)) == ("menu", "pad1")
    stick.hat(HAT_DOWN)
    assert people.wait().row.label == "Versus"
    assert App(Home(home)).settings.joysticks == people.app.settings.joysticks != {}


def ask_to_set_up_again(people):
    [pad] = people.pads = [VirtualPad()]
    people.wait().join().choose("Options").choose("Set up this pad again").choose("Set up")
    assert (people.wait().app.screen.name, people.app.notices) == ("joystick", [])
    return pad


def test_a_pad_that_sdl_maps_wrongly_is_set_up_again(people):
    pad = ask_to_set_up_again(people)
    for control in (Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT, Pad.NORTH):
        people.wait(30).tap(control)
    people.until("options", most=10_000).wait(5)
    pad.press(Pad.NORTH)
    assert people.backend.poll() == [ControlChanged("pad1", Pad.SOUTH, 1)]


def test_giving_that_up_leaves_the_pad_as_it_was(people):
    pad = ask_to_set_up_again(people)
    people.app.tick([ControlChanged("keyboard", Key.ESCAPE, 1)])
    assert people.wait(5).app.screen.name == "options"
    pad.press(Pad.NORTH)
    assert people.backend.poll() == [ControlChanged("pad1", Pad.NORTH, 1)]


@pytest.mark.parametrize(
    ("product", "encoding", "rest", "trouble"),
    [
        (1, "utf-8", "", None),
        (2, "utf-8-sig", "\r\n# a note\r\n", None),
        (3, "utf-8", "\nmy other pad,a:b0\n", "gamecontrollerdb.txt:2: a mapping is"),
        (4, "utf-16", "", "not UTF-8"),
    ],
)
def test_a_players_own_list_of_pads_wins(people, home, product, encoding, rest, trouble):
    pad = VirtualPad(model=(0x4321, product))
    model = people.wait().backend.mapping_of("pad1").partition(",")[0]
    home.mkdir(exist_ok=True)
    (home / "gamecontrollerdb.txt").write_bytes(f"{model},Mine,y:b0,{rest}".encode(encoding))
    with SdlBackend() as pads:
        add_pad_lists(pads, folder := Home(home))
        pads.poll(), pads.poll()
        pad.press(Pad.SOUTH)
        assert pads.poll()[-1].control is (Pad.SOUTH if encoding == "utf-16" else Pad.NORTH)
    assert [trouble in each for each in folder.errors] == [True] * bool(trouble)
