"""Rebinding does what the player meant, and saving loses nothing."""

import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import input_core as ic
from input_core import Action, CaptureStatus, Key, Mouse, Pad, Slot
from input_core.testing.rig import InputRig
from tests.input_core.vocabulary import AXIS_1D, FIRE, JUMP, LOOK, MOVE, context

CROUCH = Action("crouch", triggers=[ic.HoldOrToggle("toggle_crouch")])
ADJUSTABLE = [ic.AdjustableDeadZone("dead_zone"), ic.Invert("invert_y"), ic.Sensitivity("speed")]
PLAY = (
    context(MOVE, Slot("move", ["wasd", "left_stick"]))
    .map(JUMP, Slot("jump", ["space", "south"]))
    .map(FIRE, Slot("fire", ["f", ic.AsButton(Pad.RIGHT_TRIGGER, on=0.9, off=0.8)]))
    .map(CROUCH, Slot("crouch", "left_ctrl"))
    .map(LOOK, Pad.RIGHT_STICK, modifiers=ADJUSTABLE)
)
PRESETS = {"standard": ic.Bindings(), "arrows": ic.Bindings({"move": ["arrows", "left_stick"]})}


def launch(path=None, rig=None):
    rig = rig or InputRig()
    rig.use(PLAY)
    rig.pad.plug()
    rig.step()
    remapper = ic.Remapper(rig.player, PLAY, presets=PRESETS)
    remapper.problems = remapper.load(path) if path else []
    return remapper


@pytest.fixture
def remapper(rig):
    return launch(rig=rig)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def holds(remapper, slot):
    return " ".join(prompt.label for prompt in remapper.prompts(slot))


def test_taking_one_key_of_wasd_swaps_that_key_alone(rig, remapper):
    remapper.rebind("jump")
    rig.tap(Key.W)
    assert holds(remapper, "move") == "Space A S D Left stick"


@pytest.mark.parametrize(("key", "keys"), [(Key.I, "I A S D"), (Key.S, "S A W D")])
def test_one_key_of_wasd_is_rebound_alone(rig, remapper, key, keys):
    remapper.rebind("move", part="up")
    rig.tap(key, ticks=3)
    rig.press(key)
    assert holds(remapper, "move") == f"{keys} Left stick" and rig[MOVE].value == (0, 1)


def test_one_key_of_an_axis_is_rebound_alone(rig):
    remapper = ic.Remapper(rig.player, context(Action("walk", AXIS_1D), Slot("walk", "a/d")))
    remapper.rebind("walk", part="positive")
    rig.tap(Key.L)
    assert holds(remapper, "walk") == "A L"


@pytest.mark.parametrize("move", [(Key.W, 1), (Pad.LEFT_X, 1)], ids=["a key", "half a stick"])
def test_what_would_cost_a_whole_stick_is_refused(rig, remapper, move):
    capture = remapper.rebind("jump", place=1)
    rig.move(*move)
    assert capture.status is CaptureStatus.WAITING and "needed for 'move'" in capture.refusal


def test_a_swap_makes_no_clash_in_the_losers_other_group(rig):
    on_foot, driving = context(JUMP, Slot("jump", "space")), context(FIRE, Slot("horn", "space"))
    always = context(Action("map"), Slot("map", "m"))
    remapper = ic.Remapper(rig.player, [on_foot, always], [driving, always])
    capture = remapper.rebind("jump")
    rig.tap(Key.M)
    assert (capture.conflict, holds(remapper, "map"), remapper.clashes()) == ("map", "", [])


def test_a_new_default_that_the_player_has_elsewhere_is_reported(path):
    path.write_text('version = 1\njump = "f"\n')
    assert launch(path).problems == ["'fire' and 'jump' share a control"]


INTERRUPTIONS = {
    "the click that brings the window back": lambda rig: (
        rig.focus(False), rig.step(60), rig.focus(True), rig.tap(Mouse.LEFT)
    ),
    "SDL's Alt+Tab": lambda rig: (
        rig.press(Key.LEFT_ALT), rig.keyboard.release(Key.LEFT_ALT), rig.focus(False), rig.step()
    ),
    "an Alt+Tab that the window sees": lambda rig: (
        rig.press(Key.LEFT_ALT), rig.tap(Key.TAB), rig.release(Key.LEFT_ALT)
    ),
    "the press that wakes a pad": lambda rig: (
        rig.pad.unplug(), rig.step(), rig.pad.plug(), rig.tap(Pad.WEST)
    ),
    "AltGr": lambda rig: rig.tap(Key.LEFT_CTRL, Key.RIGHT_ALT, ticks=5),
    "Ctrl and the wheel": lambda rig: (
        rig.press(Key.RIGHT_CTRL), rig.move(Mouse.WHEEL, 1), rig.release(Key.RIGHT_CTRL)
    ),
}  # fmt: skip


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_it_is_no_answer_to_a_capture(rig, remapper, interrupt):
    remapper.rebind("jump")
    rig.step()
    interrupt(rig)
    assert not remapper.is_changed


def test_a_reload_ends_a_capture(rig, path):
    text = 'version = 1\n[actions]\njump = {}\n[contexts.play]\njump.slot = "jump"\n'
    path.write_text(text)
    controls = ic.ControlsFile(path)
    capture = ic.Remapper(rig.player, controls.contexts["play"]).rebind("jump")
    path.write_text(text.replace('"jump"', '"leap"'))
    controls.reload(rig.system)
    rig.tap(Key.J)
    assert capture.status is CaptureStatus.CANCELED


