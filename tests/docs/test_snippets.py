"""What the guide's snippets do, where the page has neither a test nor a diagram to show it."""

from pathlib import Path
from types import SimpleNamespace

from input_core import Key, Pad, Remapper
from tests.docs.pages import ROOT, module_of


def python_of(name):
    page, names = ROOT / "docs/input" / name, {}
    exec(compile(module_of(page), page, "exec"), names)
    return SimpleNamespace(**names)


def test_the_preset_fills_the_slots(input_rig):
    page = python_of("players.md")
    input_rig.use(page.rebindable)
    page.use_the_fightstick(input_rig.player)
    input_rig.press(Pad.NORTH)
    assert input_rig[page.jump].pressed


def test_the_option_makes_up_look_down(input_rig):
    page = python_of("players.md")
    input_rig.use(page.camera)
    Remapper(input_rig.player, page.camera).set_option("invert_y", True)
    input_rig.move(Pad.RIGHT_STICK, 0, 1)
    assert input_rig[page.look].y == -1


def test_the_sequence_fires_only_in_time(input_rig):
    page = python_of("gestures.md")
    input_rig.use(page.cheats)
    for ticks in (4, 5):  # the first try takes 10 ticks from first press to last, and the second 12
        for control in (Pad.SOUTH, Pad.EAST, Pad.SOUTH):
            input_rig.tap(control, ticks=ticks)
    assert input_rig.when(page.secret) == [10]


def test_the_controls_screen_moves_crouch_to_another_key(input_rig, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = python_of("recipes.md")
    screen = page.set_up(input_rig.player)
    for key in (Key.ESCAPE, Key.UP, Key.UP, Key.ENTER, Key.X):
        for do in (input_rig.press, input_rig.release):
            do(key)
            page.on_each_frame(input_rig.player, screen, write=lambda *_, is_chosen: None)
    assert screen.rows[screen.cursor].texts == ("Crouch", "X", "East")
    assert 'crouch = ["x", "east"]' in Path("my-controls.toml").read_text()
