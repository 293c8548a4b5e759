import os
import random
import signal
import subprocess
import sys

import pygame
import pytest

from input_core.backends.sdl import SdlBackend
from input_core.devices.controls import Mouse, Pad
from input_core.devices.events import (
    BatteryChanged,
    ControlChanged,
    Family,
    FocusChanged,
    Plugged,
    PointerMoved,
    RawChanged,
    Unplugged,
)
from input_core.devices.joystick import SDL_AXES, SDL_BUTTONS
from input_core.devices.keys import Key
from input_core.devices.rumble import Motors
from input_core.errors import MappingError
from input_core.remapping.learner import Learner
from tests import virtual_sdl
from tests.input_core.backends.sdl_host import changes
from tests.virtual_sdl import HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, VirtualPad, VirtualStick


@pytest.fixture
def pad(backend):
    pad = VirtualPad()
    backend.poll()
    return pad


def plugs(events):
    return [(type(each), each.device) for each in events if isinstance(each, Plugged | Unplugged)]


@pytest.mark.parametrize(
    ("model", "family"),
    [
        ((0, 0), Family.GENERIC),
        (virtual_sdl.XBOX_360, Family.XBOX),
        (virtual_sdl.DUALSHOCK_4, Family.PLAYSTATION),
        (virtual_sdl.SWITCH_PRO, Family.SWITCH),
    ],
)
def test_a_pad_is_announced_once_with_its_family(backend, model, family):
    VirtualPad("Manette à café", model=model)
    events = backend.poll()
    assert events[0] == Plugged("pad1", family, "Manette à café")
    assert not any(event.value for event in events[1:])
    assert backend.poll() == []


def test_a_pad_from_before_the_backend_is_announced(pad):
    with SdlBackend() as later:
        assert plugs(later.poll()) == [(Plugged, "pad1")]


@pytest.mark.parametrize("name", sorted(SDL_BUTTONS.keys() - {"guide"}))  # SDL lengthens that one
def test_a_tap_between_two_polls_arrives_whole(backend, pad, name):
    # pygame's constants say what SDL's numbers are, independently of our table's order.
    constant = name.upper().replace("DP", "DPAD_")
    number = getattr(pygame, f"CONTROLLER_BUTTON_{constant}")
    pad.button(number, True)
    pad.button(number, False)
    assert changes(backend.poll()) == [(SDL_BUTTONS[name], 1), (SDL_BUTTONS[name], 0)]


@pytest.mark.parametrize(
    ("axis", "raw", "control", "value"),
    [
        ("LEFTX", -1, Pad.LEFT_X, -1),
        ("LEFTY", -1, Pad.LEFT_Y, 1),
        ("RIGHTX", 0.5, Pad.RIGHT_X, 0.5),
        ("RIGHTY", 1, Pad.RIGHT_Y, -1),
        ("TRIGGERLEFT", 1, Pad.LEFT_TRIGGER, 1),
        ("TRIGGERRIGHT", 0.5, Pad.RIGHT_TRIGGER, 0.75),
    ],
)
def test_axes_are_normalised_with_y_up(backend, pad, axis, raw, control, value):
    pad.axis(getattr(pygame, f"CONTROLLER_AXIS_{axis}"), raw)
    assert changes(backend.poll())[-1] == (control, value)


def test_an_unplug_is_releases_and_then_the_removal(backend, pad):
    pad.press(Pad.WEST)
    backend.poll()
    pad.detach()
    events = backend.poll()
    assert ControlChanged("pad1", Pad.WEST, 0) in events
    assert events[-1] == Unplugged("pad1")


def test_identical_pads_stay_apart_and_a_new_one_takes_the_lowest_name(backend):
    first, second, third = VirtualPad(), VirtualPad(), VirtualPad()
    backend.poll()
    first.detach()
    VirtualPad()
    assert plugs(backend.poll()) == [(Unplugged, "pad1"), (Plugged, "pad1")]
    third.press(Pad.EAST)
    assert backend.poll() == [ControlChanged("pad3", Pad.EAST, 1)]
    backend.rumble([Motors("pad2", 1, 0.5, 60)])
    assert (second.rumbles, third.rumbles) == ([(1, 0.5)], [])


