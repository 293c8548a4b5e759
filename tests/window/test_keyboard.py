"""Real X key events into a real window. Keys are sent by keycode, as a keyboard sends them."""

import json
import os
import subprocess
import sys

import pytest

W, A, Q, SEMICOLON, LEFT_BRACKET, NUM_1, SHIFT, NUM_LOCK = 25, 38, 24, 47, 34, 87, 50, 77


class Echo:
    def __init__(self, process, xdotool):
        self._process, self._xdotool = process, xdotool
        self.window, self.other = json.loads(process.stdout.readline())

    def after(self, commands):
        self._xdotool(*commands.split())
        print(file=self._process.stdin, flush=True)
        events, self.own_presses = json.loads(self._process.stdout.readline())
        return events


@pytest.fixture(scope="module", params=["pyglet", pytest.param("arcade", marks=pytest.mark.slow)])
def running(request, display, xdotool):
    environment = {**os.environ, "DISPLAY": display}
    environment.pop("ARCADE_HEADLESS", None)
    with subprocess.Popen(
        [sys.executable, "-m", "tests.window.event_echo", request.param],
        cwd=request.config.rootpath,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Echo(process, xdotool)


@pytest.fixture
def echo(running):
    running.after(f"mousemove 800 800 windowfocus {running.window}")
    return running


def test_shift_during_a_hold_neither_sticks_nor_swallows(echo):
    events = echo.after(f"keydown {SEMICOLON} keydown {SHIFT} keyup {SEMICOLON} keyup {SHIFT}")
    assert events == ["semicolon 1", "left_shift 1", "semicolon 0", "left_shift 0"]
    assert echo.after(f"key {SEMICOLON}") == ["semicolon 1", "semicolon 0"]


def test_num_lock_during_a_hold_neither_sticks_nor_swallows(echo):
    for _ in ("on", "off"):
        assert echo.after(f"keydown {NUM_1} key {NUM_LOCK} keyup {NUM_1}") == ["num_1 1", "num_1 0"]


def test_a_key_let_go_in_another_window_works_on_return(echo):
    assert echo.after(f"keydown {W}") == ["w 1"]
    assert echo.after(f"windowfocus {echo.other} keyup {W}") == ["blur"]
    assert echo.after(f"windowfocus {echo.window} key {W}") == ["focus", "w 1", "w 0"]
    assert echo.own_presses == [ord("w")]


@pytest.mark.slow
def test_a_long_hold_is_one_press(echo):
    assert echo.after(f"keydown {W} sleep 0.9 keyup {W}") == ["w 1", "w 0"]


@pytest.mark.parametrize("layout", ["fr", "ru"])
def test_keys_are_named_by_position_on_any_layout(echo, keyboard_layout, layout):
    keyboard_layout(layout)
    events = echo.after(f"key {W} {A} {Q} {LEFT_BRACKET} {SEMICOLON}")  # [ is a French dead key
    assert echo.own_presses[0] != ord("w")  # the layout did change
    names = ["w", "a", "q", "left_bracket", "semicolon"]
    assert events == [f"{name} {value}" for name in names for value in (1, 0)]


def test_keys_sent_by_their_us_names_arrive_as_themselves(echo):
    names = {"Return": "enter", "Escape": "escape", "Left": "left", "Next": "page_down"}
    names |= {"KP_Enter": "num_enter", "F11": "f11", "slash": "slash", "space": "space"}
    events = echo.after("key --delay 2 " + " ".join(names))
    assert events[::2] == [f"{name} 1" for name in names.values()]


def test_the_mouse_has_y_up_and_the_hosts_coordinates(echo):
    echo.after(f"mousemove --window {echo.window} 50 50")
    assert echo.after("mousemove_relative -- 10 -20")[-2:] == ["mouse_x 10", "mouse_y 20"]
    at, press, _, release, wheel = echo.after("click 3 click 4")
    assert at == "at 60 69"
    assert (press, release, wheel) == ("mouse_right 1", "mouse_right 0", "mouse_wheel 1")


def test_the_meta_pause_and_iso_keys_arrive(echo):
    names = {133: "left_meta", 134: "right_meta", 127: "pause", 94: "iso_backslash"}
    events = echo.after("key " + " ".join(map(str, names)))
    assert events == [f"{name} {value}" for name in names.values() for value in (1, 0)]


def test_the_mouses_side_buttons_arrive(echo):
    echo.after(f"mousemove --window {echo.window} 50 50")
    events = [each for each in echo.after("click 8 click 9") if each.startswith("mouse_")]
    assert events == ["mouse_back 1", "mouse_back 0", "mouse_forward 1", "mouse_forward 0"]
