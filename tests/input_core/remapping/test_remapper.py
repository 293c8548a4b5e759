from pathlib import Path

import pytest

import input_core as ic
from input_core import Action, CaptureStatus, Key, Mouse, Pad, Slot
from tests.input_core.vocabulary import CONFIRM, FIRE, JUMP, LOOK, STARTED, context

BACK, PAUSE = Action("back"), Action("pause")
PLAY = (
    context(JUMP, Slot("jump", [Key.SPACE, Key.W, Pad.SOUTH]))
    .map(FIRE, Slot("fire", [Key.F, Pad.WEST]))
    .map(LOOK, Slot("look", [ic.ARROWS, Pad.RIGHT_STICK]))
    .map(PAUSE, Key.P)
)
MENU = context(CONFIRM, Slot("confirm", Pad.SOUTH), name="menu").map(BACK, Slot("back", Pad.EAST))


@pytest.fixture
def remapper(rig):
    rig.use(PLAY)
    rig.pad.plug()
    rig.step()
    return ic.Remapper(rig.player, PLAY, MENU)


def holds(remapper, slot):
    return [prompt.label for prompt in remapper.prompts(slot)]


def answer(rig, *moves):
    for control, *position in moves:
        rig.move(control, *position)
    for control, *position in reversed(moves):
        rig.move(control, *[0] * len(position))


def test_a_slot_holds_several_controls_or_none(rig, remapper):
    for control in (Key.SPACE, Key.W, Pad.SOUTH):
        rig.tap(control)
    remapper.assign("jump", None)
    rig.tap(Key.SPACE)
    assert len(rig.when(JUMP, STARTED)) == 3 and holds(remapper, "jump") == []


@pytest.mark.parametrize(
    ("moves", "labels"),
    [
        ([(Key.J, 1)], ["J", "W", "South"]),
        ([(Mouse.BACK, 1)], [ic.label(Mouse.BACK), "W", "South"]),
        ([(Pad.NORTH, 1)], ["Space", "W", "North"]),
        ([(Pad.RIGHT_TRIGGER, 1)], ["Space", "W", "R2"]),
        ([(Pad.LEFT_Y, -1)], ["Space", "W", "Left stick down"]),
        ([(Mouse.WHEEL, -1)], ["Wheel down", "W", "South"]),
        ([(Key.RIGHT_CTRL, 1), (Key.S, 1)], ["Ctrl+S", "W", "South"]),
        ([(Key.LEFT_SHIFT, 1)], ["Left shift", "W", "South"]),
    ],
)
def test_the_answer_replaces_a_control_of_its_device_and_then_works(rig, remapper, moves, labels):
    capture = remapper.rebind("jump")
    answer(rig, *moves)
    rig.step(2)
    assert (capture.status, holds(remapper, "jump")) == (CaptureStatus.CAPTURED, labels)
    assert rig.when(JUMP) == [] and rig.system.restrictions == []
    answer(rig, *moves)
    assert len(rig.when(JUMP, STARTED)) == 1


@pytest.mark.parametrize(("place", "labels"), [(1, "Space J South"), (2, "Space W South J")])
def test_another_place_is_replaced_or_added(rig, remapper, place, labels):
    remapper.rebind("jump", place=place)
    rig.tap(Key.J)
    assert holds(remapper, "jump") == labels.split()


def test_the_menu_hears_neither_the_answer_nor_the_cancel(rig, remapper):
    rig.use(MENU, 1)
    onlooker = rig.system.add_player()
    onlooker.add_context(MENU)
    remapper.rebind("fire")
    rig.tap(Pad.EAST, ticks=5)
    capture = remapper.rebind("fire", cancel=[Pad.SOUTH])
    rig.tap(Pad.SOUTH, ticks=5)
    assert (capture.status, holds(remapper, "fire")) == (CaptureStatus.CANCELED, ["F", "East"])
    assert not any(
        rig.when(each, player=who) for each in (BACK, CONFIRM) for who in (None, onlooker)
    )
    rig.tap(Pad.SOUTH)
    assert rig.when(CONFIRM)