def test_a_ninth_pad_waits_for_a_name(backend):
    pads = [VirtualPad() for _ in range(9)]
    assert len(plugs(backend.poll())) == 8
    pads[3].detach()
    assert plugs(backend.poll()) == [(Unplugged, "pad4"), (Plugged, "pad4")]
    pads[8].press(Pad.SOUTH)
    assert backend.poll() == [ControlChanged("pad4", Pad.SOUTH, 1)]


def test_random_plugging_between_polls_leaves_each_pad_with_one_name(backend):
    chance, pads, names = random.Random(1), [], set()
    for _ in range(150):
        for _ in range(chance.randint(1, 4)):
            if len(pads) < chance.randint(1, 6):
                pads.append(VirtualPad())
            else:
                pads.pop(chance.randrange(len(pads))).detach()
        for kind, name in plugs(backend.poll()):
            assert (name in names) == (kind is Unplugged)
            names ^= {name}
        for pad in pads:
            pad.tap(Pad.NORTH)
        assert sorted(event.device for event in backend.poll() if event.value) == sorted(names)


def test_rumble_stops_when_told_and_on_closing(backend, pad):
    backend.rumble([Motors("pad1", 0.5, 1, 600), Motors("pad7", 1, 1, 5), Motors("pad1")])
    backend.rumble([Motors("pad1", 1, 0, 600)])
    backend.close()
    assert pad.rumbles == [(0.5, 1), (0, 0), (1, 0), (0, 0)]


def test_rumble_ends_by_itself(backend, pad):
    backend.rumble([Motors("pad1", 1, 1, 1)])
    pygame.time.wait(40)
    backend.poll()
    assert pad.rumbles == [(1, 1), (0, 0)]


def test_a_hovering_battery_warns_once(backend, pad, monkeypatch):
    class Draining:  # SDL gives a virtual pad no battery
        levels = iter(["medium", "low", "medium", "unknown", "low", "empty", "wired"])

        def get_power_level(self):
            return next(self.levels)

        def get_init(self):
            return True

    [open_pad] = backend._pads.values()
    with monkeypatch.context() as patch:
        patch.setattr(open_pad, "handle", Draining())
        events = [event for _ in range(7) for event in backend.poll()]
    assert events == [BatteryChanged("pad1", True), BatteryChanged("pad1", False)]


def test_an_unknown_stick_reports_raw_elements(backend):
    stick = VirtualStick()
    assert len(backend.poll()[0].unknown_model) == 32
    stick.button(3, True)
    stick.hat(HAT_UP | HAT_LEFT)
    stick.hat(HAT_LEFT)
    expected = [("b3", 1), ("h0.1", 1), ("h0.8", 1), ("h0.1", 0)]
    assert backend.poll() == [RawChanged("pad1", *report) for report in expected]


def test_an_unknown_stick_is_learned_and_comes_back_as_a_pad(backend):
    stick = VirtualStick(rest={2: -1, 3: 0.8})  # a trigger and a throttle
    model = backend.poll()[0].unknown_model
    moves = {
        Pad.DPAD_UP: lambda on: stick.hat(HAT_UP * on),
        Pad.DPAD_DOWN: lambda on: stick.hat(HAT_DOWN * on),
        Pad.DPAD_LEFT: lambda on: stick.hat(HAT_LEFT * on),
        Pad.DPAD_RIGHT: lambda on: stick.hat(HAT_RIGHT * on),
        Pad.SOUTH: lambda on: stick.button(7, on),
        Pad.WEST: lambda on: stick.button(0, on),
        Pad.RIGHT_TRIGGER: lambda on: [stick.axis(2, to) for to in (-0.9, 1 if on else -1)],
        Pad.LEFT_X: lambda on: stick.axis(1, -on),
        Pad.LEFT_Y: lambda on: stick.axis(0, -on),
    }
    learner = Learner("pad1", wait_ticks=60)
    while question := learner.asking:
        for on in (1, 0):
            moves.get(question.control, bool)(on)
            learner.tick(backend.poll())
        while learner.asking is question:
            learner.tick(backend.poll())

    backend.set_layouts({model: learner.layout})
    assert backend.poll() == [Unplugged("pad1"), Plugged("pad1", product="Test stick")]
    for control, move in moves.items():
        move(1)
        assert changes(backend.poll())[-1] == (control, 1)
        move(0)
        assert changes(backend.poll())[-1] == (control, 0)


