"""Layouts and mapping files, through the real SDL."""

import ctypes
import itertools
from pathlib import Path

import pytest

from game.view.pads import ARCADES_LIST
from input_core import MappingError, Pad, Plugged, RawChanged, Unplugged
from input_core.backends._sdl_library import library
from input_core.backends._sdl_mappings import mapping_for
from input_core.devices.joystick import read_layout
from tests.input_core.backends.sdl_host import changes, run_host
from tests.virtual_sdl import HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, VirtualPad, VirtualStick

NEW_MODELS = ((0x1234, product) for product in itertools.count(1))  # SDL never forgets one


def with_layout(backend, layout, **options):
    stick = VirtualStick(axes=4, **options)
    backend.set_layouts({backend.poll()[0].unknown_model: layout})
    backend.poll(), backend.poll()
    return stick


@pytest.mark.parametrize(
    ("layout", "move", "expected"),
    [
        ("a:b2", ("button", 2, 1), (Pad.SOUTH, 1)),
        ("dpleft:h0.8", ("hat", HAT_LEFT), (Pad.DPAD_LEFT, 1)),
        ("dpup:-a1", ("axis", 1, -0.6), (Pad.DPAD_UP, 1)),
        ("leftx:a0", ("axis", 0, -0.5), (Pad.LEFT_X, -0.5)),
        ("lefty:a1", ("axis", 1, -1), (Pad.LEFT_Y, 1)),
        ("lefty:a1~", ("axis", 1, -1), (Pad.LEFT_Y, -1)),
        ("-lefty:b4,+lefty:b5", ("button", 4, 1), (Pad.LEFT_Y, 1)),
        ("lefttrigger:a2~", ("axis", 2, -1), (Pad.LEFT_TRIGGER, 1)),
        ("lefttrigger:+a2,righttrigger:-a2", ("axis", 2, -1), (Pad.RIGHT_TRIGGER, 1)),
        ("righttrigger:b7", ("button", 7, 1), (Pad.RIGHT_TRIGGER, 1)),
        (
            "03ff,Maker: Stick, A : B2 ,misc1:b2,platform:Linux,\r\n",
            ("button", 2, 1),
            (Pad.SOUTH, 1),
        ),
        *(
            ("dpdown:h0.7", ("hat", way), (Pad.DPAD_DOWN, 1))
            for way in (HAT_UP, HAT_RIGHT, HAT_DOWN)
        ),
    ],
)
def test_an_element_becomes_its_control(backend, layout, move, expected):
    stick = with_layout(backend, layout)
    getattr(stick, move[0])(*move[1:])
    assert changes(backend.poll())[-1] == expected


def test_a_trigger_is_released_until_it_moves(backend):
    stick = with_layout(backend, "a:b0,lefttrigger:a2", rest={2: -1})
    stick.button(0, 1)
    assert changes(backend.poll()) == [(Pad.SOUTH, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "at least one"), ("south:b1", "unknown control"), ("a:x3", "'a:x3'"), ("a:b1,:", "':'")],
)
def test_a_bad_layout_names_its_fault(backend, text, cause):
    with pytest.raises(MappingError, match=cause):
        backend.set_layouts({"0" * 32: text})


def test_every_line_that_sdl_and_arcade_ship_is_a_layout(backend, monkeypatch):
    monkeypatch.setattr(library.SDL_GameControllerMappingForIndex, "restype", ctypes.c_char_p)
    count = library.SDL_GameControllerNumMappings()
    lines = [library.SDL_GameControllerMappingForIndex(i).decode() for i in range(count)]
    lines += ARCADES_LIST.read_text("utf-8").splitlines()
    layouts = [read_layout(line) for line in lines if ",a:" in line]
    assert count > 100 and len(layouts) > 1000


def test_a_layout_corrects_a_pad_that_sdl_maps_wrongly_until_it_is_forgotten(backend):
    pad = VirtualPad()
    backend.poll()
    model = backend.mapping_of("pad1").partition(",")[0]
    for layouts, control in (({model: "y:b0"}, Pad.NORTH), ({}, Pad.SOUTH)):
        backend.set_layouts(layouts)
        assert backend.poll() == [Unplugged("pad1"), Plugged("pad1", product="Test pad")]
        backend.poll()
        pad.tap(Pad.SOUTH)
        assert changes(backend.poll()) == [(control, 1), (control, 0)]


def test_with_its_mapping_hidden_a_pad_can_be_learned(backend):
    pad = VirtualPad()
    backend.poll()
    model = backend.mapping_of("pad1").partition(",")[0]
    backend.set_layouts({model: None})
    assert backend.poll()[-1].unknown_model == model
    pad.button(3, True)
    assert backend.poll()[-1] == RawChanged("pad1", "b3", 1)


@pytest.mark.parametrize(("replace", "control"), [(True, Pad.NORTH), (False, Pad.SOUTH)])
def test_a_list_replaces_what_sdl_knows_only_if_asked(backend, replace, control):
    pad = VirtualPad(model=next(NEW_MODELS))
    backend.poll()
    model = backend.mapping_of("pad1").partition(",")[0]
    assert backend.add_mappings(f"{model},Mine,y:b0,", replace=replace) == []
    backend.poll(), backend.poll()
    pad.press(Pad.SOUTH)
    assert changes(backend.poll()) == [(control, 1)]


def test_bad_lines_are_reported_and_the_rest_are_used(backend):
    VirtualStick(model=next(NEW_MODELS))
    model = backend.poll()[0].unknown_model
    text = f"# a note\n\nmy pad,a:b0,\n{model[:-1]},Short,a:b0,\n{model}\n{model},Good,a:b1,\n"
    assert backend.add_mappings(text) == [3, 4, 5]
    assert "a:b1" in mapping_for(model)


@pytest.mark.parametrize(
    ("field", "is_used"), [("b:bO", True), ("leftsholder:b4", True), ("platform:Linx", False)]
)
def test_a_line_with_a_mistyped_field_is_reported(backend, field, is_used):
    VirtualStick(model=next(NEW_MODELS))
    model = backend.poll()[0].unknown_model
    assert backend.add_mappings(f"# mine\n{model},Mine,a:b1,{field},") == [2]
    assert ("a:b1" in (mapping_for(model) or "")) == is_used


def test_the_first_list_of_a_players_own_opens_whole(backend):
    text = (Path(__file__).parents[2] / "golden" / "gamecontrollerdb-1.txt").read_text()
    assert backend.add_mappings(text) == []
    assert "lefty:a1~" in mapping_for("03000000341200000171000000000000")
    assert "a:b3" in mapping_for("03000000341200000271000000000000")


def test_arcades_list_adds_pads_and_changes_none_that_sdl_knows():
    run_host("""
        from game.storage.home import Home
        from game.view.pads import ARCADES_LIST, add_pad_lists
        from input_core.backends._sdl_mappings import mapping_for
        lines = ARCADES_LIST.read_text("utf-8").splitlines()
        before = {line[:32]: mapping_for(line[:32]) for line in lines if line[32:33] == ","}
        add_pad_lists(backend, Home())
        changed = [model for model, line in before.items() if mapping_for(model) != line]
        assert len(changed) > 100 and not any(before[model] for model in changed)
    """)