def test_it_accepts_only_what_can_be_assigned(rig, remapper):
    capture = remapper.rebind("look")
    answer(rig, (Key.J, 1), (Pad.LEFT_TRIGGER, 1), (Mouse.WHEEL, 1))
    assert capture.status is CaptureStatus.WAITING
    rig.move(Pad.LEFT_X, 1)
    assert holds(remapper, "look")[-1] == "Left stick"

    capture = remapper.rebind("jump", ticks=5)
    rig.tap(Key.P, ticks=4)  # a mapping beside it has this for good
    rig.step()
    assert (capture.status, rig.system.restrictions) == (CaptureStatus.TIMED_OUT, [])
    assert capture.refusal == "That control is kept for 'pause'"


def test_a_mouse_button_replaces_a_mouse_button_if_there_is_one(rig, remapper):
    remapper.assign("fire", [Key.F, Mouse.LEFT])
    remapper.rebind("fire")
    rig.tap(Mouse.RIGHT)
    assert rig.player.bindings.sources("fire") == (Key.F, Mouse.RIGHT)


def test_it_hears_only_the_players_own_devices_and_ends_when_they_are_lost(rig):
    seats, own, other = ic.Seats(rig.system, by_press=False), rig.pad, rig.add_pad("pad2")
    rig.step()
    capture = ic.Remapper(seats[0].player, PLAY).rebind("jump")
    other.press(Pad.NORTH)
    rig.tap(Key.J)
    assert capture.status is CaptureStatus.WAITING
    own.unplug()
    rig.step()
    assert capture.status is CaptureStatus.CANCELED


def test_a_conflict_swaps_only_among_slots_that_are_live_together(rig, remapper):
    capture = remapper.rebind("jump")
    rig.tap(Pad.EAST)
    assert capture.status is CaptureStatus.CAPTURED
    assert (holds(remapper, "confirm"), holds(remapper, "back")) == (["South"], ["East"])

    capture = remapper.rebind("jump")
    rig.tap(Pad.WEST)
    assert (capture.status, capture.conflict) == (CaptureStatus.CONFLICT, "fire")
    assert (holds(remapper, "jump")[-1], holds(remapper, "fire")) == ("West", ["F", "East"])


def test_a_game_can_ask_before_a_swap(rig, remapper):
    capture = remapper.rebind("jump", swap=False)
    rig.tap(Key.F)
    assert holds(remapper, "fire")[0] == "F"
    rig.player.bindings = capture.result
    assert holds(remapper, "fire")[0] == "Space"


def test_only_the_changes_are_saved_and_they_load_over_the_defaults(rig, remapper, tmp_path):
    path = tmp_path / "new folder" / "controls.toml"
    assert remapper.load(path) == []
    remapper.assign("fire", ["ctrl+f", "left_x-"])
    remapper.save(path)
    assert path.read_text() == 'version = 1\nfire = ["ctrl+f", "left_x-"]\n'

    later = ic.Remapper(rig.system.add_player(), context(JUMP, Slot("jump", Key.Z)), PLAY)
    assert later.load(path) == []
    assert (holds(later, "jump"), holds(later, "fire")) == (["Z"], ["Ctrl+F", "Left stick left"])


def test_the_first_version_of_the_file_opens_whole(remapper):
    golden = Path(__file__).parents[2] / "golden" / "saved-changes-1.toml"
    assert remapper.load(golden) == ["'back' has no control", "'fire' and 'look' share a control"]
    assert {slot: holds(remapper, slot) for slot in remapper.slots} == {
        "jump": ["Ctrl+Shift+J", "Wheel up", "R2"],
        "fire": ["Left stick down"],
        "look": ["I", "J", "K", "L", "Left stick"],
        "confirm": ["North"],
        "back": [],
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('jump = "spcae"', "the nearest is 'space'"),
        ('jmup = "j"', "the nearest is 'jump'"),
        ('jump = "left_stick"', "is a stick"),
        ("jump = 5", "5 is not a control"),
        ("jump = j", "not valid TOML"),
    ],
)
def test_a_bad_entry_is_reported_and_loses_no_other(remapper, tmp_path, line, cause):
    path = tmp_path / "controls.toml"
    path.write_bytes(f'# mine\r\n{line}\r\nfire = " G "'.encode("utf-8-sig"))
    [problem] = remapper.load(path)
    assert problem.startswith(f"{path}: ") and cause in problem
    assert (holds(remapper, "jump")[0], holds(remapper, "fire")) == ("Space", ["G"])
    remapper.assign("fire", "h")
    remapper.save(path)
    assert path.read_bytes() == f'# mine\r\n{line}\r\nfire = "h"'.encode("utf-8-sig")