def test_a_saved_layout_serves_the_next_stick_of_that_model_until_forgotten(backend):
    with VirtualStick():
        layouts = {backend.poll()[0].unknown_model: "a:b1"}
    backend.set_layouts(layouts)
    backend.poll()
    VirtualStick()
    assert backend.poll() == [Plugged("pad1", product="Test stick")]
    backend.set_layouts(layouts)
    with pytest.raises(MappingError):
        backend.set_layouts({"0": "a:nonsense"})
    assert backend.poll() == []
    backend.set_layouts({})
    assert backend.poll()[-1].unknown_model in layouts


def test_a_mappings_file_needs_no_platform_field(backend, tmp_path):
    with VirtualStick("Filed", model=(0x1234, 0x5678)):
        model = backend.poll()[0].unknown_model
    path = tmp_path / "pads.txt"
    lines = f"{model},Filed,y:b2,\r\n# a note\r\n{model},Filed,x:b2,platform:Amiga,\r\n"
    path.write_bytes(lines.encode("utf-8-sig"))
    with SdlBackend(path) as informed:
        stick = VirtualStick("Filed", model=(0x1234, 0x5678))
        assert informed.poll()[0].unknown_model == ""
        stick.button(2, True)
        assert changes(informed.poll()) == [(Pad.NORTH, 1)]


def test_a_hosts_loop_gives_pads_keys_mouse_and_focus(backend):
    hosted, event = SdlBackend(pumps=False), pygame.event.Event
    pad = VirtualPad()
    assert plugs(hosted.translate(pygame.event.get())) == [(Plugged, "pad1")]
    pad.move(SDL_AXES["lefty"], 1)
    assert changes(hosted.translate(pygame.event.get())) == [(Pad.LEFT_Y, 1)]
    assert hosted.translate(
        [
            event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z),
            event(pygame.KEYDOWN, scancode=pygame.KSCAN_F15),
            event(pygame.MOUSEMOTION, pos=(5, 6), rel=(2, 3)),
            event(pygame.MOUSEBUTTONUP, pos=(5, 7), button=pygame.BUTTON_RIGHT),
            event(pygame.MOUSEBUTTONDOWN, pos=(5, 7), button=pygame.BUTTON_WHEELUP),
            event(pygame.MOUSEWHEEL, y=1),
            event(pygame.MOUSEWHEEL, y=0, precise_y=0.25),
            event(pygame.WINDOWFOCUSLOST),
            event(pygame.QUIT),
        ]
    ) == [
        ControlChanged("keyboard", Key.W, 1),
        PointerMoved(5, 6),
        ControlChanged("mouse", Mouse.X, 2),
        ControlChanged("mouse", Mouse.Y, -3),
        PointerMoved(5, 7),
        ControlChanged("mouse", Mouse.RIGHT, 0),
        ControlChanged("mouse", Mouse.WHEEL, 1),
        ControlChanged("mouse", Mouse.WHEEL, 0.25),
        FocusChanged(False),
    ]
    with pytest.raises(RuntimeError, match="translate"):
        hosted.poll()
    hosted.close()


# Any video driver but SDL's dummy one. The Windows wheel is built without "offscreen".
HOST_DRIVER = "windows" if sys.platform == "win32" else "offscreen"


def run(code):
    environment = {**os.environ, "SDL_VIDEODRIVER": HOST_DRIVER}
    environment.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    code = f"from input_core.backends.sdl import SdlBackend\nimport pygame, signal\n{code}"
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.only_on("linux", "darwin", reason="Windows has no SIGTERM to send")
def test_beside_another_window_sdl_is_quiet_windowless_and_leaves_signals_alone():
    result = run(
        "SdlBackend(); print(pygame.display.get_driver(), flush=True)\n"
        "signal.raise_signal(signal.SIGTERM)"
    )
    assert (result.stdout, result.returncode) == ("dummy\n", -signal.SIGTERM)


def test_a_host_keeps_its_video_driver_and_may_quit_first():
    result = run(
        "backend = SdlBackend(pumps=False); pygame.display.init()\n"
        "from tests.virtual_sdl import VirtualPad\n"
        "VirtualPad(); backend.translate(pygame.event.get())\n"
        "print(pygame.display.get_driver()); pygame.quit(); backend.close()"
    )
    assert (result.stdout, result.returncode) == (f"{HOST_DRIVER}\n", 0)