def test_options_change_at_once_for_one_player(rig, remapper):
    other = rig.system.add_player()
    other.add_context(PLAY)
    rig.move(Pad.RIGHT_STICK, 0, 0.6)
    for name, value in {"invert_y": True, "speed": 2, "dead_zone": 0.5}.items():
        remapper.set_option(name, value)
    rig.step()
    assert (rig[LOOK].y, other[LOOK].y) == pytest.approx((-0.4, 0.5))


def test_going_back_from_toggle_to_hold_leaves_nothing_stuck(rig, remapper):
    remapper.set_option("toggle_crouch", True)
    rig.tap(Key.LEFT_CTRL)
    assert rig[CROUCH].triggered
    remapper.set_option("toggle_crouch", False)
    rig.step()
    assert rig[CROUCH].completed


def test_a_preset_cancels_what_it_takes_away(rig, remapper):
    rig.press(Key.W)
    remapper.choose_preset("arrows")
    rig.step()
    assert rig[MOVE].canceled


@pytest.mark.parametrize(
    ("name", "value"), [("speed", 9), ("speed", True), ("invert_y", 1), ("x", 1)]
)
def test_a_wrong_option_is_refused(remapper, name, value):
    with pytest.raises(ic.MappingError, match=name):
        remapper.set_option(name, value)


def test_the_first_file_with_preferences_opens_whole():
    remapper = launch(Path(__file__).parents[2] / "golden/saved-changes-1-preferences.toml")
    assert (remapper.problems, remapper.preset) == ([], "arrows")
    assert remapper.player.options == {"invert_y": True, "speed": 1.5}
    assert remapper.sources("fire") == [Key.G, ic.AsButton(Pad.RIGHT_TRIGGER, on=0.9, off=0.8)]


def test_a_save_keeps_the_threshold_of_a_control_that_was_not_changed(rig, remapper, path):
    remapper.rebind("fire")
    rig.tap(Key.G)
    remapper.save(path)
    assert launch(path).sources("fire") == remapper.sources("fire")


@pytest.mark.parametrize("loads", [True, False])
def test_a_second_visit_keeps_the_first_ones_change_and_can_undo_it(rig, path, loads):
    for slot, key in (("jump", "j"), ("fire", "k")):
        remapper = ic.Remapper(rig.player, PLAY)
        if loads:
            remapper.load(path)
        remapper.assign(slot, key)
        remapper.save(path)
    assert tomllib.loads(path.read_text()) == {"version": 1, "jump": "j", "fire": "k"}
    (remapper := ic.Remapper(rig.player, PLAY)).reset()
    remapper.save(path)
    assert tomllib.loads(path.read_text()) == {"version": 1}


def test_two_remappers_of_one_player_share_a_file(rig, path):
    path.write_text(text := 'version = 1\njump = "j"\nhorn = "h"\n')
    first, second = (ic.Remapper(rig.player, each) for each in (PLAY, context(FIRE, Slot("horn"))))
    assert first.load(path) == second.load(path) == []
    first.save(path)
    assert (holds(first, "jump"), holds(second, "horn"), path.read_text()) == ("J", "H", text)


def test_a_save_keeps_comments_wrapped_lists_and_what_was_edited_meanwhile(path):
    path.write_text('version = 1\njump = "j"  # my space bar sticks\nmove = [\n  "arrows",\n]\n')
    remapper = launch(path)
    path.write_text(edited := path.read_text() + 'oops\ncrouch = "c"\n')
    remapper.assign("jump", "k")
    remapper.save(path)
    assert path.read_text() == edited.replace('"j"', '"k"')
    assert holds(launch(path), "move") == "Up Left Down Right"


def test_two_games_that_save_at_the_same_moment_lose_nothing(path):
    def keep_saving(slot):
        remapper = launch()
        for key in "hijklmnop":
            remapper.assign(slot, key + "+x" * (slot == "fire"))
            remapper.save(path)

    path.write_text("version = 1\n")
    with ThreadPoolExecutor() as games:
        list(games.map(keep_saving, ("jump", "fire")))
    assert tomllib.loads(path.read_text()) == {"version": 1, "jump": "p", "fire": "p+x"}


@pytest.mark.parametrize("text", ["Version = 2", 'version = "2"'])
def test_a_later_version_is_left_alone_however_it_is_spelled(remapper, path, text):
    path.write_text(text)
    with pytest.raises(OSError, match="newer"):
        remapper.save(path)
    assert path.read_text() == text


CHAIN = "\n".join(
    f'a{n} = {{ triggers = [{{ use = "Chorded", action = "a{n + 1}" }}] }}' for n in range(400)
)
ABSURD = {
    "brackets": f"jump = {'[' * 600}{']' * 600}",
    "digits": f"jump = {'9' * 5000}",
    "a number": f'jump = {{ modifiers = [{{ use = "DeadZone", lower = {"9" * 400} }}] }}',
    "a chain": f"{CHAIN}\na400 = {{}}",
    "a wrapped table": "jump = {\n}",
}


@pytest.mark.parametrize("lines", ABSURD.values(), ids=ABSURD)
def test_an_absurd_file_is_a_mistake_and_crashes_nothing(rig, remapper, path, lines):
    path.write_text("version = 1\n")
    controls = ic.ControlsFile(path)
    path.write_text(f"version = 1\n[actions]\n{lines}\n")
    with pytest.raises(ic.MappingError):
        controls.reload(rig.system)
    assert remapper.load(path)


def test_a_controls_file_of_a_later_version_says_so(path):
    path.write_text("version = 2\n[actions]\njump = {}\n[players]\nmost = 4\n")
    with pytest.raises(ic.MappingError, match="version 2 needs a newer"):
        ic.ControlsFile(path)