@pytest.mark.parametrize("data", [b'version = 2\nfire = "g"', 'fire = "g"'.encode("utf-16")])
def test_a_file_that_cannot_be_understood_is_left_alone(remapper, tmp_path, data):
    (path := tmp_path / "controls.toml").write_bytes(data)
    assert len(remapper.load(path)) == 1 and holds(remapper, "fire")[0] == "F"
    with pytest.raises(OSError, match=r"version|UTF-8"):
        remapper.save(path)
    assert path.read_bytes() == data


def test_a_slot_that_nothing_fills_is_logged_once(rig, caplog):
    rig.player.bindings = ic.Bindings({"jump": "south", "spare": None})
    mistyped = context(JUMP, Slot("jmup"), Slot("spare"), Slot("optional", []))
    for _ in range(2):
        rig.use(mistyped)
        rig.step()
        rig.player.remove_context(mistyped)
    [message] = caplog.messages
    assert "'jmup'" in message and "the nearest is 'jump'" in message


@pytest.mark.parametrize("source", [Slot("jump"), ic.TwoButtons(Key.A, Slot("jump"))])
def test_a_trigger_pulled_for_a_capture_becomes_the_button(rig, source):
    action = JUMP if isinstance(source, Slot) else Action("walk", ic.ValueType.AXIS_1D)
    rig.player.bindings = ic.Bindings({"jump": "south"})
    rig.use(context(action, source))
    rig.tap(Pad.SOUTH)
    ic.Remapper(rig.player, rig.player.contexts[0]).rebind("jump")
    rig.move(Pad.RIGHT_TRIGGER, 1.0)
    rig.move(Pad.RIGHT_TRIGGER, 0.0)
    rig.move(Pad.RIGHT_TRIGGER, 1.0)
    assert rig[action].pressed


def test_a_table_with_every_kind_of_source_has_a_saved_form():
    table = ic.Bindings({"a": ["space", Pad.SOUTH], "b": ic.WASD, "c": None, "d": "ctrl+s"})
    assert ic.Bindings(table.saved()) == table != table.rebound("a", "b")
    assert dict(table) == {"a": Key.SPACE, "b": Key.W, "d": Key.S}


def test_pasted_no_break_spaces_are_spaces(remapper, tmp_path):
    path = tmp_path / "controls.toml"
    path.write_text('version = 1\njump = "q"'.replace(" ", "\xa0"), encoding="utf-8")
    remapper.load(path)
    assert [each.label for each in remapper.prompts("jump")] == ["Q"]


def test_a_save_leaves_a_read_only_file_alone(remapper, tmp_path):
    path = tmp_path / "controls.toml"
    path.write_text('jump = "q"')
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        remapper.save(path)
    assert path.read_text() == 'jump = "q"'


@pytest.mark.only_on("linux", "darwin", reason="Windows has no such permissions")
def test_a_save_keeps_the_files_permissions(remapper, tmp_path):
    path = tmp_path / "controls.toml"
    path.touch(0o600)
    remapper.save(path)
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("pull", "is_the_answer"), [(0.59, False), (0.6, True)])
def test_a_trigger_that_is_only_brushed_is_no_answer(rig, pull, is_the_answer):
    play = ic.MappingContext("play").map(ic.Action("jump"), ic.Slot("jump", [Pad.SOUTH]))
    rig.use(play)
    rig.move(Pad.RIGHT_TRIGGER, 0)
    capture = ic.Remapper(rig.player, play).rebind("jump")
    rig.move(Pad.RIGHT_TRIGGER, pull)
    assert (capture.status is ic.CaptureStatus.CAPTURED) == is_the_answer
